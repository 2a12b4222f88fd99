//! The engine for the browser. Values cross as the JSON that the wire uses, and no rule lives here.

use hunchless_engine::clue::Clue;
use hunchless_engine::solver::Budget;
use hunchless_engine::{Cell, Grid, Revealed, State};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

/// The fields of a play's snapshot that the engine needs.
#[derive(Deserialize)]
struct Seen {
    width: i32,
    height: i32,
    opening: Vec<Clue>,
    revealed: Vec<Revealed>,
}

/// What a player has to go on at one moment of a play.
#[wasm_bindgen]
pub struct Position(hunchless_engine::Position);

#[wasm_bindgen]
impl Position {
    /// Reads a play's snapshot, with any later squares added to `revealed`.
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &str) -> Result<Position, JsError> {
        let seen: Seen = serde_json::from_str(snapshot)?;
        let grid = Grid::new(seen.width, seen.height)?;
        Ok(Self(hunchless_engine::Position::seen(grid, &seen.opening, seen.revealed.iter())))
    }

    /// Whether the server will accept this tap. Undefined if the solver ran out of budget.
    pub fn forces(&self, cell: u8, state: u8) -> Result<Option<bool>, JsError> {
        let cell = Cell::try_from(i64::from(cell))?;
        let state = State::try_from(i64::from(state)).map_err(|cause| JsError::new(&cause))?;
        Ok(self.0.forces(cell, state, Budget::TAP).ok())
    }
}
