//! What play actors and room actors have in common: a shell, a log, followers, and a registry.

mod actor;
mod audience;
mod gate;
mod journal;
mod log_clock;
mod registry;
mod vitals;

pub use actor::{Answers, Live};
pub use audience::{Audience, Follower, Scope, Stage, Versions};
pub use gate::Priority;
pub use journal::{Journal, Logged};
pub use log_clock::Anchor;
#[cfg(test)]
pub use log_clock::LogClock;
pub use registry::{IDLE, Registry};
pub use vitals::Summary;
