//! What a player has to go on, and the one judge of a tap.

use serde::{Deserialize, Serialize};

use crate::clue::Clue;
use crate::solver::{self, Budget, OutOfBudget, Rule, SolveError};
use crate::{Cell, Constraint, Grid, Known, State};

/// A square that is showing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Revealed {
    pub cell: Cell,
    pub state: State,
    pub clue: Option<Clue>,
}

/// The revealed squares and the clues in play. It holds nothing hidden, so no judgement made from
/// it can tell a lucky guess from a wrong one.
#[derive(Clone, Debug)]
pub struct Position {
    grid: Grid,
    known: Known,
    rules: Vec<Rule>,
}

impl Position {
    pub fn new<'a>(grid: Grid, known: Known, constraints: impl IntoIterator<Item = &'a Constraint>) -> Self {
        Self { grid, known, rules: Rule::compile(grid, constraints) }
    }

    /// The position that a client sees in a snapshot and the events since.
    pub fn seen<'a>(
        grid: Grid,
        opening: &[Clue],
        revealed: impl Iterator<Item = &'a Revealed> + Clone,
    ) -> Self {
        let known = revealed.clone().map(|square| (square.cell, square.state)).collect();
        let mut position = Self::new(grid, known, opening.iter().flat_map(|clue| &clue.constraints));
        let released = revealed.filter_map(|square| square.clue.as_ref()).flat_map(|clue| &clue.constraints);
        position.rules.extend(Rule::compile(grid, released));
        position
    }

    /// Whether the clues force `cell`, a hidden square of this board, to be in `state`.
    pub fn forces(&self, cell: Cell, state: State, mut budget: Budget) -> Result<bool, OutOfBudget> {
        let hidden = self.grid.all() - self.known.cells();
        Ok(hidden.contains(cell) && solver::forces(self.known, &self.rules, (cell, state), &mut budget)?)
    }

    /// Every hidden square that the clues force.
    pub fn forced(&self, mut budget: Budget) -> Result<Known, SolveError> {
        solver::forced(self.known, &self.rules, &mut budget)
    }
}
