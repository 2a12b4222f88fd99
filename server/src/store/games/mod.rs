//! Rooms, plays and boards, their event logs, and the rows that are committed with events.

pub mod append;
mod boards;
mod chat;
pub mod draws;
mod events;
mod extra_writes;
pub mod log_state;
pub mod members;
mod plays;
mod results;
mod rooms;

pub use append::Append;
pub use boards::{BoardId, Deal, StoredBoard};
pub use chat::ChatEntry;
pub use draws::Draw;
pub use events::{Entry, IdempotencyKey};
pub use extra_writes::ExtraWrite;
pub use members::Member;
pub use plays::{NewPlay, Parent, PlaySetup};
pub use rooms::StoredRoom;
