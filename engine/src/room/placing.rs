//! The result of a round: why it ended, and where each player came.

use serde::{Deserialize, Serialize};

use crate::ids::Seat;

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

/// One player's result in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Placing {
    pub seat: Seat,
    /// The place, from 1. Tied players share a place, and on a shared board everyone is first.
    pub place: u16,
    pub points: u32,
    /// The number of squares that this player revealed.
    pub revealed: u8,
    pub mistakes: u32,
    /// How long the board took. Null if it was not solved.
    pub solved_ms: Option<u64>,
}
