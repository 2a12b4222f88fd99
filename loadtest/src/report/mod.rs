//! What a run found. It is printed as text, as JSON, or as a page with plots.

mod html;
mod plot;
mod text;

use serde::Serialize;
use serde_json::{Map, Value, json};

/// The latency bound. A rate is held (sustained) if the p99 time for a move to reach its last viewer is below
/// it.
pub const BOUND_MS: f64 = 50.0;

#[derive(Debug, Default)]
pub struct Report {
    pub scenario: String,
    /// The scenario's headline figures, by name.
    pub findings: Map<String, Value>,
    pub stages: Vec<Stage>,
}

impl Report {
    pub(crate) fn record(&mut self, name: &str, figure: impl Into<Value>) {
        self.findings.insert(name.into(), figure.into());
    }

    /// The findings as JSON. Each stage is listed under the finding of the same name, or else at the top
    /// level.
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

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct ServerUse {
    pub cores: f64,
    pub cpu_us_per_tap: f64,
    /// The peak resident memory, sampled once per second.
    pub resident_bytes: u64,
    /// What the server's own processes wrote to storage. `None` if that is nothing, as with Postgres.
    pub written_bytes_per_tap: Option<f64>,
    /// The same, in pages of 4 KiB.
    pub written_pages_per_tap: Option<f64>,
}

/// The moves that were scheduled in one second, and their latency.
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
    /// The rate of taps and guesses that reached every viewer.
    pub taps_per_second: f64,
    /// The latency from when a move was scheduled until its last viewer had it.
    pub moves: Percentiles,
    /// The latency from a `start` command to its answer.
    pub starts: Percentiles,
    /// The latency from sending any command to its answer. A refusal is an answer, and each resend is timed
    /// by itself.
    pub answers: Percentiles,
    /// The latency from when a line of chat was scheduled until its last member had it.
    pub chat: Percentiles,
    /// The time from the start of the stage until each party was playing.
    pub arrivals: Percentiles,
    /// The number of scheduled moves that were still waiting for a clue or a board when the stage ended.
    pub unsent: u64,
    /// The number of temporary refusals. The bots wait and retry after each.
    pub put_off: u64,
    /// How many of those refused a `start`.
    pub starts_put_off: u64,
    /// The number of scheduled moves that were left out because their party was between rounds.
    pub skipped: u64,
    /// How many of the moves were wrong on purpose.
    pub mistakes: u64,
    pub games_finished: u64,
    /// Whether the stage was ended early, because too many moves were late for it to be held.
    pub given_up: bool,
    /// The bots' CPU use, as a fraction of their threads' time.
    pub bots_busy: Option<f64>,
    /// The bots' scheduling lag: how late they noticed that a move was due.
    pub bots_lateness: Percentiles,
    pub server: Option<ServerUse>,
    pub timeline: Vec<Second>,
    #[serde(skip)]
    pub curve: Vec<(f64, f64)>,
}

impl Stage {
    pub fn is_held(&self) -> bool {
        self.moves.count > 0 && self.unsent == 0 && !self.given_up && self.moves.p99_ms < BOUND_MS
    }

    /// Whether the bots were so busy or so late that they, rather than the server, may have been the
    /// bottleneck.
    pub fn saturated_the_bots(&self) -> bool {
        self.bots_busy.is_some_and(|busy| busy > 0.9) || self.bots_lateness.p99_ms > BOUND_MS / 2.0
    }
}
