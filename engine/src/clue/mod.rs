//! Clues: statements that a client can word, and the constraints that they come down to.

mod meaning;
mod selector;
mod statement;

pub use selector::{Family, Layout, Selector, Tag};
use serde::{Deserialize, Serialize};
pub use statement::{Amount, Form, Relation, Statement};

use crate::Constraint;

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
        Self { says, constraints: meaning::constraints(says, layout) }
    }

    pub fn meaning(&self) -> &[Constraint] {
        &self.constraints
    }
}
