//! Benchmarks that start their own servers from a checkout, with the server on one core and the bots on another.

mod boards;
mod checkout;
pub mod compare;
mod cores;
pub mod link;
pub mod relay;
mod servers;
mod service;
pub mod stock_relay;
mod summary;
pub mod targets;
mod workload;

pub use checkout::{BinaryOption, Checkout};
pub use cores::Cores;
