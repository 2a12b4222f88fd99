//! Boards that have a link: making and changing one, opening it, and its ghosts and results.

mod making;
mod opening;
mod results;

pub use opening::{design_of, summary_of};
