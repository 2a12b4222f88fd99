//! Shows why a tap is not forced, with a world in which it is wrong.

use crate::cells::{Cell, Cells, State};
use crate::position::Position;
use crate::solver::{self, Budget, OutOfBudget};

impl Position<'_> {
    /// A world that fits every clue in play and in which `cell` is not in `state`. `None` if the claim is
    /// forced, or `cell` is not hidden.
    pub fn counter_example(
        &self,
        cell: Cell,
        state: State,
        mut budget: Budget,
    ) -> Result<Option<Cells>, OutOfBudget> {
        if !self.hidden().contains(cell) {
            return Ok(None);
        }
        // Unconstrained squares get a chequered pattern, so that they look arbitrary to the player.
        let is_dark = |&cell: &Cell| (self.grid.row_of(cell) + self.grid.column_of(cell)) % 2 == 1;
        let chequered = self.grid.all().into_iter().filter(is_dark).collect();
        solver::world(self.known.with(cell, state.other()), self.rules(), chequered, &mut budget)
    }
}
