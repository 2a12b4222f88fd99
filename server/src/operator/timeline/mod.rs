//! The logs of a room and its plays, in words.

mod rounds;
mod wording;

pub use rounds::{play_timeline, room_timeline};
