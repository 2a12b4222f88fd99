//! Builds the parts of a running server, runs their periodic jobs, and shuts them down.
//!
//! Only the layers above this one may name [`App`]. A part is given the other parts that it reads.

pub mod jobs;
mod parts;

pub use jobs::repeat;
pub use parts::{App, Settings};
