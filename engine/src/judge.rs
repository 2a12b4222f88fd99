//! Decides whether a tap is forced. The server and the browser both judge with this type.

use crate::solver::{self, Budget, OutOfBudget, Rule, SolveError};
use crate::{Cell, Cells, Constraint, Grid, Known, State};

/// The revealed squares, and the clues that may still force something, compiled. It holds nothing hidden,
/// so it cannot tell a lucky guess from a wrong one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judge {
    grid: Grid,
    known: Known,
    rules: Vec<Rule>,
}

impl Judge {
    /// A judge that knows the opening clues, with no square revealed yet.
    pub fn new<'a>(grid: Grid, opening: impl IntoIterator<Item = &'a [Constraint]>) -> Self {
        Self { grid, known: Known::NOTHING, rules: Rule::compile(grid, opening.into_iter().flatten()) }
    }

    /// Records a revealed square, with its clue if the player can see it. Rules that no longer mention a
    /// hidden square are dropped.
    pub fn reveal(&mut self, cell: Cell, state: State, clue: Option<&[Constraint]>) {
        self.known = self.known.with(cell, state);
        self.rules.extend(clue.into_iter().flatten().map(|constraint| Rule::new(self.grid, constraint)));
        self.rules.retain(|rule| !rule.cells().is_within(self.known.cells()));
    }

    pub fn hidden(&self) -> Cells {
        self.grid.all() - self.known.cells()
    }

    /// Whether the clues force `cell`, a hidden square of this board, to be in `state`.
    pub fn forces(&self, cell: Cell, state: State, mut budget: Budget) -> Result<bool, OutOfBudget> {
        Ok(self.hidden().contains(cell) && solver::forces(self.known, &self.rules, cell, state, &mut budget)?)
    }

    /// Every hidden square that the clues force.
    pub fn forced(&self, mut budget: Budget) -> Result<Known, SolveError> {
        solver::forced(self.known, &self.rules, &mut budget)
    }
}
