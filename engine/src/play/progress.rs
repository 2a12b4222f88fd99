//! How far a play has come, and how it ended.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::cells::Cells;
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
    /// The steps of hints that they asked for.
    pub hints: u32,
    /// The clues that they shared.
    pub shared: u8,
}

/// A play's progress. It holds no square's state and no clue.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub contributions: BTreeMap<Seat, Contribution>,
    /// The number of squares that were hidden at the start. The country of a Mystery counts as one.
    pub squares: u8,
    /// The squares that show, and those of the others on which there has been a mistake. Empty in Mystery.
    pub showing: Cells,
    pub missed: Cells,
    pub outcome: Option<Outcome>,
}

impl Progress {
    pub fn is_solved(&self) -> bool {
        self.outcome.is_some_and(|outcome| outcome.solved)
    }

    /// What all of its players have done together.
    pub fn total(&self) -> Contribution {
        self.contributions.values().fold(Contribution::default(), |sum, one| Contribution {
            revealed: sum.revealed + one.revealed,
            mistakes: sum.mistakes + one.mistakes,
            hints: sum.hints + one.hints,
            shared: sum.shared + one.shared,
        })
    }
}
