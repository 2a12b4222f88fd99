//! `hunchless generate`: new boards in the puzzle format.

use hunchless_engine::generator::generate;
use hunchless_engine::puzzle::PuzzleFile;
use hunchless_engine::studio::WordedPuzzle;
use hunchless_engine::{Level, Size};
use serde::Serialize;

use super::output::{Failure, print};

#[derive(clap::Args)]
pub struct Options {
    /// Width x height, each from 3 to 8
    #[arg(long, env = "HUNCHLESS_SIZE", default_value_t)]
    size: Size,
    /// From 1, the easiest, to 7
    #[arg(long, env = "HUNCHLESS_LEVEL", default_value_t)]
    level: Level,
    /// The seed of the first puzzle; each further one takes the next number [default: random]
    #[arg(long, env = "HUNCHLESS_SEED")]
    seed: Option<u64>,
    /// How many puzzles, up to a million
    #[arg(long, env = "HUNCHLESS_COUNT", default_value_t = 1, value_parser = clap::value_parser!(u64).range(..=1_000_000))]
    count: u64,
}

/// A puzzle, with what else is known about it in fields that a solver ignores.
#[derive(Serialize)]
struct Line {
    #[serde(flatten)]
    puzzle: PuzzleFile,
    effort: u16,
    #[serde(flatten)]
    worded: WordedPuzzle,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let first = options.seed.unwrap_or_else(rand::random);
    for index in 0..options.count {
        let board = generate(options.size, options.level, first.wrapping_add(index).into())?;
        if !print(&Line { puzzle: board.to_file(), effort: board.effort, worded: WordedPuzzle::of(&board) })?
        {
            break;
        }
    }
    Ok(())
}
