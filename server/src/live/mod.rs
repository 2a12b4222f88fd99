//! What play actors and room actors have in common: a shell, a log, followers, and a registry.

mod actor;
mod audience;
mod journal;
mod registry;
mod vitals;

pub use actor::{Answers, Live};
pub use audience::{Audience, Follower, Stage};
pub use journal::{Journal, Logged};
pub use registry::{IDLE, Registry};
pub use vitals::Summary;
