//! Rooms: a group of players and the rounds that they play, as an event-sourced state machine like a play.
//! `Room` says how to drive one.
//!
//! `decide` judges a member's command, `tick` says what the passing of time calls for, and `apply`
//! folds an event in. Who is connected is not part of the state: it comes in as an `Attendance`.

mod attendance;
mod chat;
mod command;
mod decide;
mod door;
mod event;
mod member;
mod merge;
mod names;
mod pause;
mod permissions;
mod placing;
mod plan;
mod rate_limit;
mod refusal;
mod round;
mod scoring;
mod setup;
mod state;
mod tick;

pub use attendance::{Attendance, Participation, Presence};
pub use chat::ChatText;
pub use command::Command;
pub use event::Event;
pub use member::{Member, Role};
pub use names::Names;
pub use pause::Outage;
pub use placing::{Ending, Placing};
pub use plan::{Plan, Plays, Source};
pub use refusal::Refusal;
pub use round::Round;
pub use setup::{COUNTDOWN_MS, Capacity, Game, Mode, Settings, Setup, TimeLimit};
pub use state::{MAX_EVENTS, MAX_MEMBERS, MAX_WAITING, Room};
