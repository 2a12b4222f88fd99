//! Reports with their evidence, and what operators read about players.

mod filing;
mod players;
mod queue;
pub mod retention;
mod search;

pub use filing::{Evidence, EvidenceLine, Filing};
pub use queue::ReportScope;
