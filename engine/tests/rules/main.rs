//! The engine, tested through what it exports. One binary, to keep linking short.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod generator;
mod help;
mod meaning;
mod modes;
mod play;
mod published;
mod room;
mod sat;
mod solver;

use hunchless_engine::generator::generate;
use hunchless_engine::{Board, Cell, Level};
use proptest::test_runner::{Config, RngSeed};

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn cell(index: i64) -> Cell {
    index.try_into().unwrap()
}

fn board(size: &str, level: i64, seed: u64) -> Board {
    generate(size.parse().unwrap(), Level::try_from(level).unwrap(), seed.into()).unwrap()
}
