//! Carries a websocket's frames between its connection and its actor, and holds no buffer while idle.
//! It knows nothing of the games, so the benchmark's bare relay is built on it too.

mod pump;
mod queue;
mod reading;
mod tcp;
pub mod upgrade;
mod writing;

pub use pump::{SocketActor, Successor, start};
pub use queue::Queue;
pub use reading::Input;
