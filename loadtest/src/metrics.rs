//! The counters and latency histograms of one stage of a run.

use hdrhistogram::Histogram;
use tokio::time::Instant;

use crate::report::{BOUND_MS, Percentiles, Second};

/// A histogram of latencies, in microseconds.
pub struct Latencies(Histogram<u64>);

impl Latencies {
    fn new(digits: u8) -> Self {
        Self(Histogram::new(digits).expect("up to five digits of precision are allowed"))
    }

    /// Records the time from `since` until now.
    pub fn record(&mut self, since: Instant) {
        self.0 += since.elapsed().as_micros() as u64;
    }

    fn at(&self, quantile: f64) -> f64 {
        self.0.value_at_quantile(quantile) as f64 / 1000.0
    }

    pub fn percentiles(&self) -> Percentiles {
        Percentiles {
            count: self.0.len(),
            p50_ms: self.at(0.5),
            p90_ms: self.at(0.9),
            p99_ms: self.at(0.99),
            p999_ms: self.at(0.999),
            max_ms: self.at(1.0),
        }
    }

    /// The latency in milliseconds against the percentile, given as a number of nines: 2.0 is p99.
    pub fn curve(&self) -> Vec<(f64, f64)> {
        let nines = (0..=80).map(|step| f64::from(step) / 20.0);
        nines.map(|nines| (nines, self.at(1.0 - 0.1_f64.powf(nines)))).collect()
    }
}

pub struct Metrics {
    pub began: Instant,
    /// The latency from when a move was scheduled until its last viewer had it. A move that was never sent
    /// counts with its wait so far.
    pub moves: Latencies,
    by_second: Vec<Latencies>,
    /// The latency from a `start` command to its answer.
    pub starts: Latencies,
    /// The latency from sending any command to its answer. A refusal is an answer, and each resend is timed
    /// by itself.
    pub answers: Latencies,
    /// The latency from when a line of chat was scheduled until its last member had it.
    pub chat: Latencies,
    /// The time from the start of the stage until each party was playing.
    pub arrivals: Latencies,
    /// The bots' scheduling lag: how late they noticed that a move was due.
    pub lateness: Latencies,
    pub unsent: u64,
    /// The number of temporary refusals.
    pub put_off: u64,
    pub starts_put_off: u64,
    pub skipped: u64,
    pub mistakes: u64,
    pub games: u64,
    /// The number of moves that took longer than the bound.
    late: u64,
    /// The stage is given up once more moves than this are late.
    pub max_late: u64,
}

impl Metrics {
    pub fn new() -> Self {
        Self {
            began: Instant::now(),
            moves: Latencies::new(3),
            by_second: Vec::new(),
            starts: Latencies::new(3),
            answers: Latencies::new(3),
            chat: Latencies::new(3),
            arrivals: Latencies::new(3),
            lateness: Latencies::new(3),
            unsent: 0,
            put_off: 0,
            starts_put_off: 0,
            skipped: 0,
            mistakes: 0,
            games: 0,
            late: 0,
            max_late: u64::MAX,
        }
    }

    pub const fn is_given_up(&self) -> bool {
        self.late > self.max_late
    }

    pub fn record_move(&mut self, due: Instant) {
        let second = due.saturating_duration_since(self.began).as_secs() as usize;
        if second >= self.by_second.len() {
            self.by_second.resize_with(second + 1, || Latencies::new(2));
        }
        self.by_second[second].record(due);
        self.moves.record(due);
        self.late += u64::from(due.elapsed().as_secs_f64() * 1000.0 >= BOUND_MS);
    }

    pub fn record_unsent(&mut self, due: Instant) {
        self.unsent += 1;
        self.record_move(due);
    }

    /// One entry per second of the stage. `resident` is the server's memory in each second, and is empty if
    /// that is unknown.
    pub fn timeline(&self, resident: &[u64]) -> Vec<Second> {
        let second = |(index, latencies): (usize, &Latencies)| Second {
            moves: latencies.0.len(),
            p50_ms: latencies.at(0.5),
            p99_ms: latencies.at(0.99),
            resident_bytes: resident.get(index).copied(),
        };
        self.by_second.iter().enumerate().map(second).collect()
    }
}
