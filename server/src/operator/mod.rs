//! What operators can see and do.

mod actions;
mod activity;
mod exposition;
mod overview;
mod players;
mod room_file;
mod service;
mod timeline;
mod token;

pub use actions::{
    audit_log, clear_chat, close_room, flip, rename, resolve, set_banned, withdraw_board, withdraw_boards,
};
pub use activity::{activity, store_past_days};
pub use exposition::exposition;
pub use overview::{node_stats, overview};
pub use players::{bans, find_players, player_file, reports};
pub use room_file::room_file;
pub use service::Operator;
pub use timeline::{play_timeline, room_timeline};
pub use token::OperatorToken;
