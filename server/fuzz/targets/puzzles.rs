//! Puzzle files: read, checked, made into boards and solved. No wave may name a square that another world leaves open.

#![no_main]

#[path = "../../src/games/boards/puzzle_files.rs"]
mod puzzle_files;

use hunchless_engine::Cells;
use hunchless_engine::solver::{Budget, walk};
use hunchless_engine::studio::WordedPuzzle;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for json in puzzle_files::split(bytes).unwrap_or_default() {
        let Ok(puzzle) = puzzle_files::check(&json) else { continue };
        if let Ok(worded) = serde_json::from_value::<WordedPuzzle>(json) {
            drop(worded.board(&puzzle));
        }
        let Ok(found) = puzzle.waves(&mut { Budget::TAP }) else { continue };
        let grid = puzzle.file().grid;
        let mut revealed = puzzle.file().initial;
        for wave in found.waves.into_iter().chain([Cells::NONE]) {
            if (grid.all() - revealed).len() <= 10 {
                let (known, constraints) = puzzle.position(revealed);
                assert_eq!(walk::forced(grid, known, &constraints).map(|forced| forced.cells()), Ok(wave));
            }
            revealed |= wave;
        }
        assert_eq!(found.solved, revealed == grid.all());
    }
});
