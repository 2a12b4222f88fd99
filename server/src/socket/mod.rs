//! One player's websocket: decoding its commands, and sending each to the node that decides it.

mod actor;
mod client;
mod decode;
mod dispatch;
mod fragments;
mod room_codes;

pub use actor::accept;
pub use client::admit;
#[cfg(test)]
pub use dispatch::dispatch;
