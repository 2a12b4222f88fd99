//! The room actor's state: the engine's room, the people behind its seats, and the plays of its round.
//!
//! The room alone decides who may see or move in its plays. A room waits for its plays, and a play
//! never waits for its room, so the two cannot deadlock.

mod join;
mod orders;
mod plays;
mod reconcile;
mod reload;
mod rounds;
mod state;
mod updates;
mod view;

pub use join::{JoinOptions, Refollow, create, join, parse_code};
pub use orders::order;
pub use plays::{FollowPlay, RequestRoster, check_replay, report};
pub use reconcile::notify_disconnect;
pub use reload::Reload;
pub use rounds::start_round;
pub use state::RoomActor;
