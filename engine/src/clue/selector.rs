//! Selectors and families: how a clue refers to sets of squares.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells};
use crate::grid::{Direction, Grid};

/// A group that squares belong to, numbered from 0. The theme names it, for example as a trade or a costume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Tag(pub u8);

impl Tag {
    /// The maximum number of tags on one board. Every theme must name this many.
    pub const MAX: u8 = 8;
}

/// What every player can see of a board from the start: its grid, and the tag of each square.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout {
    pub grid: Grid,
    pub tags: Vec<Tag>,
}

impl Layout {
    pub fn tagged(&self, tag: Tag) -> Cells {
        self.grid
            .all()
            .into_iter()
            .zip(&self.tags)
            .filter(|(_, own)| **own == tag)
            .map(|(cell, _)| cell)
            .collect()
    }
}

/// A set of squares that a clue can refer to. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Selector {
    Board,
    Square {
        cell: Cell,
    },
    /// The up to eight squares around `cell`, diagonals included.
    Neighbours {
        cell: Cell,
    },
    /// The up to four squares that share a side with `cell`.
    Adjacent {
        cell: Cell,
    },
    Row {
        row: u8,
    },
    Column {
        column: u8,
    },
    Corners,
    /// The outermost squares, corners included.
    Edge,
    /// Every square that is not on the edge.
    Interior,
    /// Every square in `direction` from `cell`, in its row or column.
    Side {
        cell: Cell,
        direction: Direction,
    },
    /// The squares strictly between `a` and `b`, which share a row or a column.
    Between {
        a: Cell,
        b: Cell,
    },
    Tag {
        tag: Tag,
    },
}

impl Selector {
    pub fn cells(self, layout: &Layout) -> Cells {
        let grid = layout.grid;
        match self {
            Self::Board => grid.all(),
            Self::Square { cell } => cell.into(),
            Self::Adjacent { cell } => grid.spread(cell.into()) - cell,
            Self::Interior => grid.all() - grid.edge(),
            Self::Side { cell, direction } => grid.beyond(cell, direction),
            Self::Neighbours { cell } => grid.neighbours(cell),
            Self::Row { row } => grid.row(row),
            Self::Column { column } => grid.column(column),
            Self::Corners => grid.corners(),
            Self::Edge => grid.edge(),
            Self::Between { a, b } => grid.between(a, b),
            Self::Tag { tag } => layout.tagged(tag),
        }
    }

    /// The family whose members a `most` or `only` statement compares this set with, if it has one.
    pub const fn family(self) -> Option<Family> {
        match self {
            Self::Row { .. } => Some(Family::Rows),
            Self::Column { .. } => Some(Family::Columns),
            Self::Tag { .. } => Some(Family::Tags),
            Self::Neighbours { .. } => Some(Family::Neighbourhoods { of: Self::Board }),
            _ => None,
        }
    }
}

/// Several sets of one kind, such as all rows, that a statement covers together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Family {
    Rows,
    Columns,
    /// The tags that are on the board.
    Tags,
    /// One set for each square of `of`: that square's neighbours, whether or not they are in `of`.
    Neighbourhoods {
        of: Selector,
    },
}

impl Family {
    pub fn members(self, layout: &Layout) -> Vec<Selector> {
        match self {
            Self::Rows => (0..layout.grid.height()).map(|row| Selector::Row { row }).collect(),
            Self::Columns => (0..layout.grid.width()).map(|column| Selector::Column { column }).collect(),
            Self::Tags => (0..Tag::MAX)
                .map(Tag)
                .filter(|tag| layout.tags.contains(tag))
                .map(|tag| Selector::Tag { tag })
                .collect(),
            Self::Neighbourhoods { of } => {
                of.cells(layout).into_iter().map(|cell| Selector::Neighbours { cell }).collect()
            }
        }
    }
}
