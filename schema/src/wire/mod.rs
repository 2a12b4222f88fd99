//! Everything that crosses the wire. The client's types and the JSON Schema are generated from these.

mod account;
mod calendar;
mod class;
mod command;
mod http;
mod league;
mod link;
mod message;
mod mystery;
mod operator;
mod play;
mod refusal;
mod replay;
mod results;
mod room;
mod room_routes;
mod status;

pub use account::*;
pub use calendar::*;
pub use class::*;
pub use command::*;
pub use http::*;
pub use league::*;
pub use link::*;
pub use message::*;
pub use mystery::*;
pub use operator::*;
pub use play::*;
pub use refusal::*;
pub use replay::*;
pub use results::*;
pub use room::*;
pub use room_routes::*;
pub use status::*;
