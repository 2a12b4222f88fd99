//! What operators can see and do.

mod actions;
mod exposition;
mod overview;
mod service;
mod token;

pub use actions::{close_room, flip, set_banned};
pub use exposition::exposition;
pub use overview::{node_stats, overview};
pub use service::Operator;
pub use token::OperatorToken;
