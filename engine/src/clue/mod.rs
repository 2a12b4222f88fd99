//! Clues: statements that a client can word, and the constraints that they come down to.

mod selector;

pub use selector::{Layout, Selector, Tag};
use serde::{Deserialize, Serialize};

use crate::{Compare, Constraint, Order, State, Test};

/// A statement together with its meaning. The meaning travels and is stored with it, so a client
/// can reason about a statement that it cannot word, and a stored board never changes its sense.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Clue {
    pub says: Statement,
    /// All of these hold.
    pub constraints: Vec<Constraint>,
}

impl Clue {
    pub fn new(says: Statement, layout: &Layout) -> Self {
        Self { says, constraints: says.constraints(layout) }
    }
}

/// How many.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Amount {
    Exactly { n: u8 },
    AtLeast { n: u8 },
    AtMost { n: u8 },
    None,
    All,
}

impl Amount {
    /// The test that this puts on a count out of `total`.
    fn test(self, total: u8) -> Test {
        match self {
            Self::Exactly { n } => Test::Eq { n: n.into() },
            Self::AtLeast { n } => Test::Ge { n: n.into() },
            Self::AtMost { n } => Test::Le { n: n.into() },
            Self::None => Test::Eq { n: 0 },
            Self::All => Test::Eq { n: total.into() },
        }
    }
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
    /// So many of `set` are in `state`.
    Count { set: Selector, state: State, amount: Amount },
    /// More of `a` are in `a_state` than of `b` in `b_state`, or as many.
    Compare { a: Selector, a_state: State, relation: Relation, b: Selector, b_state: State },
}

impl Statement {
    fn constraints(self, layout: &Layout) -> Vec<Constraint> {
        match self {
            Self::Count { set, state, amount } => {
                let cells = set.cells(layout);
                vec![Constraint::count(cells, state, amount.test(cells.len()))]
            }
            Self::Compare { a, a_state, relation, b, b_state } => {
                let op = if relation == Relation::More { Order::Gt } else { Order::Eq };
                vec![Constraint::Compare(Compare {
                    a: a.cells(layout),
                    a_state,
                    op,
                    b: b.cells(layout),
                    b_state,
                })]
            }
        }
    }
}
