//! The plan of a round: its plays, its board and its clock.

use serde::{Deserialize, Serialize};

use super::setup::Mode;
use crate::cells::Cells;
use crate::country::Country;
use crate::ids::{Millis, PlayId, Seat};
use crate::level::{Level, Size};
use crate::play::{Hand, PlayOptions};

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
    /// The plays of a new round of `mode` for `lineup`, each with an id from `new_id`.
    pub fn new(mode: Mode, lineup: Vec<Seat>, mut new_id: impl FnMut() -> PlayId) -> Self {
        match mode {
            Mode::Coop => Self::Coop { play: new_id() },
            Mode::Race => Self::Race { racers: lineup.into_iter().map(|seat| (seat, new_id())).collect() },
            Mode::Split => Self::Split { play: new_id(), holders: lineup },
        }
    }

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

    /// The racer whose own play this is. `None` for a shared play, or one of another round.
    pub fn racer_of(&self, play: PlayId) -> Option<Seat> {
        self.racers().iter().find(|(_, own)| *own == play).map(|&(racer, _)| racer)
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
    /// `None` if the board was made for this round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub source: Option<Source>,
}

/// Where a round's board comes from, if it was there before the round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Source {
    /// A board's link. Only the host is told which.
    Shared,
    /// The daily of the day on which the round began. Solving it keeps a streak, and seeing it forfeits a ranking.
    Daily { day: String },
    /// A board of the week in which the round began, by its link. Seeing it forfeits its place in the weekly ranking.
    Weekly { day: String },
    /// A daily of an earlier day.
    Archive { day: String },
}

impl Plan {
    /// The options of each of the round's plays. `hands` comes from the generator in split
    /// clues, and is empty otherwise.
    pub fn play_options(&self, hands: &[Cells]) -> PlayOptions {
        let dealt = hands.iter().zip(self.plays.holders());
        PlayOptions {
            race: self.plays.mode() == Mode::Race,
            deadline: self.deadline,
            hands: dealt.map(|(&cells, &holder)| Hand { cells, holder }).collect(),
        }
    }
}
