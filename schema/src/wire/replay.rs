//! A play that is over, move by move.

use hunchless_engine::clue::{Clue, Tag};
use hunchless_engine::mystery::Country;
use hunchless_engine::play::Outcome;
use hunchless_engine::review::Review;
use hunchless_engine::studio::Labels;
use hunchless_engine::{Cell, Cells, Level, LinkId, Name, Revealed, Seat};
use serde::{Deserialize, Serialize};

use super::Origin;

/// The reply to `GET /api/plays/{play}/replay`. It includes the whole board, with every state and clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Replay {
    pub width: u8,
    pub height: u8,
    pub tags: Vec<Tag>,
    pub theme: String,
    pub label_seed: u32,
    #[serde(flatten)]
    pub labels: Labels,
    pub opening: Vec<Clue>,
    /// Every square, row by row, whether or not it was revealed in the play.
    pub squares: Vec<Revealed>,
    /// The squares that showed from the start.
    pub initial: Cells,
    /// The moves in order. Mistakes after the first thousand are left out.
    pub moments: Vec<Moment>,
    /// The squares that hints named. For a hint that stopped at its first step, it is the first square revealed
    /// of those that its clues force.
    pub hinted: Cells,
    pub outcome: Outcome,
}

/// The reply to `GET /api/plays/{play}/review`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReviewedPlay {
    pub origin: Origin,
    pub level: Level,
    pub replay: Replay,
    pub review: Review,
    /// Set for someone else's play, which is seen from a link's table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub entrant: Option<ReviewedEntrant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReviewedEntrant {
    pub board: LinkId,
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Moment {
    /// The time since the play began.
    pub at_ms: u64,
    pub seat: Seat,
    #[serde(flatten)]
    pub deed: Deed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Deed {
    Revealed {
        cell: Cell,
    },
    Mistake {
        cell: Cell,
    },
    Hint,
    /// In Mystery.
    Guessed {
        country: Country,
    },
}
