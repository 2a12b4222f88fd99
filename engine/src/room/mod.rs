//! Rooms: a group of players and the rounds that they play, as an event-sourced state machine like a play.
//! `Room` says how to drive one.
//!
//! `decide` judges a member's command, `tick` says what the passing of time calls for, and `apply`
//! folds an event in. Who is connected is not part of the state: it comes in as an `Attendance`.

mod attendance;
mod awards;
mod chat;
mod command;
mod decide;
mod door;
mod event;
mod format;
mod hands;
mod match_table;
mod matches;
mod member;
mod merge;
mod names;
mod pacer;
mod pause;
mod permissions;
mod placing;
mod plan;
mod playlist;
mod plays;
mod public;
mod rate_limit;
mod reaction;
mod refusal;
mod round;
mod scoring;
mod setup;
mod state;
mod team;
mod tick;

pub use attendance::{Attendance, Participation, Presence};
pub use awards::{Award, AwardKind};
pub use chat::ChatText;
pub use command::Command;
pub use event::Event;
pub use format::{COUNTDOWN_MS, Format, Game, Mode, TeamCount, TeamId};
pub use match_table::MatchStanding;
pub use matches::Match;
pub use member::{Member, Role};
pub use names::Names;
pub use pacer::{LANES, Pacer, PacerKind};
pub use pause::Outage;
pub use placing::{Ending, Placing, RoundResult};
pub use plan::{Plan, Source};
pub use playlist::{Playlist, RoundSpec};
pub use plays::{Plays, Team};
pub use public::BREAK_MS;
pub use reaction::{AvatarId, Reaction};
pub use refusal::Refusal;
pub use round::Round;
pub use scoring::TeamProgress;
pub use setup::{Capacity, Preset, Settings, Setup, TimeLimit};
pub use state::{MAX_EVENTS, MAX_MEMBERS, MAX_WAITING, Room};
