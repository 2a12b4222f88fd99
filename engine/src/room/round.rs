//! The state of one round, and what its members may see of it.

use serde::{Deserialize, Serialize};

use super::{Event, Mode, Placing, Refusal};
use crate::mystery::Country;
use crate::{Level, Millis, PlayId, Seat, Size};

/// The length of the countdown before a race. Nobody sees the board until it ends.
pub const COUNTDOWN_MS: u64 = 3000;

/// The plays of a round, by mode.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "mode", rename_all = "snake_case")]
pub enum Plays {
    Coop {
        play: PlayId,
    },
    Race {
        racers: Vec<(Seat, PlayId)>,
    },
    /// `holders` has the seat that holds each hand.
    Split {
        play: PlayId,
        holders: Vec<Seat>,
    },
}

impl Plays {
    pub const fn mode(&self) -> Mode {
        match self {
            Self::Coop { .. } => Mode::Coop,
            Self::Race { .. } => Mode::Race,
            Self::Split { .. } => Mode::Split,
        }
    }

    /// The play that everyone shares, unless this is a race.
    pub const fn shared(&self) -> Option<PlayId> {
        match *self {
            Self::Coop { play } | Self::Split { play, .. } => Some(play),
            Self::Race { .. } => None,
        }
    }

    pub fn racers(&self) -> &[(Seat, PlayId)] {
        if let Self::Race { racers } = self { racers } else { &[] }
    }

    pub fn holders(&self) -> &[Seat] {
        if let Self::Split { holders, .. } = self { holders } else { &[] }
    }

    pub fn contains(&self, play: PlayId) -> bool {
        self.all().any(|own| own == play)
    }

    pub fn all(&self) -> impl Iterator<Item = PlayId> {
        self.shared().into_iter().chain(self.racers().iter().map(|&(_, play)| play))
    }

    /// The play that `seat` plays on or watches.
    pub fn of(&self, seat: Seat) -> Option<PlayId> {
        self.shared()
            .or_else(|| self.racers().iter().find(|(racer, _)| *racer == seat).map(|&(_, play)| play))
    }
}

/// What is fixed when a round starts. It is stored in the room's log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub plays: Plays,
    pub size: Size,
    pub level: Level,
    /// When play begins. For a race, that is the end of the countdown.
    pub starts: Millis,
    pub deadline: Option<Millis>,
    /// The hidden country of a Mystery. Show clients only `Round::answer`.
    #[serde(default)]
    pub answer: Option<Country>,
}

/// Why a round is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    /// Every player who was not gone had finished or given up.
    Done,
    /// The time limit ran out.
    TimeUp,
    /// The host ended the round.
    Host,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub plan: Plan,
    pub counting_down: bool,
    pub gave_up: Vec<Seat>,
    /// Best first, once the round is over.
    pub placings: Option<Vec<Placing>>,
    pub ending: Option<Ending>,
}

impl Round {
    pub(super) const fn new(number: u32, plan: Plan) -> Self {
        Self {
            number,
            counting_down: plan.plays.shared().is_none(),
            plan,
            gave_up: Vec::new(),
            placings: None,
            ending: None,
        }
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match (event, &mut self.plan.plays) {
            (Event::CountdownEnded, _) => self.counting_down = false,
            (&Event::Entered { seat, play }, Plays::Race { racers }) => racers.push((seat, play)),
            (&Event::GaveUp { seat }, _) => self.gave_up.push(seat),
            (&Event::HandPassed { hand, to }, Plays::Split { holders, .. }) => holders[hand] = to,
            (Event::RoundEnded { ending, placings }, _) => {
                self.counting_down = false;
                self.ending = Some(*ending);
                self.placings = Some(placings.clone());
            }
            _ => {}
        }
    }

    /// Checks that `seat` may follow `play`. During a race, a rival's play is hidden until `seat` has solved
    /// their own.
    pub fn check_view(&self, seat: Seat, play: PlayId, has_solved: bool) -> Result<(), Refusal> {
        let is_secret =
            self.placings.is_none() && self.plan.plays.racers().iter().any(|&(_, other)| other == play);
        let is_allowed = !self.counting_down && (has_solved || self.plan.plays.of(seat) == Some(play));
        if is_secret && !is_allowed { Err(Refusal::Spoiler) } else { Ok(()) }
    }
}
