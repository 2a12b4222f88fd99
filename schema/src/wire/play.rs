//! A play as its players see it.

use hunchless_engine::clue::{Clue, Tag};
use hunchless_engine::play::Outcome;
use hunchless_engine::studio::Labels;
use hunchless_engine::{Cell, ClueId, Level, LinkId, PlayId, Revealed, RoomCode, Seat, Seq, State};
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
    /// The sequence number of the last event that this snapshot includes.
    pub seq: Seq,
    pub origin: Origin,
    pub width: u8,
    pub height: u8,
    pub level: Level,
    /// The tag of each square, row by row.
    pub tags: Vec<Tag>,
    pub theme: String,
    /// The seed from which the client picks names and artwork. It is independent of the solution.
    pub label_seed: u32,
    /// A maker's own words, which take the place of the theme's.
    #[serde(flatten)]
    pub labels: Box<Labels>,
    pub opening: Vec<Clue>,
    /// The revealed squares, in the order they appeared.
    pub revealed: Vec<Square>,
    pub mistakes: u32,
    /// The time left of the play's lockout in a race, which holds for a whole team. 0 in other modes.
    pub locked_ms: u64,
    pub hints_used: u32,
    /// The active hint. Null if there is none, or a revealed square has ended it.
    pub hint: Option<HintStep>,
    /// The time played when the snapshot was made, by the server's clock.
    pub elapsed_ms: u64,
    /// Null until the play has ended.
    pub outcome: Option<Outcome>,
}

/// Where a play comes from: an edition, free play, a link or a room.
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
    /// A solo play whose board or country was generated for that play alone.
    Free,
    /// A solo play that began at a board's link. Once the link is withdrawn, it counts as free play.
    Shared {
        board: LinkId,
    },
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
    /// The seat that revealed the square. Null if it was revealed from the start.
    pub seat: Option<Seat>,
    /// In split clues, the seat that holds this square's clue, if it has one. Everyone else is sent a null
    /// `clue`, until it is shared.
    pub holder: Option<Seat>,
    /// In split clues, the seat that has shown this square's clue to everyone. Left out if nobody has.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub shared_by: Option<Seat>,
    /// What the board's maker has this square say. Left out if they wrote nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub line: Option<String>,
}

/// The part of a hint that the player has asked for so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct HintStep {
    /// The number of steps taken, from 1 to 3.
    pub step: u8,
    /// The fewest clues that force something.
    pub clues: Vec<ClueId>,
    /// A square that those clues force. Null before step 2.
    pub cell: Option<Cell>,
    /// The state of that square. Null before step 3, at which the client's engine can explain it.
    pub state: Option<State>,
}
