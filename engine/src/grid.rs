//! The shape of a board, and the sets of squares that follow from it.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// A rectangle of 1 to 64 squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Sides", into = "Sides")]
pub struct Grid {
    width: u8,
    height: u8,
    all: Cells,
    first_column: Cells,
    last_column: Cells,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with a width and a height")]
struct Sides {
    width: i32,
    height: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridError {
    #[error("a board needs a width and a height of at least 1, not {0}x{1}")]
    Empty(i32, i32),
    #[error("a board of {0}x{1} is too large: the limit is 64 cells")]
    TooLarge(i32, i32),
}

impl Grid {
    pub fn new(width: i32, height: i32) -> Result<Self, GridError> {
        if width < 1 || height < 1 {
            return Err(GridError::Empty(width, height));
        }
        if width.saturating_mul(height) > 64 {
            return Err(GridError::TooLarge(width, height));
        }
        let width = width as u8;
        let height = height as u8;
        let first_column: Cells = (0..height).map(|row| Cell(row * width)).collect();
        let all = Cells(u64::MAX >> (64 - width * height));
        Ok(Self { width, height, all, first_column, last_column: Cells(first_column.0 << (width - 1)) })
    }

    pub const fn width(self) -> u8 {
        self.width
    }

    pub const fn height(self) -> u8 {
        self.height
    }

    pub const fn all(self) -> Cells {
        self.all
    }

    pub const fn row_of(self, cell: Cell) -> u8 {
        cell.0 / self.width
    }

    pub const fn column_of(self, cell: Cell) -> u8 {
        cell.0 % self.width
    }

    /// A row, counted from 0 at the top. Empty past the last.
    pub fn row(self, row: u8) -> Cells {
        if row < self.height {
            Cells(u64::MAX >> (64 - self.width) << (row * self.width))
        } else {
            Cells::NONE
        }
    }

    /// A column, counted from 0 at the left. Empty past the last.
    pub fn column(self, column: u8) -> Cells {
        if column < self.width { Cells(self.first_column.0 << column) } else { Cells::NONE }
    }

    pub fn edge(self) -> Cells {
        self.row(0) | self.row(self.height - 1) | self.first_column | self.last_column
    }

    pub fn corners(self) -> Cells {
        (self.row(0) | self.row(self.height - 1)) & (self.first_column | self.last_column)
    }

    /// `cells` moved one step. Those that would leave the board are dropped.
    pub fn shift(self, cells: Cells, direction: Direction) -> Cells {
        match direction {
            Direction::Up => Cells(cells.0.unbounded_shr(self.width.into())),
            Direction::Down => Cells(cells.0.unbounded_shl(self.width.into())) & self.all,
            Direction::Left => Cells((cells - self.first_column).0 >> 1),
            Direction::Right => Cells((cells - self.last_column).0 << 1),
        }
    }

    /// `cells`, and every square that shares a side with one of them.
    pub fn spread(self, cells: Cells) -> Cells {
        Direction::ALL.into_iter().fold(cells, |spread, direction| spread | self.shift(cells, direction))
    }

    /// `cell`, and every square that is at most `steps` orthogonal steps from it.
    pub fn within(self, cell: Cell, steps: u8) -> Cells {
        (0..steps).fold(cell.into(), |cells, _| self.spread(cells))
    }

    /// The squares around `cell`, diagonals included.
    ///
    /// ```
    /// # use hunchless_engine::{Cell, Grid};
    /// let grid = Grid::new(4, 3)?;
    /// assert_eq!(grid.draw(grid.neighbours(Cell::try_from(7)?)), [
    ///     "..##",
    ///     "..#.",
    ///     "..##",
    /// ]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn neighbours(self, cell: Cell) -> Cells {
        let row = self.spread(cell.into()) & self.row(self.row_of(cell));
        (row | self.shift(row, Direction::Up) | self.shift(row, Direction::Down)) - cell
    }

    /// Everything to one side of `cell`, in its row or column.
    pub fn beyond(self, cell: Cell, direction: Direction) -> Cells {
        let step = |cells: &Cells| Some(self.shift(*cells, direction)).filter(|next| !next.is_empty());
        std::iter::successors(step(&cell.into()), step).collect()
    }

    /// The squares strictly between `a` and `b` if they share a row or a column. Empty for any other pair.
    pub fn between(self, a: Cell, b: Cell) -> Cells {
        let first = a.min(b);
        let last = a.max(b);
        let (forth, back) = if self.row_of(a) == self.row_of(b) {
            (Direction::Right, Direction::Left)
        } else {
            (Direction::Down, Direction::Up)
        };
        self.beyond(first, forth) & self.beyond(last, back)
    }

    /// Flood fill: the squares that can be reached from `start` by orthogonal steps inside `within`.
    pub fn flood(self, start: Cell, within: Cells) -> Cells {
        let mut reached = within & start;
        loop {
            let next = self.spread(reached) & within;
            if next == reached {
                return reached;
            }
            reached = next;
        }
    }

    /// Whether `cells` form one orthogonally connected group. An empty set and a single square both do.
    pub fn is_joined(self, cells: Cells) -> bool {
        cells.first().is_none_or(|start| self.flood(start, cells) == cells)
    }

    /// Draws `cells` as text, one string per row.
    pub fn draw(self, cells: Cells) -> Vec<String> {
        let mark = |cell| if cells.contains(cell) { '#' } else { '.' };
        (0..self.height).map(|row| self.row(row).into_iter().map(mark).collect()).collect()
    }
}

impl TryFrom<Sides> for Grid {
    type Error = GridError;

    fn try_from(sides: Sides) -> Result<Self, GridError> {
        Self::new(sides.width, sides.height)
    }
}

impl From<Grid> for Sides {
    fn from(grid: Grid) -> Self {
        Self { width: grid.width.into(), height: grid.height.into() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn masks_have_the_shapes_their_names_promise() {
        let grid = Grid::new(4, 3).unwrap();
        assert_eq!(grid.draw(grid.edge()), ["####", "#..#", "####"]);
        assert_eq!(grid.draw(grid.corners()), ["#..#", "....", "#..#"]);
        assert_eq!(grid.draw(grid.spread(Cell(4).into())), ["#...", "##..", "#..."]);
        assert_eq!(grid.draw(grid.beyond(Cell(5), Direction::Right)), ["....", "..##", "...."]);
        assert_eq!(grid.draw(grid.between(Cell(11), Cell(8))), ["....", "....", ".##."]);
        assert_eq!(grid.draw(grid.between(Cell(1), Cell(9))), ["....", ".#..", "...."]);
        assert!(grid.between(Cell(0), Cell(10)).is_empty());
    }

    #[test]
    fn the_end_of_a_row_does_not_touch_the_start_of_the_next() {
        let grid = Grid::new(4, 3).unwrap();
        assert!(!grid.is_joined(Cells::from(Cell(3)) | Cell(4)));
        assert!(grid.is_joined(Cells::from(Cell(3)) | Cell(7)));
    }

    #[test]
    fn sixty_four_squares_fit_in_any_shape() {
        for (width, height, neighbours) in [(64, 1, 1), (1, 64, 1), (8, 8, 3), (16, 4, 3)] {
            let grid = Grid::new(width, height).unwrap();
            assert_eq!(grid.all().len(), 64);
            assert!(grid.is_joined(grid.all()));
            assert_eq!(grid.neighbours(Cell(63)).len(), neighbours);
        }
        assert_eq!(Grid::new(13, 5), Err(GridError::TooLarge(13, 5)));
        assert_eq!(Grid::new(i32::MAX, 2), Err(GridError::TooLarge(i32::MAX, 2)));
        assert_eq!(Grid::new(-2, -2), Err(GridError::Empty(-2, -2)));
    }
}
