//! The engine, tested through what it exports. One binary, to keep linking short.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod flag_hints;
mod generator;
mod help;
mod meaning;
mod modes;
mod mystery;
mod names;
mod pacing;
mod play;
mod published;
mod ranking;
mod review;
mod room;
mod runs;
mod sat;
mod solver;
mod split;
mod studio;

use hunchless_engine::generator::generate;
use hunchless_engine::{Board, Cell, Level};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

/// Reads a file from the folder that the environment `variable` names. A test that calls this is marked
/// `#[ignore]`, and its name contains the variable's in lower case, so that one filter selects its group.
fn outside_data(variable: &str, file: &str) -> String {
    let Some(folder) = std::env::var_os(variable) else {
        panic!("this test needs outside data: set {variable} to the folder that holds {file}");
    };
    let path = std::path::Path::new(&folder).join(file);
    std::fs::read_to_string(&path)
        .unwrap_or_else(|cause| panic!("cannot read {} (from {variable}): {cause}", path.display()))
}

fn cell(index: i64) -> Cell {
    index.try_into().unwrap()
}

fn board(size: &str, level: i64, seed: u64) -> Board {
    generate(size.parse().unwrap(), Level::try_from(level).unwrap(), seed.into()).unwrap()
}
