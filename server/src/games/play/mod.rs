//! The play actor's state: it judges each move with the engine, commits it, and only then tells.

mod access;
mod deduction;
mod mystery;
mod roster;
mod state;
mod stored;
mod view;

pub use access::{Subscribe, make_move, resume};
pub use roster::{PlayStatus, Roster, SetRoster, Unsubscribe};
pub use state::{PlayActor, parse_id};
pub use stored::StoredPlay;
