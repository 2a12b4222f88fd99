//! The play actor: one attempt at one board or riddle. It judges each move with the engine, commits it, and only
//! then tells its followers.
//!
//! `messages.rs` lists everything that it can be asked. It knows nothing of rooms but the roster and the callback
//! that a room gives it, so a play can never wait for its room.

mod backlog;
mod commit;
mod deduction;
mod followers;
mod frames;
mod load;
mod messages;
mod moves;
mod mystery;
mod retained;
mod roster;
mod state;
mod stored;
mod view;

pub use messages::{Move, ReadProgress, Resume, SetRoster, Subscribe, Unsubscribe};
pub use roster::{PlayStatus, ProgressCallback, Roster};
pub use state::PlayActor;
pub use stored::StoredPlay;
