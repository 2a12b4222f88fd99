//! What a mistake missed.

use serde::{Deserialize, Serialize};

use super::route::ReviewError;
use crate::cells::{Cell, Cells, State};
use crate::help::Proof;
use crate::position::{ClueId, Position};
use crate::solver::{self, Budget, SolveError};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReviewedMistake {
    pub cell: Cell,
    /// The time since the play began.
    pub at_ms: u64,
    /// How many steps had been taken.
    pub after: usize,
    /// How often the square was tried before the next step.
    pub times: u32,
    pub cause: Cause,
    /// The easiest square that could have been proved then.
    pub easiest: Proof,
}

/// Why a tap was not forced. A log does not say which state was tapped, and neither cause depends on it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Cause {
    /// These clues forced the other state.
    Opposite { clues: Vec<ClueId> },
    /// Neither state was forced. Both `worlds` fit all that was showing: the square is in state 0 in the
    /// first, and in state 1 in the second. Each is given as its squares in state 1, and one is the solution.
    Guess { worlds: [Cells; 2] },
}

impl Cause {
    pub(super) fn of(
        position: &Position<'_>,
        cell: Cell,
        solution: Cells,
        budget: &mut Budget,
    ) -> Result<Self, ReviewError> {
        let state = State::of(cell, solution);
        if let Some(proof) = position.proof(cell, state, budget)? {
            return Ok(Self::Opposite { clues: proof.clues });
        }
        // The search stays close to the solution, so that the two worlds differ in few squares.
        let supposed = position.known.with(cell, state.other());
        let other =
            solver::world(supposed, position.rules(), solution, budget)?.ok_or(SolveError::Contradiction)?;
        Ok(Self::Guess { worlds: if state == State::Zero { [solution, other] } else { [other, solution] } })
    }
}
