//! Clues: statements that a client can word, and the constraints that they come down to.

mod meaning;
mod selector;
mod statement;

pub use selector::{Family, Layout, Selector, Tag};
use serde::{Deserialize, Serialize};
pub use statement::{Amount, Form, Relation, Statement};

use crate::Constraint;

/// A statement and the constraints that define its meaning. The constraints are sent and stored with the
/// statement, so a client can solve with a statement that it cannot word, and a stored board keeps its
/// meaning in later releases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Clue {
    pub says: Statement,
    /// The meaning of the statement: all of these constraints hold.
    pub constraints: Vec<Constraint>,
}

impl Clue {
    pub fn new(says: Statement, layout: &Layout) -> Self {
        Self { says, constraints: meaning::constraints(says, layout) }
    }

    pub fn meaning(&self) -> &[Constraint] {
        &self.constraints
    }
}
