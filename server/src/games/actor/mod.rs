//! What play actors and room actors have in common: a shell, a journal, followers, and a registry.

mod audience;
mod gate;
mod journal;
mod log_clock;
mod registry;
mod shell;
mod slot;
mod stats;

pub use audience::{Audience, Follower, Scope, Stage, Versions};
pub use gate::Priority;
pub use journal::{Journal, LogEvent};
pub use log_clock::Anchor;
#[cfg(test)]
pub use log_clock::LogClock;
pub use registry::{ActorRef, Load, Registry};
pub use shell::{ActorState, Handles};
pub use stats::ActorSummary;
