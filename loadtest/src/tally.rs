//! What the bots count and time during one stage of a run.

use hdrhistogram::Histogram;
use tokio::time::Instant;

use crate::report::{Percentiles, Second};

/// Waits, in microseconds.
pub struct Waits(Histogram<u64>);

impl Waits {
    fn new(digits: u8) -> Self {
        Self(Histogram::new(digits).expect("up to five digits of precision are allowed"))
    }

    /// Notes a wait that ends now.
    pub fn note(&mut self, since: Instant) {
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

    /// The wait in milliseconds, against the number of nines in the share that waited no longer.
    pub fn curve(&self) -> Vec<(f64, f64)> {
        let nines = (0..=80).map(|step| f64::from(step) / 20.0);
        nines.map(|nines| (nines, self.at(1.0 - 0.1_f64.powf(nines)))).collect()
    }
}

pub struct Tally {
    pub began: Instant,
    /// From when a move was due until its last viewer had it. One that was never sent counts as it stood.
    pub moves: Waits,
    by_second: Vec<Waits>,
    /// From a `start` to its answer.
    pub starts: Waits,
    /// From the beginning of the stage until a party was playing.
    pub arrivals: Waits,
    /// How late the bots themselves noticed that a move was due.
    pub lateness: Waits,
    pub unsent: u64,
    /// Refusals that asked for a wait.
    pub put_off: u64,
    pub games: u64,
}

impl Tally {
    pub fn new() -> Self {
        let [moves, starts, arrivals, lateness] = [3; 4].map(Waits::new);
        let (began, by_second) = (Instant::now(), Vec::new());
        Self { began, moves, by_second, starts, arrivals, lateness, unsent: 0, put_off: 0, games: 0 }
    }

    pub fn note_move(&mut self, due: Instant) {
        let second = due.saturating_duration_since(self.began).as_secs() as usize;
        if second >= self.by_second.len() {
            self.by_second.resize_with(second + 1, || Waits::new(2));
        }
        self.by_second[second].note(due);
        self.moves.note(due);
    }

    pub fn note_unsent(&mut self, due: Instant) {
        self.unsent += 1;
        self.note_move(due);
    }

    /// `resident` is the server's memory in each second, if that is known.
    pub fn timeline(&self, resident: &[u64]) -> Vec<Second> {
        let second = |(index, waits): (usize, &Waits)| Second {
            moves: waits.0.len(),
            p50_ms: waits.at(0.5),
            p99_ms: waits.at(0.99),
            resident_bytes: resident.get(index).copied(),
        };
        self.by_second.iter().enumerate().map(second).collect()
    }
}
