//! Everything that crosses the wire. The client's types and the JSON Schema are generated from these.

mod calendar;
mod command;
mod http;
mod message;
mod play;
mod refusal;
mod replay;
mod room;

pub use calendar::*;
pub use command::*;
pub use http::*;
pub use message::*;
pub use play::*;
pub use refusal::*;
pub use replay::*;
pub use room::*;
