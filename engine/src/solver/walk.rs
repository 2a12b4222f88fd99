//! A brute-force solver that walks through every world. It is the test oracle and the benchmark baseline, and
//! shares no code with the real solver.

use crate::cells::{Cells, State};
use crate::constraint::Constraint;
use crate::grid::Grid;
use crate::known::Known;

/// The most unknown squares that the walk takes on. Each one more doubles its time.
pub const MAX_FREE: u8 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WalkError {
    #[error("the clues contradict each other")]
    Contradiction,
    #[error("{0} squares are unknown, and the brute-force solver takes at most {MAX_FREE}")]
    TooManyFree(u8),
}

/// Every square outside `known` on which all fitting worlds agree, with its state.
pub fn forced(grid: Grid, known: Known, constraints: &[Constraint]) -> Result<Known, WalkError> {
    let free = grid.all() - known.cells();
    if free.len() > MAX_FREE {
        return Err(WalkError::TooManyFree(free.len()));
    }
    let mut worlds = free
        .subsets()
        .map(|ones| ones | known.in_state(State::One))
        .filter(|&world| constraints.iter().all(|constraint| constraint.holds(grid, world)));
    let first = worlds.next().ok_or(WalkError::Contradiction)?;
    let differing: Cells = worlds.map(|world| world ^ first).collect();
    Ok(Known::showing(free - differing, first))
}
