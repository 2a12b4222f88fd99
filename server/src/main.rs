//! The `hunchless` binary: the server, and the commands that work on puzzles.

mod accounts;
mod admission;
mod app;
mod backups;
mod cli;
mod cluster;
mod games;
mod http;
mod mail;
mod operator;
mod outbox;
mod ownership;
mod runtime;
mod socket;
mod store;
#[cfg(test)]
mod tests;

use std::process::ExitCode;

use clap::{Parser, Subcommand};
use cli::{arguments, backup, check, copy, generate, mystery, serve, solve, switch};

/// Much is allocated on one thread and freed on another, which this is made for.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A realtime multiplayer server for deduction games. With no command, it serves.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    serve: serve::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the games
    Serve(Box<serve::Options>),
    /// Try the settings of `serve` without serving, and say what to do about each
    Check(Box<check::Options>),
    /// Solve a puzzle file without guessing, and print its waves
    Solve(solve::Options),
    /// Print new puzzles, one a line
    Generate(generate::Options),
    /// Turn a part of the game, or the notice, on or off while the server runs
    Switch(switch::Options),
    /// Back a SQLite database up, also while the server runs
    Backup(backup::Options),
    /// Copy everything between SQLite and Postgres, into an empty database
    Copy(copy::Options),
    /// Look into the hints and names of Mystery
    #[command(subcommand)]
    Mystery(mystery::Command),
}

fn main() -> ExitCode {
    let arguments = arguments::parse::<Arguments>();
    let outcome = match arguments.command.unwrap_or(Command::Serve(arguments.serve.into())) {
        Command::Serve(options) => serve::run(*options),
        Command::Check(options) => check::run(&options),
        Command::Switch(options) => switch::run(&options),
        Command::Mystery(command) => mystery::run(&command),
        Command::Backup(options) => backup::run(&options),
        Command::Copy(options) => copy::run(&options),
        Command::Solve(options) => solve::run(&options),
        Command::Generate(options) => generate::run(&options),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => {
            eprintln!("hunchless: {}", failure.to_string().split_whitespace().collect::<Vec<_>>().join(" "));
            ExitCode::FAILURE
        }
    }
}
