//! Whole boards of every level, for the tests that follow their hints.

use hunchless_engine::generator::generate;
use hunchless_engine::{Level, Size};
use serde_json::json;

use crate::Outcome;

const SIZES: [&str; 7] = ["3x3", "4x4", "4x5", "5x5", "6x4", "7x6", "8x8"];
const BOARDS_OF_EACH: usize = 3;

/// Prints one board per line: what a snapshot would show at the start, and what each square reveals.
pub fn print() -> Outcome {
    for (seed, size) in (0..).zip(SIZES.repeat(BOARDS_OF_EACH)) {
        for level in Level::all() {
            let board = generate(size.parse::<Size>()?, level, seed.into())?;
            let grid = board.layout.grid;
            let [revealed, squares] = [board.initial, grid.all()]
                .map(|cells| cells.into_iter().map(|cell| board.reveal(cell)).collect::<Vec<_>>());
            let start = json!({
                "width": grid.width(), "height": grid.height(), "tags": board.layout.tags, "opening": board.opening, "revealed": revealed,
            });
            println!("{}", json!({ "start": start, "squares": squares }));
        }
    }
    Ok(())
}
