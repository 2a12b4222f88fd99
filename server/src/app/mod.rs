//! Builds the parts of a running server, runs their periodic jobs, and shuts them down.
//!
//! Only the layers above this one may name [`App`]. A part is given the other parts that it reads.

mod jobs;
mod parts;
mod shutdown;

pub use jobs::start_jobs;
pub use parts::App;
pub use shutdown::{drain, stop_request};
