//! Boards for the Colyseus peer, which has no generator. They come from the one that our server uses.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use hunchless_engine::generator::generate;
use hunchless_engine::{Level, Seq, Size};
use hunchless_schema::wire::{Origin, PlaySnapshot, Square};
use serde_json::json;

use crate::{Error, Result, unreadable};

/// Every server deals the boards of this many seeds, from 0, in turn.
pub(super) const COUNT: u64 = 100;

/// Writes the boards to `path`, and returns the mean time that it took to make one.
pub(super) fn write(path: &Path, size: Size, level: Level) -> Result<Duration> {
    let mut file = std::fs::File::create(path)?;
    let mut making = Duration::ZERO;
    for seed in 0..COUNT {
        let began = Instant::now();
        let board = generate(size, level, seed.into()).map_err(|cause| Error::Setup(cause.to_string()))?;
        making += began.elapsed();
        let grid = board.layout.grid;
        let square = |cell| Square {
            revealed: board.reveal(cell),
            seat: None,
            holder: None,
            shared_by: None,
            line: None,
        };
        let snapshot = PlaySnapshot {
            labels: Box::default(),
            play: format!("{seed:016x}").parse().map_err(unreadable)?,
            seq: Seq::default(),
            origin: Origin::Free,
            width: grid.width(),
            height: grid.height(),
            level,
            tags: board.layout.tags.clone(),
            theme: String::new(),
            label_seed: 0,
            opening: board.opening.clone(),
            revealed: board.initial.into_iter().map(square).collect(),
            mistakes: 0,
            locked_ms: 0,
            hints_used: 0,
            hint: None,
            elapsed_ms: 0,
            outcome: None,
        };
        let squares: Vec<_> = grid.all().into_iter().map(|cell| board.reveal(cell)).collect();
        file.write_all(format!("{}\n", json!({ "snapshot": snapshot, "squares": squares })).as_bytes())?;
    }
    Ok(making / COUNT as u32)
}
