//! The frames on their way to each socket, and the list of this node's sockets.

mod frames;
mod open_sockets;
mod subscription;

pub use frames::{CloseReason, Delivery, MAX_FOLLOWED, Outbox, Relayed, encode};
pub use open_sockets::{OpenSockets, Registration};
pub use subscription::{Subscription, Topic};
