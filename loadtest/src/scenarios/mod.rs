//! The load scenarios that can be run against a server that is already running.

pub(crate) mod limit;
mod options;
mod runner;

pub use options::{Scenario, ScenarioOptions};
pub use runner::run;
