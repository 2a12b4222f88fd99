//! Boards' links, and the entries in their tables.

pub mod entries;
mod link;
pub mod owning;

pub use entries::{Entrant, Entry, EntryDenial};
pub use link::{Link, MAX_LINKS, Visit};
pub use owning::{LinkDenial, LinkedBoard, NewLink, Replacement};
