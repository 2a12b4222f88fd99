//! From the bytes of a file to puzzles that are known to be valid.

use std::error::Error;

use hunchless_engine::Grid;
use hunchless_engine::puzzle::{Puzzle, PuzzleFile};
use serde_json::Value;

pub fn split(bytes: &[u8]) -> serde_json::Result<Vec<Value>> {
    serde_json::Deserializer::from_str(&encoding_rs::UTF_8.decode(bytes).0).into_iter().collect()
}

pub fn check(json: &Value) -> Result<Puzzle, Box<dyn Error>> {
    // The size goes first: on a board that is too large, cells out of range are only the symptom.
    serde_path_to_error::deserialize::<_, Grid>(json)?;
    Ok(serde_path_to_error::deserialize::<_, PuzzleFile>(json)?.try_into()?)
}
