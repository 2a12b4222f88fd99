//! What a clue can say: a few forms over selectors, families and amounts.

use serde::{Deserialize, Serialize};

use super::selector::{Family, Selector};
use crate::cells::{Cell, State};
use crate::grid::Direction;

/// How many squares a statement counts. Generated clues use `none` and `all` rather than the equivalent
/// number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Amount {
    Exactly {
        n: u8,
    },
    AtLeast {
        n: u8,
    },
    AtMost {
        n: u8,
    },
    None,
    All,
    Odd,
    /// Zero is even.
    Even,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Relation {
    /// Strictly more. The smaller side may be none.
    More,
    /// Exactly as many. Both sides may be none.
    AsMany,
}

/// What a clue says, in a form that a client can put into any theme and language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Statement {
    /// `amount` of the squares of `set` are in `state`. A `square` selector appears only in this form, with
    /// the amount `all`.
    Count { set: Selector, state: State, amount: Amount },
    /// `amount` of the squares that are in both `a` and `b` are in `state`.
    Overlap { a: Selector, b: Selector, state: State, amount: Amount },
    /// `amount` of the squares of `set`, whatever their own state, have a square in `state` next to them in
    /// `direction`. The amount is `exactly`, `at_least` or `none`.
    Beside { set: Selector, direction: Direction, state: State, amount: Amount },
    /// Exactly `m` of `a` are in `state`, and exactly `n` of those, at least one, are in `b`.
    Share { a: Selector, b: Selector, state: State, n: u8, m: u8 },
    /// `cell` is one of exactly `n` (two or more) squares of `set` that are in `state`. If `n` is null, it is
    /// one of at least two.
    OneOf { cell: Cell, set: Selector, state: State, n: Option<u8> },
    /// Compares the number of squares of `a` in `a_state` with the number of squares of `b` in `b_state`.
    Compare { a: Selector, a_state: State, relation: Relation, b: Selector, b_state: State },
    /// If `a` is in `a_state`, then `b` is in `b_state`. Otherwise it says nothing of `b`.
    Implies { a: Cell, a_state: State, b: Cell, b_state: State },
    /// One of `a` and `b` is in `state`, and the other is not.
    ExactlyOne { a: Cell, b: Cell, state: State },
    /// `a` and `b` are in the same state.
    Alike { a: Cell, b: Cell },
    /// `a` and `b` are in different states.
    Different { a: Cell, b: Cell },
    /// The nearest other square in `state` is `steps` orthogonal steps from `cell`. There may be a tie.
    Nearest { cell: Cell, state: State, steps: u8 },
    /// The squares of `set` (a line or the whole board) that are in `state` are orthogonally connected. There
    /// is at least one such square, or exactly two if `both` is true.
    Connected { set: Selector, state: State, both: bool },
    /// `set` has strictly more squares in `state` than any other set of its family. It is a row, a column, a
    /// tag, or one square's neighbours.
    Most { set: Selector, state: State },
    /// `set` is the only set of its family with exactly `n` (possibly 0) squares in `state`. It is of the
    /// same kinds as for `most`.
    Only { set: Selector, state: State, n: u8 },
    /// Exactly one set of `family` has exactly `n` (possibly 0) squares in `state`.
    OnlyOne { family: Family, state: State, n: u8 },
    /// Every set of `family` has `amount` squares in `state`. The amount is `at_least` or `at_most`.
    Each { family: Family, state: State, amount: Amount },
}

/// The variant of a `Statement`, without its fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Form {
    Count,
    Overlap,
    Beside,
    Share,
    OneOf,
    Compare,
    Implies,
    ExactlyOne,
    Alike,
    Different,
    Nearest,
    Connected,
    Most,
    Only,
    OnlyOne,
    Each,
}

impl Statement {
    pub const fn form(&self) -> Form {
        match self {
            Self::Count { .. } => Form::Count,
            Self::Overlap { .. } => Form::Overlap,
            Self::Beside { .. } => Form::Beside,
            Self::Share { .. } => Form::Share,
            Self::OneOf { .. } => Form::OneOf,
            Self::Compare { .. } => Form::Compare,
            Self::Implies { .. } => Form::Implies,
            Self::ExactlyOne { .. } => Form::ExactlyOne,
            Self::Alike { .. } => Form::Alike,
            Self::Different { .. } => Form::Different,
            Self::Nearest { .. } => Form::Nearest,
            Self::Connected { .. } => Form::Connected,
            Self::Most { .. } => Form::Most,
            Self::Only { .. } => Form::Only,
            Self::OnlyOne { .. } => Form::OnlyOne,
            Self::Each { .. } => Form::Each,
        }
    }
}
