//! The easiest route through a board, and its crux.

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::cells::Cells;
use crate::help::Proof;
use crate::solver::{Budget, OutOfBudget, SolveError};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReviewError {
    #[error("the board has a position with no step to take")]
    NoStep,
    #[error(transparent)]
    Solve(#[from] SolveError),
}

impl From<OutOfBudget> for ReviewError {
    fn from(cause: OutOfBudget) -> Self {
        Self::Solve(cause.into())
    }
}

/// One step of the easiest route: all that the fewest clues force at that point.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct EasiestStep {
    /// One for each square that the step opens, with the one that a hint would give first. Each has the same
    /// number of clues.
    pub proofs: Vec<Proof>,
}

impl EasiestStep {
    /// The easiest step for a player who sees the `revealed` squares. It has at least one proof.
    pub(super) fn after(board: &Board, revealed: Cells, budget: &mut Budget) -> Result<Self, ReviewError> {
        let mut hints = board.position(revealed, revealed).hints(budget)?;
        hints.sort_by_key(|&(breadth, _)| breadth);
        let mut opened = Cells::NONE;
        let mut proofs = Vec::new();
        for (_, hint) in hints {
            let new = hint.opens - opened;
            proofs.extend(new.into_iter().map(|cell| Proof { cell, clues: hint.clues.clone() }));
            opened |= new;
        }
        if proofs.is_empty() { Err(ReviewError::NoStep) } else { Ok(Self { proofs }) }
    }

    /// How many clues the step needs at once.
    pub fn clues(&self) -> usize {
        self.proofs.first().map_or(0, |proof| proof.clues.len())
    }

    pub fn opens(&self) -> Cells {
        self.proofs.iter().map(|proof| proof.cell).collect()
    }
}

/// The board played easiest step first, as the `step` module measures its effort.
pub(super) fn easiest_route(board: &Board, budget: &mut Budget) -> Result<Vec<EasiestStep>, ReviewError> {
    let mut route = Vec::new();
    let mut revealed = board.initial;
    while revealed != board.layout.grid.all() {
        let step = EasiestStep::after(board, revealed, budget)?;
        revealed |= step.opens();
        route.push(step);
    }
    Ok(route)
}

/// The index of the step that needs the most clues. Of several, it is the first of those that open the most
/// squares. A route on which one clue is always enough has no crux.
pub(super) fn crux(route: &[EasiestStep]) -> Option<usize> {
    let hard = route.iter().enumerate().filter(|(_, step)| step.clues() > 1);
    hard.rev().max_by_key(|(_, step)| (step.clues(), step.proofs.len())).map(|(index, _)| index)
}
