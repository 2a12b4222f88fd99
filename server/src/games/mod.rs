//! Everything that is played: the play and room actors, their registries, and the commands that reach them.

mod actor;
mod boards;
mod caller;
pub mod play;
pub mod replay;
pub mod room;
pub mod solo;

pub use actor::{ActorState, IDLE_TIMEOUT, Registry};
#[cfg(test)]
pub use actor::{Handles, LogClock};
pub use boards::{Boards, Edition, Themes};
pub use caller::Caller;
pub use play::{PlayActor, parse_id};
#[cfg(test)]
pub use play::{Roster, SetRoster, make_move, resume};
pub use replay::moments;
#[cfg(test)]
pub use room::JoinOptions;
pub use room::{Refollow, Reload, RoomActor, parse_code};
