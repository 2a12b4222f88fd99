//! Decides what the clues force. The solver is given what a player sees, and never the solution.
//!
//! A square is *forced* when it has the same state in every world that fits the known squares and
//! the rules. Every function here returns the right answer or an error.

mod budget;
mod query;
mod rule;
mod search;
mod status;
mod sum;
pub mod walk;

pub use budget::{Budget, OutOfBudget};
pub use query::{SolveError, forced, forced_within, forces, in_question, world};
pub use rule::Rule;
