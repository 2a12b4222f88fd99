//! The `hunchless-loadtest` binary.

use std::process::ExitCode;

use clap::Parser;

/// Plays co-op rooms to the end on a running server, and checks that every move reaches every member.
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    plan: hunchless_loadtest::Plan,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> ExitCode {
    match hunchless_loadtest::run(&Arguments::parse().plan).await {
        Ok(report) => {
            println!("{report}");
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("hunchless-loadtest: {error}");
            ExitCode::FAILURE
        }
    }
}
