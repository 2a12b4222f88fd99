//! One clue of every shape that a new or a stored board can hold, for the client's wording to be tested on.

use std::collections::BTreeMap;

use hunchless_engine::clue::{Clue, Layout, Statement, Tag};
use hunchless_engine::generator::generate;
use hunchless_engine::{Cell, Grid, Level};
use serde_json::{Value, json};

use crate::Outcome;

/// A statement of each shape that version 1 of the generator drew. Many are no longer drawn, but stored boards
/// hold them. A line is a board's width, height and tags, the clue's holder, and the statement.
const FIRST_GENERATOR: &str = include_str!("../first-generator.jsonl");

/// A statement with the details that cannot affect its grammar normalised away.
fn shape(key: &str, value: &Value) -> Value {
    match value {
        Value::Object(fields) => fields.iter().map(|(key, value)| (key.clone(), shape(key, value))).collect(),
        Value::Number(number) if ["n", "m", "steps"].contains(&key) => {
            number.as_u64().map(|n| n.min(3)).into()
        }
        Value::Number(_) => 0.into(),
        other => other.clone(),
    }
}

/// Prints one clue per line, with the board that it is about and the cell that holds it.
pub fn print() -> Outcome {
    let mut samples = BTreeMap::new();
    let mut add = |Layout { grid, tags }: &Layout, holder: Option<Cell>, clue: &Clue| {
        let sample = json!({ "width": grid.width(), "height": grid.height(), "tags": tags, "holder": holder, "clue": clue });
        samples.entry(shape("", &json!(clue.says)).to_string()).or_insert(sample);
    };
    for line in FIRST_GENERATOR.lines() {
        let (width, height, tags, holder, says): (i32, i32, Vec<Tag>, Option<Cell>, Statement) =
            serde_json::from_str(line)?;
        let layout = Layout { grid: Grid::new(width, height)?, tags };
        add(&layout, holder, &Clue::new(says, &layout));
    }
    for (seed, level) in (0..420).zip(Level::all().flat_map(|level| [level; 60])) {
        let board = generate(if seed % 10 == 0 { "5x5" } else { "4x5" }.parse()?, level, seed.into())?;
        let held =
            board.layout.grid.all().into_iter().filter_map(|cell| Some((Some(cell), board.clue(cell)?)));
        for (holder, clue) in held.chain(board.opening.iter().map(|clue| (None, clue))) {
            add(&board.layout, holder, clue);
        }
    }
    for sample in samples.values() {
        println!("{sample}");
    }
    Ok(())
}
