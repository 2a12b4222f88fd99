//! The plan of a round: its plays, its board and its clock.

use serde::{Deserialize, Serialize};

use super::setup::Mode;
use crate::country::Country;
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
