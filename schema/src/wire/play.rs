//! A play as its players see it.

use hunchless_engine::clue::{Clue, Tag};
use hunchless_engine::play::Outcome;
use hunchless_engine::{Cell, ClueId, Level, PlayId, Revealed, RoomCode, Seat, Seq, State};
use serde::{Deserialize, Serialize};

use super::MysterySnapshot;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "game", rename_all = "snake_case")]
pub enum Snapshot {
    Deduction(PlaySnapshot),
    Mystery(MysterySnapshot),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlaySnapshot {
    pub play: PlayId,
    /// The last event that this snapshot includes.
    pub seq: Seq,
    pub origin: Origin,
    pub width: u8,
    pub height: u8,
    pub level: Level,
    /// One for each square.
    pub tags: Vec<Tag>,
    pub theme: String,
    /// Picks the names and artwork. It says nothing about the solution.
    pub label_seed: u32,
    pub opening: Vec<Clue>,
    /// In the order they appeared.
    pub revealed: Vec<Square>,
    pub mistakes: u32,
    /// In a race, how much longer a mistake keeps the player from tapping. Otherwise 0.
    pub locked_ms: u64,
    pub hints_used: u32,
    /// The hint in hand, until a square ends it.
    pub hint: Option<HintStep>,
    /// By the server's clock, when the snapshot was made.
    pub elapsed_ms: u64,
    /// Null until the play has ended.
    pub outcome: Option<Outcome>,
}

/// What a play is part of.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Origin {
    /// `day` is a civil date in the server's time zone, as `2026-03-08`.
    Daily {
        day: String,
    },
    Weekly {
        day: String,
    },
    /// A daily that was started after its day.
    Archive {
        day: String,
    },
    /// A solo play on a board or a country drawn for it alone.
    Free,
    Room {
        code: RoomCode,
    },
}

/// A revealed square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Square {
    #[serde(flatten)]
    pub revealed: Revealed,
    /// Who revealed it. Null for a square that showed from the start.
    pub seat: Option<Seat>,
    /// In split clues, who holds its clue, if it has one. For everyone else the clue is null.
    pub holder: Option<Seat>,
}

/// As much of a hint as has been asked for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct HintStep {
    /// From 1 to 3.
    pub step: u8,
    /// The fewest clues that force something.
    pub clues: Vec<ClueId>,
    /// From step 2: a square that they force.
    pub cell: Option<Cell>,
    /// At step 3: its state. The engine can then say why.
    pub state: Option<State>,
}
