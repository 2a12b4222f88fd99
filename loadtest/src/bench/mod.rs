//! Benchmarks that start their own servers from a checkout, with the server on one core and the bots on another.

mod boards;
mod checkout;
pub mod compare;
mod contender;
mod cores;
pub mod relay;
mod service;
pub mod targets;

pub use checkout::{Checkout, Origin};
pub use cores::Cores;
