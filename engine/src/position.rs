//! A player's view of a board, with the clues kept separate so that hints and explanations can name them.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells, State};
use crate::clue::Clue;
use crate::constraint::Constraint;
use crate::grid::Grid;
use crate::known::Known;
use crate::solver::{self, Budget, Rule, SolveError};

/// A revealed square, with its state and its clue.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Revealed {
    pub cell: Cell,
    pub state: State,
    pub clue: Option<Clue>,
}

/// Identifies a clue: by the square that holds it, or as an opening clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ClueId {
    Cell(Cell),
    /// An index into the opening clues.
    Opening(u8),
}

/// A clue in play, compiled.
#[derive(Clone, Debug)]
pub(crate) struct CompiledClue<'a> {
    pub id: ClueId,
    pub constraints: &'a [Constraint],
    /// One rule for each constraint, in the same order.
    pub rules: Vec<Rule>,
}

/// The revealed squares and the clues in play. It holds nothing hidden, so no help that
/// comes from it can tell a lucky guess from a wrong one.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    pub(crate) grid: Grid,
    pub(crate) known: Known,
    pub(crate) clues: Vec<CompiledClue<'a>>,
}

impl<'a> Position<'a> {
    pub fn new(
        grid: Grid,
        known: Known,
        clues: impl IntoIterator<Item = (ClueId, &'a [Constraint])>,
    ) -> Self {
        let compile =
            |(id, constraints)| CompiledClue { id, constraints, rules: Rule::compile(grid, constraints) };
        Self { grid, known, clues: clues.into_iter().map(compile).collect() }
    }

    /// The position with these opening clues and these squares, each with its clue if that can be seen.
    pub fn of(
        grid: Grid,
        opening: impl Iterator<Item = &'a [Constraint]>,
        squares: impl Iterator<Item = (Cell, State, Option<&'a [Constraint]>)> + Clone,
    ) -> Self {
        let known = squares.clone().map(|(cell, state, _)| (cell, state)).collect();
        let released = squares.filter_map(|(cell, _, clue)| Some((ClueId::Cell(cell), clue?)));
        Self::new(grid, known, (0..=u8::MAX).map(ClueId::Opening).zip(opening).chain(released))
    }

    /// The position that a client sees in a snapshot and the events since.
    pub fn seen(
        grid: Grid,
        opening: &'a [Clue],
        revealed: impl Iterator<Item = &'a Revealed> + Clone,
    ) -> Self {
        let squares =
            revealed.map(|square| (square.cell, square.state, square.clue.as_ref().map(Clue::meaning)));
        Self::of(grid, opening.iter().map(Clue::meaning), squares)
    }

    pub(crate) fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.clues.iter().flat_map(|clue| &clue.rules)
    }

    pub fn hidden(&self) -> Cells {
        self.grid.all() - self.known.cells()
    }

    /// Every hidden square that the clues force.
    pub fn forced(&self, mut budget: Budget) -> Result<Known, SolveError> {
        solver::forced(self.known, self.rules(), &mut budget)
    }
}
