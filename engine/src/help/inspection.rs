//! What each clue in play covers, and whether it is spent.

use serde::Serialize;

use super::standing::Standing;
use crate::cells::Cells;
use crate::constraint::Constraint;
use crate::position::{ClueId, Position};
use crate::solver;

/// The current status of one clue, for highlighting it on the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS))]
pub struct Inspection {
    pub clue: ClueId,
    /// Every square that the clue mentions.
    pub cells: Cells,
    /// Each set that the clue counts.
    pub counts: Vec<Standing>,
    /// Whether the clue now holds however the hidden squares turn out.
    pub spent: bool,
}

impl Position<'_> {
    pub fn inspect(&self) -> Vec<Inspection> {
        let inspections = self.clues.iter().map(|clue| Inspection {
            clue: clue.id,
            cells: clue.constraints.iter().map(Constraint::cells).collect(),
            counts: Standing::of(clue.constraints, self.known),
            spent: solver::in_question(self.known, &clue.rules).is_empty(),
        });
        inspections.collect()
    }
}
