//! A match: a set number of rounds, their results, and perhaps a handicap.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::placing::{Placing, RoundResult};
use super::playlist::{Playlist, RoundSpec};
use crate::ids::Seat;

/// The most that a handicap adds to a time, in percent.
const MAX_HANDICAP: u64 = 300;
/// A winner's next time is stretched by their winning margin, and by this much more, in percent.
const BEYOND_THE_MARGIN: u64 = 10;
/// The margin of a winner whom nobody followed over the line, in percent.
const UNOPPOSED_MARGIN: u64 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Match {
    pub playlist: Playlist,
    pub has_handicap: bool,
    /// Whether all of its rounds are played, or the host has cut it short.
    pub is_over: bool,
    pub(super) results: Vec<RoundResult>,
    /// What is added to each player's time in a race, in percent.
    pub(super) handicaps: BTreeMap<Seat, u16>,
}

impl Match {
    pub(super) const fn new(playlist: Playlist, has_handicap: bool) -> Self {
        Self { playlist, has_handicap, is_over: false, results: Vec::new(), handicaps: BTreeMap::new() }
    }

    /// How many of its rounds are over.
    pub fn played(&self) -> usize {
        self.results.len()
    }

    /// The round that is in progress, or else comes next.
    pub fn next_round(&self) -> Option<RoundSpec> {
        self.playlist.rounds().get(self.played()).copied().filter(|_| !self.is_over)
    }

    pub(super) fn record(&mut self, result: RoundResult) {
        if self.has_handicap && result.format.is_race() {
            self.adjust_handicaps(&result.placings);
        }
        self.results.push(result);
        self.is_over = self.played() == self.playlist.rounds().len();
    }

    /// A winner's handicap grows to just over what would have cost them the race. Everyone else's is halved.
    fn adjust_handicaps(&mut self, placings: &[Placing]) {
        let runner_up = placings.iter().find(|placing| placing.place > 1);
        for placing in placings {
            let handicap = self.handicaps.entry(placing.seat).or_default();
            let Some((won_in, runner_up)) = placing.solved_ms.filter(|_| placing.is_win()).zip(runner_up)
            else {
                *handicap /= 2;
                continue;
            };
            let stretch =
                runner_up.solved_ms.map_or(100 + UNOPPOSED_MARGIN, |next| next * 100 / won_in.max(1));
            let stretched = (100 + u64::from(*handicap)) * (stretch + BEYOND_THE_MARGIN) / 100;
            *handicap = stretched.saturating_sub(100).min(MAX_HANDICAP) as u16;
        }
    }

    /// Counts what was done at `from` as done at `into`. Of a round that both played, the better result stands.
    pub(super) fn merge(&mut self, from: Seat, into: Seat) {
        for RoundResult { placings, .. } in &mut self.results {
            let is_theirs = |placing: &Placing| [from, into].contains(&placing.seat);
            let best = placings
                .iter()
                .copied()
                .filter(is_theirs)
                .max_by_key(|placing| (placing.points, Reverse(placing.place)));
            placings.retain(|placing| !is_theirs(placing));
            placings.extend(best.map(|best| Placing { seat: into, ..best }));
        }
        if let Some(handicap) = self.handicaps.remove(&from) {
            let kept = self.handicaps.entry(into).or_default();
            *kept = handicap.max(*kept);
        }
    }
}
