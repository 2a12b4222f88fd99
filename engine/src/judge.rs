//! Decides whether a tap is forced. The server and the browser both judge with this type.

use crate::cells::{Cell, Cells, State};
use crate::constraint::Constraint;
use crate::grid::Grid;
use crate::known::Known;
use crate::solver::{self, Budget, OutOfBudget, Rule, SolveError};

/// Decides whether a tap is forced, from what a player can see: the revealed squares and their clues.
///
/// It is never given the solution, so it cannot tell a lucky guess from a wrong one, and refuses both. Create
/// one with the opening clues, and call `reveal` for each square as it appears.
///
/// ```
/// use hunchless_engine::solver::Budget;
/// use hunchless_engine::{Cell, Cells, Constraint, Grid, Judge, State, Test};
///
/// // A row of three squares, with the opening clue "exactly one square is in state 1".
/// let grid = Grid::new(3, 1)?;
/// let clue = [Constraint::count(grid.all(), State::One, Test::Eq { n: 1 })];
/// let mut judge = Judge::new(grid, [&clue[..]]);
/// let last = Cell::try_from(2)?;
///
/// // With two squares hidden, either claim about the last would be a guess.
/// judge.reveal(Cell::try_from(0)?, State::Zero, None);
/// assert!(!judge.forces(last, State::One, Budget::TAP)?);
/// assert!(!judge.forces(last, State::Zero, Budget::TAP)?);
///
/// judge.reveal(Cell::try_from(1)?, State::Zero, None);
/// assert!(judge.forces(last, State::One, Budget::TAP)?);
/// assert_eq!(judge.forced(Budget::TAP)?.cells(), Cells::from(last));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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
