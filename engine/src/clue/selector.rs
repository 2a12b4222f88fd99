//! The ways that a clue points at squares.

use serde::{Deserialize, Serialize};

use crate::{Cell, Cells, Grid};

/// A group that squares belong to, numbered from 0. A theme makes it a trade, a subject, a costume.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Tag(pub u8);

impl Tag {
    /// The most tags on one board, and so the number that a theme must name.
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

/// A set of squares that has a name. Rows and columns count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Selector {
    Board,
    /// The squares around one, diagonals included.
    Neighbours {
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
    /// The squares strictly between two of one row or column.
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
            Self::Neighbours { cell } => grid.neighbours(cell),
            Self::Row { row } => grid.row(row),
            Self::Column { column } => grid.column(column),
            Self::Corners => grid.corners(),
            Self::Edge => grid.edge(),
            Self::Between { a, b } => grid.between(a, b),
            Self::Tag { tag } => layout.tagged(tag),
        }
    }
}
