//! The commands that start their own servers.

use std::os::unix::process::CommandExt;
use std::time::{Duration, Instant};

use hunchless_loadtest::Error;
use hunchless_loadtest::bench::compare::{self, Comparison};
use hunchless_loadtest::bench::targets::{self, Target};
use hunchless_loadtest::bench::{Checkout, Cores, Origin, relay};
use hunchless_loadtest::report::Report;

use crate::drive;

#[derive(clap::Subcommand)]
pub enum Command {
    /// In a checkout: measure Hunchless against Colyseus and a bare relay, each on one core
    Compare {
        #[command(flatten)]
        options: compare::Options,
        #[command(flatten)]
        origin: Origin,
    },
    /// In a checkout: run the scenarios behind the manual's figures, with the server on one core
    Targets {
        /// Only these [default: all]
        #[arg(ignore_case = true)]
        only: Vec<Target>,
        #[command(flatten)]
        origin: Origin,
    },
    #[command(hide = true)]
    Relay { port: u16 },
}

/// Unoptimised bots, and their relay, would be all that was measured. So a debug build hands over to a
/// release build, unless it is only asked to try a given binary.
fn prepare(origin: &Origin, deadline: Option<Instant>) -> Result<(Checkout, Cores), Error> {
    if cfg!(debug_assertions) && !origin.is_given() {
        let mut optimised = std::process::Command::new(Checkout::build("hunchless-loadtest")?);
        if let Some(deadline) = deadline {
            let left = deadline.saturating_duration_since(Instant::now()).as_secs().max(1);
            optimised.env("HUNCHLESS_TIME_LIMIT", left.to_string());
        }
        return Err(optimised.args(std::env::args_os().skip(1)).exec().into());
    }
    // The servers inherit this.
    rlimit::increase_nofile_limit(u64::MAX)?;
    Ok((Checkout::prepare(origin)?, Cores::choose()?))
}

pub fn run(command: Command) -> Result<Report, Error> {
    match command {
        Command::Compare { options, origin } => {
            let deadline = Instant::now() + Duration::from_secs(options.time_limit);
            let (checkout, cores) = prepare(&origin, Some(deadline))?;
            let comparison = Comparison::prepare(&options, &checkout)?;
            cores.pin_bots()?;
            drive(async |bar| comparison.run(cores, deadline, &bar).await)
        }
        Command::Targets { only, origin } => {
            let (checkout, cores) = prepare(&origin, None)?;
            cores.pin_bots()?;
            drive(async |bar| targets::run(&only, &checkout, cores, &bar).await)
        }
        Command::Relay { port } => {
            relay::serve(port)?;
            Err(Error::Setup("the relay was stopped".into()))
        }
    }
}
