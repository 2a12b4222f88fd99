//! Plays: the commands, events and `Rules` trait that all games share, and `Play`, the deduction game.
//!
//! Every play is an event-sourced state machine. `decide` validates a command and returns events without
//! changing state, and `apply` updates the state from an event without validating it. Live play and recovery
//! from the log both go through `apply`.

mod command;
mod deduction;
mod event;
mod options;
mod progress;
mod refusal;
mod rules;

pub use command::Command;
pub use deduction::{HINT_STEPS, MAX_MISTAKES, Play};
pub use event::Event;
pub use options::{Hand, PlayOptions};
pub use progress::{Contribution, Outcome, Progress};
pub use refusal::Refusal;
pub use rules::Rules;
