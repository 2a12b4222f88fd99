//! States of generated boards with the native build's verdicts, for the wasm build to be checked against.

use hunchless_engine::generator::generate;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Level, Position, Revealed, Size};
use serde_json::json;

use crate::Outcome;

/// Prints one state per line: what a snapshot would show, every `[cell, state]` that is forced, and the hint
/// with its explanation.
pub fn print() -> Outcome {
    for (seed, size) in (0..).zip(["3x3", "4x5", "4x5", "7x4", "6x6", "8x8"]) {
        for level in Level::all() {
            let board = generate(size.parse::<Size>()?, level, seed.into())?;
            let grid = board.layout.grid;
            let mut revealed: Vec<Revealed> =
                board.initial.into_iter().map(|cell| board.reveal(cell)).collect();
            loop {
                let position = Position::seen(grid, &board.opening, revealed.iter());
                let forced: Vec<_> = position.forced(Budget::FILE)?.iter().collect();
                let snapshot = json!({
                    "width": grid.width(), "height": grid.height(), "tags": board.layout.tags, "opening": board.opening, "revealed": revealed,
                });
                let hint = position.hint(Budget::HINT)?;
                let why = hint
                    .as_ref()
                    .map(|hint| position.explain(&hint.clues, hint.cell, hint.state, Budget::HINT));
                println!("{}", json!({ "snapshot": snapshot, "forced": forced, "hint": hint, "why": why }));
                let Some(&(cell, _)) = forced.last() else { break };
                revealed.push(board.reveal(cell));
            }
        }
    }
    Ok(())
}
