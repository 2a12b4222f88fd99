//! What it means for a later server to answer as a release did. It may add fields and messages.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[derive(Serialize, Deserialize)]
pub struct Step {
    pub token: String,
    /// A command, or a request's `method`, `path` and `body`.
    pub said: Value,
    pub heard: Vec<Value>,
    /// Fields that depend on the clock or on chance, of which only the type must stay.
    pub varies: Vec<String>,
}

fn compare(place: &str, (then, now): (&Value, &Value), varies: &[String], found: &mut Vec<String>) {
    match (then, now) {
        (Value::Object(then), Value::Object(now)) => {
            for (key, then) in then {
                let is_free = key == "message" || varies.contains(key);
                match now.get(key) {
                    Some(now) if is_free && std::mem::discriminant(now) == std::mem::discriminant(then) => {}
                    Some(now) => compare(&format!("{place}.{key}"), (then, now), varies, found),
                    None => found.push(format!("{place}.{key} is gone")),
                }
            }
        }
        (Value::Array(then), Value::Array(now)) if then.len() == now.len() => {
            then.iter().zip(now).for_each(|pair| compare(&format!("{place}[]"), pair, varies, found));
        }
        _ if then == now => {}
        _ => found.push(format!("{place} was {then} and is {now}")),
    }
}

/// Each recorded message is held against the next one of its type and its room.
pub fn differences(step: &Step, heard: &[Value]) -> Vec<String> {
    let mut heard = heard.iter();
    let mut found = Vec::new();
    for then in &step.heard {
        let kind = then["type"].as_str().unwrap();
        match heard.find(|now| now["type"] == kind && (then["room"].is_null() || now["room"] == then["room"]))
        {
            Some(now) => compare(kind, (then, now), &step.varies, &mut found),
            None => found.push(format!("no {kind} came")),
        }
    }
    found
}

#[test]
fn additions_pass_and_a_lost_changed_or_retyped_field_does_not() {
    let heard = vec![json!({ "type": "play", "seq": 1, "tags": [1, 2], "elapsed_ms": 5 })];
    let step = Step { token: String::new(), said: Value::Null, heard, varies: vec!["elapsed_ms".into()] };
    let grown = json!({ "type": "play", "seq": 1, "tags": [1, 2], "elapsed_ms": 9, "new": true });
    assert_eq!(differences(&step, &[json!({ "type": "new" }), grown]), [""; 0]);
    assert_eq!(
        differences(&step, &[json!({ "type": "play", "tags": [1, 3], "elapsed_ms": "9" })]),
        ["play.elapsed_ms was 5 and is \"9\"", "play.seq is gone", "play.tags[] was 2 and is 3"]
    );
    assert_eq!(differences(&step, &[]), ["no play came"]);
}
