//! What a run found. It is printed as text, as JSON, or as a page with plots.

mod html;
mod plot;
mod text;

use serde::Serialize;
use serde_json::{Map, Value, json};

/// A rate is held if 99 moves in 100 reach their last viewer within this time.
pub const BOUND_MS: f64 = 50.0;

#[derive(Debug, Default)]
pub struct Report {
    pub scenario: String,
    /// The figures that the scenario is run for.
    pub findings: Map<String, Value>,
    pub stages: Vec<Stage>,
}

impl Report {
    pub(crate) fn find(&mut self, name: &str, figure: impl Into<Value>) {
        self.findings.insert(name.into(), figure.into());
    }

    /// The findings, with each stage listed under the finding of its name, or else beside them.
    pub fn json(&self) -> Value {
        let mut all = Value::Object(self.findings.clone());
        for stage in &self.stages {
            let holder = if all[&stage.name].is_object() { &mut all[&stage.name] } else { &mut all };
            match holder["stages"].as_array_mut() {
                Some(stages) => stages.push(json!(stage)),
                None => holder["stages"] = json!([stage]),
            }
        }
        all
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Percentiles {
    pub count: u64,
    pub p50_ms: f64,
    pub p90_ms: f64,
    pub p99_ms: f64,
    pub p999_ms: f64,
    pub max_ms: f64,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct ServerUse {
    pub cores: f64,
    pub cpu_us_per_tap: f64,
    /// The most in any second.
    pub resident_bytes: u64,
}

/// The moves that were due in one second.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Second {
    pub moves: u64,
    pub p50_ms: f64,
    pub p99_ms: f64,
    pub resident_bytes: Option<u64>,
}

#[derive(Clone, Debug, Default, Serialize)]
pub struct Stage {
    pub name: String,
    pub sockets: usize,
    pub seconds: f64,
    pub offered_per_second: Option<f64>,
    /// Taps and guesses that reached every viewer.
    pub taps_per_second: f64,
    /// From when a move was due until its last viewer had it.
    pub moves: Percentiles,
    /// From a `start` to its answer.
    pub starts: Percentiles,
    /// From the beginning of the stage until a party was playing.
    pub arrivals: Percentiles,
    /// Moves that were due and still waited for a clue or a board when the stage ended.
    pub unsent: u64,
    /// Refusals that asked for a wait. The bots wait, and ask again.
    pub put_off: u64,
    pub games_finished: u64,
    /// The share of their threads' time that the bots used.
    pub bots_busy: Option<f64>,
    /// How late the bots themselves noticed that a move was due.
    pub bots_lateness: Percentiles,
    pub server: Option<ServerUse>,
    pub timeline: Vec<Second>,
    #[serde(skip)]
    pub curve: Vec<(f64, f64)>,
}

impl Stage {
    pub fn is_held(&self) -> bool {
        self.moves.count > 0 && self.unsent == 0 && self.moves.p99_ms < BOUND_MS
    }

    /// Whether the bots were so busy or so late that the stage may say more of them than of the server.
    pub fn strained_the_bots(&self) -> bool {
        self.bots_busy.is_some_and(|busy| busy > 0.9) || self.bots_lateness.p99_ms > BOUND_MS / 2.0
    }
}
