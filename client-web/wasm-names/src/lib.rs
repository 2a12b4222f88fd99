//! Mystery's country-name matcher for the browser. It is a separate wasm module, so that only Mystery
//! downloads it.

use hunchless_engine::mystery::{self, Country};
use wasm_bindgen::prelude::*;

/// JSON: `{"match": code or null, "candidates": [codes]}`, as the server would read `text`, with
/// `"not_in_game": true` for a place that is not one of the countries.
#[wasm_bindgen]
pub fn resolve(text: &str) -> Result<String, JsError> {
    Ok(serde_json::to_string(&mystery::resolve(text))?)
}

/// Autocomplete: the codes of the countries that `text` may be the start of, likeliest first.
#[wasm_bindgen]
pub fn suggest(text: &str, language: &str) -> Vec<String> {
    mystery::suggest(text, language).into_iter().map(String::from).collect()
}

/// The display name of a country in `language`.
#[wasm_bindgen]
pub fn name(code: &str, language: &str) -> Result<String, JsError> {
    Ok(code.parse::<Country>().map_err(JsError::new)?.name(language).into())
}
