//! Which statements a client can put into a sentence that means what their constraints do.
//!
//! The types of `Statement` allow more than that. The generator keeps to these rules by construction, and an
//! uploaded puzzle is checked against them.

use super::selector::{Family, Layout, Selector};
use super::statement::{Amount, Statement};
use crate::cells::Cell;

/// Whether `set` is a group of squares on this board, and so can be counted.
fn is_group(set: Selector, layout: &Layout) -> bool {
    let grid = layout.grid;
    let is_on_board = |cell| grid.all().contains(cell);
    let is_anchored = match set {
        Selector::Square { .. } => false,
        Selector::Neighbours { cell } | Selector::Adjacent { cell } | Selector::Side { cell, .. } => {
            is_on_board(cell)
        }
        Selector::Between { a, b } => is_on_board(a) && is_on_board(b),
        Selector::Row { row } => row < grid.height(),
        Selector::Column { column } => column < grid.width(),
        Selector::Board | Selector::Corners | Selector::Edge | Selector::Interior | Selector::Tag { .. } => {
            true
        }
    };
    is_anchored && !set.cells(layout).is_empty()
}

impl Statement {
    pub fn is_wordable(self, layout: &Layout) -> bool {
        let grid = layout.grid;
        let square = |cell| grid.all().contains(cell);
        let pair = |a: Cell, b: Cell| square(a) && square(b) && a != b;
        let group = |set| is_group(set, layout);
        let crossing =
            |a: Selector, b: Selector| group(a) && group(b) && a.cells(layout).meets(b.cells(layout));
        let groups = |family| if let Family::Neighbourhoods { of } = family { group(of) } else { true };
        match self {
            Self::Count { set: Selector::Square { cell }, amount, .. } => {
                square(cell) && amount == Amount::All
            }
            Self::Count { set, .. } => group(set),
            Self::Overlap { a, b, .. } => crossing(a, b),
            Self::Share { a, b, n, m, .. } => crossing(a, b) && (1..=m).contains(&n),
            Self::Beside { set, amount, .. } => {
                group(set) && matches!(amount, Amount::Exactly { .. } | Amount::AtLeast { .. } | Amount::None)
            }
            Self::OneOf { cell, set, n, .. } => {
                group(set) && set.cells(layout).contains(cell) && n.is_none_or(|n| n >= 2)
            }
            Self::Compare { a, b, .. } => group(a) && group(b),
            Self::Implies { a, b, .. }
            | Self::ExactlyOne { a, b, .. }
            | Self::Alike { a, b }
            | Self::Different { a, b } => pair(a, b),
            Self::Nearest { cell, steps, .. } => {
                square(cell) && (1..grid.width() + grid.height()).contains(&steps)
            }
            Self::Connected { set, .. } => {
                group(set) && matches!(set, Selector::Row { .. } | Selector::Column { .. } | Selector::Board)
            }
            Self::Most { set, .. } | Self::Only { set, .. } => group(set) && set.family().is_some(),
            Self::OnlyOne { family, .. } => groups(family),
            Self::Each { family, amount, .. } => {
                groups(family) && matches!(amount, Amount::AtLeast { .. } | Amount::AtMost { .. })
            }
        }
    }
}
