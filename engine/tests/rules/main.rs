//! The engine, tested through what it exports. One binary, to keep linking short.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod generator;
mod help;
mod meaning;
mod modes;
mod mystery;
mod names;
mod play;
mod published;
mod ranking;
mod room;
mod sat;
mod solver;

use std::io::Write;

use hunchless_engine::generator::generate;
use hunchless_engine::{Board, Cell, Level};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// A file of outside data, from the folder that `variable` names. Without one, the test says that it is skipped.
fn outside_data(variable: &str, file: &str) -> Option<String> {
    let folder = std::env::var_os(variable);
    if folder.is_none() {
        // Straight to the stream, which the test harness does not capture.
        std::io::stderr().write_all(format!("skipped: {variable} is not set\n").as_bytes()).unwrap();
    }
    Some(std::fs::read_to_string(std::path::Path::new(&folder?).join(file)).unwrap())
}

fn cell(index: i64) -> Cell {
    index.try_into().unwrap()
}

fn board(size: &str, level: i64, seed: u64) -> Board {
    generate(size.parse().unwrap(), Level::try_from(level).unwrap(), seed.into()).unwrap()
}
