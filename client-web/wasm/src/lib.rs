//! The engine for the browser. Values cross as the JSON that the wire uses, and no rule lives here.

use hunchless_engine::solver::Budget;
use hunchless_engine::{Cell, ClueId, Constraint, Grid, Judge, State};
use serde::Deserialize;
use wasm_bindgen::prelude::*;

// The parts of a snapshot that the engine needs. Reading less keeps the download small.

#[derive(Deserialize)]
struct Seen {
    width: i32,
    height: i32,
    opening: Vec<Clue>,
    revealed: Vec<Square>,
}

#[derive(Deserialize)]
struct Square {
    cell: Cell,
    state: State,
    clue: Option<Clue>,
}

#[derive(Deserialize)]
struct Clue {
    constraints: Vec<Constraint>,
}

impl Square {
    fn shown(&self) -> (Cell, State, Option<&[Constraint]>) {
        (self.cell, self.state, self.clue.as_ref().map(|clue| &clue.constraints[..]))
    }

    fn reveal_to(&self, judge: &mut Judge) {
        let (cell, state, clue) = self.shown();
        judge.reveal(cell, state, clue);
    }
}

impl Seen {
    fn opening(&self) -> impl Iterator<Item = &[Constraint]> {
        self.opening.iter().map(|clue| &clue.constraints[..])
    }
}

fn claim(cell: u8, state: u8) -> Result<(Cell, State), JsError> {
    let cell = Cell::try_from(i64::from(cell))?;
    let state = State::try_from(i64::from(state)).map_err(|cause| JsError::new(&cause))?;
    Ok((cell, state))
}

/// A player's view of a play: the revealed squares and the visible clues.
#[wasm_bindgen]
pub struct Position {
    grid: Grid,
    seen: Seen,
    judge: Judge,
}

#[wasm_bindgen]
impl Position {
    /// Reads a play's snapshot, with any later squares added to `revealed`.
    #[wasm_bindgen(constructor)]
    pub fn new(snapshot: &str) -> Result<Position, JsError> {
        let seen: Seen = serde_json::from_str(snapshot)?;
        let grid = Grid::new(seen.width, seen.height)?;
        let mut judge = Judge::new(grid, seen.opening());
        for square in &seen.revealed {
            square.reveal_to(&mut judge);
        }
        Ok(Self { grid, seen, judge })
    }

    /// Adds a square, given as the JSON of a `revealed` message.
    pub fn reveal(&mut self, square: &str) -> Result<(), JsError> {
        let square: Square = serde_json::from_str(square)?;
        square.reveal_to(&mut self.judge);
        self.seen.revealed.push(square);
        Ok(())
    }

    fn engine(&self) -> hunchless_engine::Position<'_> {
        hunchless_engine::Position::of(
            self.grid,
            self.seen.opening(),
            self.seen.revealed.iter().map(Square::shown),
        )
    }

    /// Whether the server will accept this tap. Undefined if the solver ran out of budget.
    pub fn forces(&self, cell: u8, state: u8) -> Result<Option<bool>, JsError> {
        let (cell, state) = claim(cell, state)?;
        Ok(self.judge.forces(cell, state, Budget::TAP).ok())
    }

    /// The squares in state 1 of a board that fits every visible clue and makes the claim false.
    /// Undefined if there is none, or none was found within the budget.
    #[wasm_bindgen(js_name = counterExample)]
    pub fn counter_example(&self, cell: u8, state: u8) -> Result<Option<Vec<u8>>, JsError> {
        let (cell, state) = claim(cell, state)?;
        let world = self.engine().counter_example(cell, state, Budget::TAP).ok().flatten();
        Ok(world.map(|ones| ones.into_iter().map(|cell| cell.index() as u8).collect()))
    }

    /// JSON: an `Inspection` for each clue in play.
    pub fn inspect(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.engine().inspect())?)
    }

    /// JSON: the `Line`s that show why a hint's `clues` (JSON) force its square.
    pub fn explain(&self, clues: &str, cell: u8, state: u8) -> Result<String, JsError> {
        let clues: Vec<ClueId> = serde_json::from_str(clues)?;
        let (cell, state) = claim(cell, state)?;
        Ok(serde_json::to_string(&self.engine().explain(&clues, cell, state, Budget::HINT))?)
    }

    /// JSON: the hint that the server would give here, or null. It is for the tutorial, which has no
    /// server; in a play, a hint shows only once the server has counted it.
    pub fn hint(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.engine().hint(Budget::HINT)?)?)
    }
}
