//! `hunchless solve`: checks puzzle files and prints how far their clues lead.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use hunchless_engine::puzzle::Waves;
use hunchless_engine::solver::Budget;
use serde_json::Value;

use super::output::{Failure, print};
use crate::games::puzzle_files;

const MAX_MEBIBYTES: u64 = 32;

#[derive(clap::Args)]
pub struct Options {
    /// A file of one or more puzzles, up to 32 MiB, or - for standard input
    file: PathBuf,
}

pub fn run(options: &Options) -> Result<(), Failure> {
    let name =
        if options.file == Path::new("-") { "standard input".into() } else { options.file.to_string_lossy() };
    let bytes = read(&options.file).map_err(|cause| format!("cannot read {name}: {cause}"))?;
    let puzzles = puzzle_files::split(&bytes).map_err(|cause| format!("{name} is not JSON: {cause}"))?;
    if puzzles.is_empty() {
        return Err(format!("{name} is empty").into());
    }
    for (index, puzzle) in puzzles.iter().enumerate() {
        let place =
            if puzzles.len() > 1 { format!("{name}, puzzle {}", index + 1) } else { name.to_string() };
        if !print(&solve(puzzle).map_err(|cause| format!("{place}: {cause}"))?)? {
            break;
        }
    }
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(std::io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    let limit = MAX_MEBIBYTES << 20;
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(format!("it is larger than {MAX_MEBIBYTES} MiB").into());
    }
    Ok(bytes)
}

fn solve(json: &Value) -> Result<Waves, Failure> {
    Ok(puzzle_files::check(json)?.waves(&mut { Budget::FILE })?)
}
