//! The commands that start their own servers.

use std::io::Write;
use std::os::unix::process::CommandExt;
use std::time::{Duration, Instant};

use hunchless_loadtest::Error;
use hunchless_loadtest::bench::compare::{self, Comparison};
use hunchless_loadtest::bench::targets::{self, Target};
use hunchless_loadtest::bench::{BinaryOption, Checkout, Cores, relay, stock_relay};
use hunchless_loadtest::chaos;
use hunchless_loadtest::report::Report;

use crate::runtime::drive;

#[derive(clap::Subcommand)]
pub enum Command {
    /// In a checkout: measure Hunchless against Colyseus and two relays, each on one core
    Compare {
        #[command(flatten)]
        options: compare::Options,
        #[command(flatten)]
        server_binary: BinaryOption,
    },
    /// In a checkout: run the scenarios behind the manual's figures, with the server on one core
    Targets {
        /// Only these [default: all]
        #[arg(ignore_case = true)]
        only: Vec<Target>,
        #[command(flatten)]
        server_binary: BinaryOption,
    },
    #[command(hide = true)]
    Relay {
        port: u16,
        #[arg(long)]
        stock: bool,
    },
}

/// Builds the server and chooses the cores. Unoptimised bots and relay would be the bottleneck, so a debug
/// build first replaces itself with a release build, unless `--binary` is given.
fn prepare(server_binary: &BinaryOption, deadline: Option<Instant>) -> Result<(Checkout, Cores), Error> {
    if cfg!(debug_assertions) && !server_binary.is_given() {
        let mut optimised = std::process::Command::new(Checkout::build("hunchless-loadtest")?);
        if let Some(deadline) = deadline {
            let left = deadline.saturating_duration_since(Instant::now()).as_secs().max(1);
            optimised.env("HUNCHLESS_TIME_LIMIT", left.to_string());
        }
        return Err(optimised.args(std::env::args_os().skip(1)).exec().into());
    }
    // The servers inherit this limit on open files.
    rlimit::increase_nofile_limit(u64::MAX)?;
    Ok((Checkout::prepare(server_binary)?, Cores::choose()?))
}

pub fn run(command: Command) -> Result<Report, Error> {
    match command {
        Command::Compare { options, server_binary } => {
            let deadline = Instant::now() + Duration::from_secs(options.time_limit);
            let (checkout, cores) = prepare(&server_binary, Some(deadline))?;
            let comparison = Comparison::prepare(&options, &checkout)?;
            cores.pin_bots()?;
            drive(async |bar| comparison.run(cores, deadline, &bar).await)
        }
        Command::Targets { only, server_binary } => {
            let (checkout, cores) = prepare(&server_binary, None)?;
            cores.pin_bots()?;
            drive(async |bar| targets::run(&only, &checkout, cores, &bar).await)
        }
        Command::Relay { port, stock } => {
            let serve = if stock { stock_relay::serve } else { relay::serve };
            serve(port)?;
            Err(Error::Setup("the relay was stopped".into()))
        }
    }
}

/// Unlike the other commands, this prints its figures even if a check has failed.
pub fn chaos(options: &chaos::Options, json: bool, html: bool) -> Result<(), Error> {
    if html {
        return Err(Error::Setup("chaos has no page to write; leave out --html".into()));
    }
    let checkout = Checkout::prepare(&options.server_binary)?;
    let summary = drive(async |_| chaos::run(options, &checkout).await)?;
    let text = if json { serde_json::json!(summary).to_string() } else { summary.to_string() };
    writeln!(std::io::stdout(), "{text}")?;
    summary.verdict()
}
