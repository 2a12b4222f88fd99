//! The bots: their connections, the parties that they play in, and the checks on what they receive.

mod chat;
pub(crate) mod codec;
mod connector;
mod delivery;
mod format;
mod party;
mod playing;
pub(crate) mod reasoning;
mod receive;
mod sockets;

pub use codec::Codec;
pub use connector::Connector;
pub use format::{Format, PartySpec};
pub use party::Party;
pub use playing::{Conduct, Schedule};
