//! The `hunchless-loadtest` binary.

#[cfg(target_os = "linux")]
mod benchmarks;
mod runtime;

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hunchless_loadtest::Error;
use hunchless_loadtest::scenarios::{self, Scenario, ScenarioOptions};
use runtime::drive;

/// The same allocator as the server's, because the relay runs in this binary.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Bots that play real games on your own Hunchless server. They make moves on a schedule, time each until
/// its last viewer has it, and fail the run if one is lost, repeated or out of order.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    /// Print the report as one line of JSON
    #[arg(long, env = "HUNCHLESS_JSON", global = true, value_parser = clap::builder::BoolishValueParser::new())]
    json: bool,
    /// Also write the report as a page with plots
    #[arg(long, env = "HUNCHLESS_HTML", value_name = "FILE", global = true)]
    html: Option<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Play every game at an even rate
    Steady(ScenarioOptions),
    /// Find the highest rate at which 99 moves in 100 reach everyone within 50 ms
    Ramp(ScenarioOptions),
    /// Have everyone connect and start the daily at once
    Midnight(ScenarioOptions),
    /// Play in one room before a thousand spectators
    Spectators(ScenarioOptions),
    /// Cut every socket in mid-play, and have everyone come back at once
    Reconnect(ScenarioOptions),
    /// Play beside spectators who never read
    Stalled(ScenarioOptions),
    /// Find the limit, offer twice as much, and then see whether the server recovers
    Overload(ScenarioOptions),
    /// Keep replacing players and rooms, to see whether memory stays flat
    Churn(ScenarioOptions),
    #[cfg(target_os = "linux")]
    #[command(flatten)]
    Bench(benchmarks::Command),
    /// In a checkout: play on three nodes through random faults, and check that nothing acknowledged is lost
    #[cfg(target_os = "linux")]
    Chaos(hunchless_loadtest::chaos::Options),
}

fn run(Arguments { command, json, html }: Arguments) -> Result<(), Error> {
    // Create the file first, so that an unwritable path fails before the run and not after it.
    let create = |path: PathBuf| {
        File::create(&path).map_err(|cause| Error::Setup(format!("cannot write {}: {cause}", path.display())))
    };
    let page = html.map(create).transpose()?;
    let play = |scenario, options| drive(async |bar| scenarios::run(scenario, &options, bar).await);
    let report = match command {
        Command::Steady(options) => play(Scenario::Steady, options),
        Command::Ramp(options) => play(Scenario::Ramp, options),
        Command::Midnight(options) => play(Scenario::Midnight, options),
        Command::Spectators(options) => play(Scenario::Spectators, options),
        Command::Reconnect(options) => play(Scenario::Reconnect, options),
        Command::Stalled(options) => play(Scenario::Stalled, options),
        Command::Overload(options) => play(Scenario::Overload, options),
        Command::Churn(options) => play(Scenario::Churn, options),
        #[cfg(target_os = "linux")]
        Command::Bench(command) => benchmarks::run(command),
        #[cfg(target_os = "linux")]
        Command::Chaos(options) => return benchmarks::chaos(&options, json, page.is_some()),
    }?;
    if let Some(mut page) = page {
        page.write_all(report.page().as_bytes())?;
    }
    let text = if json { report.json().to_string() } else { report.to_string() };
    Ok(writeln!(std::io::stdout(), "{text}")?)
}

fn main() -> ExitCode {
    match run(Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("hunchless-loadtest: {error}");
            ExitCode::FAILURE
        }
    }
}
