//! Fault injection: a cluster on loopback goes through a random schedule of faults while bots play every mode.
//!
//! `schedule` draws the faults and `inject` applies them to the `cluster`. The bots in `play` note what was
//! acknowledged in the `ledger`, which `audit` compares with the database at the end.

mod audit;
mod cluster;
mod inject;
mod ledger;
mod log;
mod play;
mod run;
mod schedule;
mod summary;

use std::path::PathBuf;

pub use run::run;
pub use summary::Summary;

#[derive(clap::Args)]
pub struct Options {
    /// The same seed gives the same schedule
    #[arg(long, env = "HUNCHLESS_SEED", default_value_t = 1)]
    seed: u64,
    /// How many faults to inject
    #[arg(long, env = "HUNCHLESS_FAULTS", default_value_t = 20)]
    faults: u16,
    /// Only these kinds of fault, with commas between [default: all]
    #[arg(long, env = "HUNCHLESS_ONLY", value_name = "KIND", value_delimiter = ',')]
    only: Vec<schedule::Kind>,
    /// Seconds after a fault's end within which everyone must play again
    #[arg(long, env = "HUNCHLESS_RECOVERY_LIMIT", value_name = "SECONDS", default_value_t = 45)]
    recovery_limit: u32,
    /// Seconds after which the schedule is cut short and the run fails [default: 120, and 15 for each fault]
    #[arg(long, env = "HUNCHLESS_TIME_LIMIT", value_name = "SECONDS")]
    time_limit: Option<u32>,
    /// Where to write every process's log [default: a temporary file, which is kept if the run fails]
    #[arg(long, env = "HUNCHLESS_LOG", value_name = "FILE")]
    log: Option<PathBuf>,
    #[command(flatten)]
    pub server_binary: crate::bench::BinaryOption,
    /// Has a debug build of the server misbehave in this way, to test the checks
    #[arg(long, hide = true)]
    defect: Option<String>,
}
