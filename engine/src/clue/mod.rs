//! Clues: statements that a client can put into words, and the constraints that they translate to.

mod meaning;
mod selector;
mod statement;
mod wordable;

pub use meaning::Clue;
pub use selector::{Family, Layout, Selector, Tag};
pub use statement::{Amount, Form, Relation, Statement};
