//! Everything that is played: the play and room actors, their registries, and the commands that reach them.

mod actor;
mod boards;
mod caller;
mod commands;
mod context;
mod following;
mod inspection;
mod links;
mod matchmaking;
mod moves;
mod play;
mod refusals;
mod replay;
mod reports;
mod review;
mod room;
mod room_results;
mod rooms;
mod round_boards;
mod runs;
mod service;
mod solo;

#[cfg(test)]
pub use actor::{Handles, LogClock};
pub use boards::{Boards, Edition, puzzle_files};
pub use caller::Caller;
pub use context::GameContext;
pub use following::Following;
pub use inspection::LiveRoom;
pub use links::{design_of, summary_of};
#[cfg(test)]
pub use play::{PlayActor, Roster, SetRoster};
pub use replay::moments;
#[cfg(test)]
pub use room::{JoinOptions, RoomActor};
pub use room::{fold_room, logged_state, round_title};
pub use room_results::Readers;
pub use service::{Games, parse_play_id, parse_room_code, room_named_by};
