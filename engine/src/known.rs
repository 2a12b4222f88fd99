//! A partly known board: the squares whose state is settled, and those states.

use crate::cells::{Cell, Cells, State};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Known {
    cells: Cells,
    /// The known squares in state 1. Always a subset of `cells`, so nothing leaks about the other squares.
    ones: Cells,
}

impl Known {
    pub const NOTHING: Self = Self { cells: Cells::NONE, ones: Cells::NONE };

    /// The states that `cells` have in `world`.
    pub fn showing(cells: Cells, world: Cells) -> Self {
        Self { cells, ones: world & cells }
    }

    pub const fn cells(self) -> Cells {
        self.cells
    }

    pub const fn in_state(self, state: State) -> Cells {
        self.cells.in_state(state, self.ones)
    }

    pub fn state(self, cell: Cell) -> Option<State> {
        self.cells.contains(cell).then(|| State::of(cell, self.ones))
    }

    /// A copy in which `cells` are also known, and in `state`.
    #[must_use]
    pub fn with(self, cells: impl Into<Cells>, state: State) -> Self {
        let cells = cells.into();
        self.and(Self { cells, ones: if state == State::One { cells } else { Cells::NONE } })
    }

    /// The union of both. They must not disagree about a square.
    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self { cells: self.cells | other.cells, ones: self.ones | other.ones }
    }

    /// A copy restricted to `cells`.
    #[must_use]
    pub fn about(self, cells: Cells) -> Self {
        Self::showing(self.cells & cells, self.ones)
    }

    pub fn iter(self) -> impl Iterator<Item = (Cell, State)> {
        self.cells.into_iter().map(move |cell| (cell, State::of(cell, self.ones)))
    }
}

impl FromIterator<(Cell, State)> for Known {
    fn from_iter<I: IntoIterator<Item = (Cell, State)>>(squares: I) -> Self {
        squares.into_iter().fold(Self::NOTHING, |known, (cell, state)| known.with(cell, state))
    }
}
