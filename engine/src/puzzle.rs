//! The puzzle file format, which has constraints but no statements: parsing, validation, and solving in
//! waves.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells};
use crate::constraint::Constraint;
use crate::grid::Grid;
use crate::known::Known;
use crate::solver::{self, Budget, Rule, SolveError};

/// The most constraints that one puzzle may hold.
pub const MAX_CONSTRAINTS: usize = 4096;

/// A puzzle as parsed from a file, not yet validated.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PuzzleFile {
    #[serde(flatten)]
    pub grid: Grid,
    /// The squares in state 1.
    pub solution: Cells,
    /// The squares revealed at the start.
    pub initial: Cells,
    /// The constraints in play from the start.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub opening: Option<Vec<Constraint>>,
    /// For each square, the constraints that come into play when it is revealed.
    pub clues: Vec<Option<Vec<Constraint>>>,
}

/// A validated puzzle: every square that it mentions is on the board, and every clue is true.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle(PuzzleFile);

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("clues has {found} entries, but the board has {cells} cells and needs one entry for each")]
    ClueCount { found: usize, cells: u8 },
    #[error("{place} names cell {cell}, which is out of range: the board has cells 0 to {last}")]
    OutOfRange { place: String, cell: Cell, last: u8 },
    #[error("{place} is a false clue: it does not hold in the solution")]
    FalseClue { place: String },
    #[error("the puzzle has {0} constraints, and the limit is {MAX_CONSTRAINTS}")]
    TooManyConstraints(usize),
}

/// How far a puzzle can be solved without guessing.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Waves {
    pub solved: bool,
    /// Each wave is every square that is forced once all earlier waves are revealed.
    pub waves: Vec<Cells>,
}

impl TryFrom<PuzzleFile> for Puzzle {
    type Error = PuzzleError;

    fn try_from(file: PuzzleFile) -> Result<Self, PuzzleError> {
        let board = file.grid.all();
        if file.clues.len() != usize::from(board.len()) {
            return Err(PuzzleError::ClueCount { found: file.clues.len(), cells: board.len() });
        }
        let total = file.clues.iter().chain([&file.opening]).flatten().map(Vec::len).sum();
        if total > MAX_CONSTRAINTS {
            return Err(PuzzleError::TooManyConstraints(total));
        }
        let on_board = |cells: Cells, place: &dyn Fn() -> String| match (cells - board).first() {
            Some(cell) => Err(PuzzleError::OutOfRange { place: place(), cell, last: board.len() - 1 }),
            None => Ok(()),
        };
        on_board(file.solution, &|| "solution".into())?;
        on_board(file.initial, &|| "initial".into())?;
        let held = file.clues.iter().enumerate().map(|(cell, clue)| (Some(cell), clue));
        for (holder, clue) in held.chain([(None, &file.opening)]) {
            for (index, constraint) in clue.iter().flatten().enumerate() {
                let place =
                    || holder.map_or(format!("opening[{index}]"), |cell| format!("clues[{cell}][{index}]"));
                on_board(constraint.cells(), &place)?;
                if !constraint.holds(file.grid, file.solution) {
                    return Err(PuzzleError::FalseClue { place: place() });
                }
            }
        }
        Ok(Self(file))
    }
}

impl Puzzle {
    pub const fn file(&self) -> &PuzzleFile {
        &self.0
    }

    /// The known squares and the constraints in play once `revealed` is showing.
    pub fn position(&self, revealed: Cells) -> (Known, Vec<Constraint>) {
        let released = revealed.into_iter().map(|cell| &self.0.clues[cell.index()]);
        let constraints = released.chain([&self.0.opening]).flatten().flatten().cloned().collect();
        (Known::showing(revealed, self.0.solution), constraints)
    }

    pub fn waves(&self, budget: &mut Budget) -> Result<Waves, SolveError> {
        let mut revealed = self.0.initial;
        let mut waves = Vec::new();
        loop {
            let (known, constraints) = self.position(revealed);
            let wave = solver::forced(known, &Rule::compile(self.0.grid, &constraints), budget)?.cells();
            if wave.is_empty() {
                return Ok(Waves { solved: revealed == self.0.grid.all(), waves });
            }
            revealed |= wave;
            waves.push(wave);
        }
    }
}
