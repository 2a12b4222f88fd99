//! From the bytes of a file to puzzles that are known to be valid.

use std::error::Error;

use hunchless_engine::Grid;
use hunchless_engine::puzzle::{Puzzle, PuzzleFile};
use serde_json::Value;

/// The puzzles of a file, whether they follow one another or are in an array.
pub fn split(bytes: &[u8]) -> serde_json::Result<Vec<Value>> {
    let mut puzzles = Vec::new();
    for value in serde_json::Deserializer::from_str(&encoding_rs::UTF_8.decode(bytes).0).into_iter() {
        match value? {
            Value::Array(several) => puzzles.extend(several),
            one => puzzles.push(one),
        }
    }
    Ok(puzzles)
}

pub fn check(json: &Value) -> Result<Puzzle, Box<dyn Error>> {
    if !json.is_object() {
        return Err("a puzzle is a JSON object, with width, height, solution, initial and clues".into());
    }
    // The size goes first: on a board that is too large, cells out of range are only the symptom.
    serde_path_to_error::deserialize::<_, Grid>(json)?;
    Ok(serde_path_to_error::deserialize::<_, PuzzleFile>(json)?.try_into()?)
}
