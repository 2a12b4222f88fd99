//! A whole board, with its solution and hidden clues. Only the server and the generator ever hold one.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells, State};
use crate::clue::{Clue, Layout};
use crate::judge::Judge;
use crate::level::{Level, Size};
use crate::position::{Position, Revealed};
use crate::puzzle::PuzzleFile;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub layout: Layout,
    pub level: Level,
    /// The board's measured difficulty, as the `step` module defines it.
    pub effort: u16,
    /// The squares in state 1.
    pub solution: Cells,
    /// The squares revealed at the start.
    pub initial: Cells,
    /// The clues in play from the start.
    pub opening: Vec<Clue>,
    /// For each square, the clue that comes into play when the square is revealed.
    pub clues: Vec<Option<Clue>>,
}

impl Board {
    pub fn size(&self) -> Size {
        self.layout.grid.try_into().expect("boards are made in the sizes on offer")
    }

    /// The number of squares that are hidden at the start.
    pub fn squares(&self) -> u8 {
        (self.layout.grid.all() - self.initial).len()
    }

    pub fn clue(&self, cell: Cell) -> Option<&Clue> {
        self.clues.get(cell.index())?.as_ref()
    }

    /// What players learn when `cell` is revealed.
    pub fn reveal(&self, cell: Cell) -> Revealed {
        Revealed { cell, state: State::of(cell, self.solution), clue: self.clue(cell).cloned() }
    }

    /// A judge that knows what shows at the start.
    pub(crate) fn judge(&self) -> Judge {
        let mut judge = Judge::new(self.layout.grid, self.opening.iter().map(Clue::meaning));
        for cell in self.initial {
            self.reveal_to(&mut judge, cell);
        }
        judge
    }

    /// Tells `judge` what players learn when `cell` is revealed.
    pub(crate) fn reveal_to(&self, judge: &mut Judge, cell: Cell) {
        judge.reveal(cell, State::of(cell, self.solution), self.clue(cell).map(Clue::meaning));
    }

    /// The position of a player for whom `revealed` is showing, and who sees only the clues of the `visible`
    /// squares.
    pub(crate) fn position(&self, revealed: Cells, visible: Cells) -> Position<'_> {
        let clue = move |cell| self.clue(cell).filter(|_| visible.contains(cell)).map(Clue::meaning);
        let squares =
            revealed.into_iter().map(move |cell| (cell, State::of(cell, self.solution), clue(cell)));
        Position::of(self.layout.grid, self.opening.iter().map(Clue::meaning), squares)
    }

    /// This board in the puzzle file format: its constraints, without statements or tags.
    pub fn to_file(&self) -> PuzzleFile {
        let opening: Vec<_> = self.opening.iter().flat_map(|clue| clue.constraints.clone()).collect();
        PuzzleFile {
            grid: self.layout.grid,
            solution: self.solution,
            initial: self.initial,
            opening: (!opening.is_empty()).then_some(opening),
            clues: self.clues.iter().map(|clue| clue.as_ref().map(|clue| clue.constraints.clone())).collect(),
        }
    }
}
