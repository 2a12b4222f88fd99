//! How far a play has come, and how it ended.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::ids::Seat;

/// How a play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Outcome {
    /// False if a room ended the play first, or the guesses ran out.
    pub solved: bool,
    pub elapsed_ms: u64,
    /// The number of mistakes. In Mystery, the number of wrong guesses.
    pub mistakes: u32,
    /// The number of hint steps taken. In Mystery, the number of hints seen.
    pub hints_used: u32,
    /// The score of a solved board. Null for an unsolved board, and in Mystery.
    pub score: Option<u32>,
}

/// What one player has done in a play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Contribution {
    pub revealed: u8,
    pub mistakes: u32,
}

/// A play's progress, as counts that reveal nothing about the solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub contributions: BTreeMap<Seat, Contribution>,
    /// The number of squares that were hidden at the start. The country of a Mystery counts as one.
    pub squares: u8,
    pub outcome: Option<Outcome>,
}
