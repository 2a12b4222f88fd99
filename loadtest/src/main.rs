//! The `hunchless-loadtest` binary.

use std::fs::File;
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, Subcommand};
use hunchless_loadtest::Error;
use hunchless_loadtest::report::Report;
use hunchless_loadtest::scenarios::{self, Plan, Scenario};
use indicatif::{ProgressBar, ProgressStyle};
#[cfg(not(unix))]
use tokio::signal::ctrl_c as interruption;

/// The server's, since the relay runs in this binary.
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
    Steady(Plan),
    /// Find the highest rate at which 99 moves in 100 reach everyone within 50 ms
    Ramp(Plan),
    /// Have everyone connect and start the daily at once
    Midnight(Plan),
    /// Play in one room before a thousand spectators
    Spectators(Plan),
    /// Cut every socket in mid-play, and have everyone come back at once
    Reconnect(Plan),
    /// Play beside spectators who never read
    Stalled(Plan),
    /// Find the limit, offer twice as much, and then see whether the server recovers
    Overload(Plan),
    /// Keep replacing players and rooms, to see whether memory stays flat
    Churn(Plan),
    #[cfg(target_os = "linux")]
    #[command(flatten)]
    Bench(benchmarks::Command),
}

/// A run that is stopped must still end the servers that it started.
#[cfg(unix)]
async fn interruption() -> std::io::Result<()> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut hang_up) = (signal(SignalKind::terminate())?, signal(SignalKind::hangup())?);
    tokio::select! {
        _ = terminate.recv() => Ok(()),
        _ = hang_up.recv() => Ok(()),
        interrupted = tokio::signal::ctrl_c() => interrupted,
    }
}

/// Does `work` on as many threads as there are cores to use, unless it is interrupted.
fn drive(work: impl AsyncFnOnce(ProgressBar) -> Result<Report, Error>) -> Result<Report, Error> {
    let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len} {msg}");
    let bar = ProgressBar::new(0).with_style(style.expect("the template is well formed"));
    let mut runtime = match std::thread::available_parallelism()?.get() {
        1 => tokio::runtime::Builder::new_current_thread(),
        _ => tokio::runtime::Builder::new_multi_thread(),
    };
    let runtime = runtime.enable_all().build()?;
    let outcome = runtime.block_on(async {
        tokio::select! {
            outcome = work(bar.clone()) => outcome,
            _ = interruption() => Err(Error::Setup("the run was interrupted".into())),
        }
    });
    // A request to a silent server must not hold up the end.
    runtime.shutdown_background();
    bar.finish_and_clear();
    outcome
}

fn run(Arguments { command, json, html }: Arguments) -> Result<(), Error> {
    // Before the run, so that none is wasted on a page that cannot be written.
    let create = |path: PathBuf| {
        File::create(&path).map_err(|cause| Error::Setup(format!("cannot write {}: {cause}", path.display())))
    };
    let page = html.map(create).transpose()?;
    let play = |scenario, plan| drive(async |bar| scenarios::run(scenario, &plan, bar).await);
    let report = match command {
        Command::Steady(plan) => play(Scenario::Steady, plan),
        Command::Ramp(plan) => play(Scenario::Ramp, plan),
        Command::Midnight(plan) => play(Scenario::Midnight, plan),
        Command::Spectators(plan) => play(Scenario::Spectators, plan),
        Command::Reconnect(plan) => play(Scenario::Reconnect, plan),
        Command::Stalled(plan) => play(Scenario::Stalled, plan),
        Command::Overload(plan) => play(Scenario::Overload, plan),
        Command::Churn(plan) => play(Scenario::Churn, plan),
        #[cfg(target_os = "linux")]
        Command::Bench(command) => benchmarks::run(command),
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

#[cfg(target_os = "linux")]
mod benchmarks;
