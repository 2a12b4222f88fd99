//! What operators can see and do.

mod actions;
mod overview;
mod token;

pub use actions::{close_room, flip, set_banned};
pub use overview::{NodeStats, node_stats, overview};
pub use token::OperatorToken;
