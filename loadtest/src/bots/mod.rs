//! Players, from the bytes on their sockets up to the parties that they play in.

mod dialect;
mod format;
mod hearing;
mod ledger;
mod party;
mod playing;
mod reasoning;
mod venue;

pub use dialect::Dialect;
pub use format::{Format, Lineup};
pub use party::Party;
pub use playing::Pace;
pub use venue::Venue;
