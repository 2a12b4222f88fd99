//! Rooms, plays and boards, their event logs, and the rows that are committed with events.

mod activity;
mod append;
pub mod boards;
mod chat;
pub mod draws;
mod event_writer;
mod events;
mod extra_writes;
mod fenced_insert;
mod fencing;
pub mod log_state;
pub mod members;
mod parent;
pub mod plays;
mod public_rooms;
mod public_runs;
pub mod results;
mod rooms;
pub mod sightings;

pub use boards::{BoardId, Deal, StoredBoard};
pub use chat::{ChatEntry, SaidLine};
pub use draws::Draw;
pub use event_writer::EventWriter;
pub use events::{IdempotencyKey, StoredEvent};
pub use extra_writes::ExtraWrite;
pub use members::Member;
pub use parent::Parent;
pub use plays::{NewDeal, NewPlay, PlaySetup, RankedUntil};
pub use public_rooms::Listing;
pub use rooms::StoredRoom;
