//! The room actor: the engine's room, the people behind its seats, and the plays of its round.
//!
//! `messages.rs` lists everything that it can be asked. The room alone decides who may see or move in its plays. It
//! waits for its plays, and they never wait for it, so the two cannot deadlock.

mod aliases;
mod broadcast;
mod chat;
mod class;
mod inspection;
mod join;
mod load;
mod messages;
mod orders;
mod outages;
mod people;
mod plays;
mod public;
mod readable;
mod reconcile;
mod reload;
mod replay;
mod rounds;
mod schedule;
mod sightings;
mod state;
mod updates;
mod view;

pub use aliases::alias_language;
pub use inspection::{logged_state, play_progress, round_title};
pub use load::fold_room;
pub use messages::{
    BoardOrder, Disconnected, FollowPlay, GiveOrder, Inspect, Join, JoinOptions, Readiness, Refollow, Reload,
    RequestRoster, StartRound, Unfollow,
};
pub use readable::readable_lines;
pub use replay::{InsidersView, check_replay, read_as_insider};
pub use state::RoomActor;
