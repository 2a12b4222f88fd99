//! The frames on their way to each socket, and the list of this node's sockets.

mod frames;
mod open_sockets;

pub use frames::{CloseReason, MAX_FOLLOWED, Outbox, Subscription, Topic, encode};
pub use open_sockets::{OpenSockets, Registration};
