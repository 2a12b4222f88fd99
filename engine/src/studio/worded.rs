//! A puzzle file with the statements of its clues, as `hunchless generate` writes it, and the board that it makes.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::cells::{Cell, Cells};
use crate::clue::{Clue, Layout, Statement, Tag};
use crate::constraint::Constraint;
use crate::generator::level_of;
use crate::level::{Level, NoSuchSize, Size};
use crate::puzzle::Puzzle;
use crate::solver::{Budget, SolveError};
use crate::step::MAX_CLUES;

/// The fields of a puzzle file that a solver ignores and a player needs.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct WordedPuzzle {
    pub level: Option<Level>,
    pub tags: Vec<Tag>,
    /// The statement of each entry of `clues`.
    pub says: Vec<Option<Statement>>,
    /// The statement of `opening`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub opening_says: Option<Statement>,
}

/// Where a clue is: on a square, or with `None` in the opening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub Option<Cell>);

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Some(cell) => write!(f, "the clue of cell {cell}"),
            None => f.write_str("the opening clue"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordedError {
    #[error(transparent)]
    Size(#[from] NoSuchSize),
    #[error("its clues cannot be worded: tags needs a number from 0 to {} for each cell", Tag::MAX - 1)]
    Tags,
    #[error("{0} cannot be worded: it has no statement in {field}", field = if .0.0.is_some() { "says" } else { "opening_says" })]
    Unsaid(Place),
    #[error("{0} cannot be worded: its statement has no sentence on this board")]
    Unwordable(Place),
    #[error("{0} says something that differs from its constraints")]
    Differs(Place),
    #[error("every square shows from the start, so there is nothing to solve")]
    NothingHidden,
    #[error("the puzzle gets stuck with {} squares hidden: the clues force none of them", .0.len())]
    Stuck(Cells),
    #[error("a step of the puzzle needs more than {MAX_CLUES} clues at once, so no hint could be given")]
    TooHard,
    #[error("the puzzle takes too long to solve: {0}")]
    Solve(#[from] SolveError),
}

fn clue(
    place: Place,
    constraints: Option<&Vec<Constraint>>,
    says: Option<Statement>,
    layout: &Layout,
) -> Result<Option<Clue>, WordedError> {
    let constraints = constraints.map(Vec::as_slice).unwrap_or_default();
    let Some(says) = says else {
        return if constraints.is_empty() { Ok(None) } else { Err(WordedError::Unsaid(place)) };
    };
    if !says.is_wordable(layout) {
        return Err(WordedError::Unwordable(place));
    }
    let clue = Clue::new(says, layout);
    if clue.constraints == constraints { Ok(Some(clue)) } else { Err(WordedError::Differs(place)) }
}

/// Plays the board easiest step first, within the budgets of a real play, and adds up the steps' costs.
fn measure_effort(board: &Board) -> Result<u16, WordedError> {
    let mut revealed = board.initial;
    let mut effort = 0;
    while revealed != board.layout.grid.all() {
        let position = board.position(revealed, revealed);
        if position.forced(Budget::TAP)?.cells().is_empty() {
            return Err(WordedError::Stuck(board.layout.grid.all() - revealed));
        }
        let hints = position.hints(&mut { Budget::HINT })?;
        let (_, easiest) = hints.first().ok_or(WordedError::TooHard)?;
        effort += easiest.clues.len() as u16 - 1;
        revealed |= hints.iter().map(|(_, hint)| hint.opens).collect::<Cells>();
    }
    Ok(effort)
}

impl WordedPuzzle {
    pub fn of(board: &Board) -> Self {
        Self {
            level: Some(board.level),
            tags: board.layout.tags.clone(),
            says: board.clues.iter().map(|clue| clue.as_ref().map(|clue| clue.says)).collect(),
            opening_says: board.opening.first().map(|clue| clue.says),
        }
    }

    /// The board of `puzzle`, if every clue says what it means and no step takes a guess. Its level is measured.
    pub fn board(self, puzzle: &Puzzle) -> Result<Board, WordedError> {
        let file = puzzle.file();
        let grid = Size::try_from(file.grid)?.grid();
        if self.tags.len() != file.clues.len() || self.tags.iter().any(|tag| tag.0 >= Tag::MAX) {
            return Err(WordedError::Tags);
        }
        if file.initial == grid.all() {
            return Err(WordedError::NothingHidden);
        }
        let layout = Layout { grid, tags: self.tags };
        let held = |cell: Cell| {
            let says = self.says.get(cell.index()).copied().flatten();
            clue(Place(Some(cell)), file.clues[cell.index()].as_ref(), says, &layout)
        };
        let clues = grid.all().into_iter().map(held).collect::<Result<_, _>>()?;
        let opening = Vec::from_iter(clue(Place(None), file.opening.as_ref(), self.opening_says, &layout)?);
        let (solution, initial) = (file.solution, file.initial);
        let board = Board { layout, level: Level::default(), effort: 0, solution, initial, opening, clues };
        let effort = measure_effort(&board)?;
        Ok(Board { level: level_of(grid, effort, self.level), effort, ..board })
    }
}
