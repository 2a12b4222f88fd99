//! Where a release said something wrong, and a later server rightly answers otherwise.

use serde_json::Value;

/// Guesses that 0.1.0 denied a pattern, since it gave each flag only one, with the similarity that it gave.
/// Greece shares horizontal bands with Honduras, and Equatorial Guinea with Slovakia.
const SHARE_BANDS: [(&str, u64); 2] = [("GR", 42), ("GQ", 38)];
const PATTERN_POINTS: u64 = 20;

/// Turns a recorded message into what should have been said.
pub fn correct(heard: &mut Value) {
    let guess = heard["country"].as_str().zip(heard["similarity"].as_u64());
    if let Some(&(_, similarity)) = SHARE_BANDS.iter().find(|&&listed| Some(listed) == guess) {
        heard["pattern"] = "horizontal".into();
        heard["same_pattern"] = true.into();
        heard["similarity"] = (similarity + PATTERN_POINTS).into();
    }
    if let Some(guesses) = heard.get_mut("guesses").and_then(Value::as_array_mut) {
        guesses.iter_mut().for_each(correct);
    }
}
