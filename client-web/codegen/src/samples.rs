//! One generated clue of every shape, for the client's wording to be tested on.

use std::collections::BTreeMap;

use hunchless_engine::Level;
use hunchless_engine::generator::generate;
use serde_json::{Value, json};

use crate::Outcome;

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
    for (seed, level) in (0..420).zip(Level::all().flat_map(|level| [level; 60])) {
        let board = generate(if seed % 10 == 0 { "5x5" } else { "4x5" }.parse()?, level, seed.into())?;
        let grid = board.layout.grid;
        let tags = &board.layout.tags;
        let held = grid.all().into_iter().filter_map(|cell| Some((Some(cell), board.clue(cell)?)));
        for (holder, clue) in held.chain(board.opening.iter().map(|clue| (None, clue))) {
            let sample = json!({ "width": grid.width(), "height": grid.height(), "tags": tags, "holder": holder, "clue": clue });
            samples.entry(shape("", &json!(clue.says)).to_string()).or_insert(sample);
        }
    }
    for sample in samples.values() {
        println!("{sample}");
    }
    Ok(())
}
