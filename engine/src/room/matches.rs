//! A match: a set number of rounds, with a table of its own and perhaps a handicap.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::placing::{Placing, RoundResult};
use super::playlist::{Playlist, RoundSpec};
use super::state::Room;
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

/// One player's row in a match's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct MatchStanding {
    pub seat: Seat,
    /// From 1, by points and then by wins. Tied players share a place.
    pub place: u16,
    pub points: u32,
    /// The races that they or their team won.
    pub wins: u32,
    /// What is added to their time in the next race, in percent.
    pub handicap: u16,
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

impl Room {
    /// The table of the latest match, best first, without anyone whom the host has removed.
    pub fn match_table(&self) -> Vec<MatchStanding> {
        self.match_table_after(self.latest_match().map_or(0, Match::played))
    }

    /// The seats that `match_table` has a row for.
    pub fn match_seats(&self) -> BTreeSet<Seat> {
        let results = self.latest_match().into_iter().flat_map(|held| &held.results);
        let placed = results.flat_map(|result| &result.placings).map(|placing| placing.seat);
        placed.filter(|&seat| !self.is_removed(seat)).collect()
    }

    /// The table as it stood after the match's first `rounds` rounds.
    pub(super) fn match_table_after(&self, rounds: usize) -> Vec<MatchStanding> {
        let Some(held) = self.latest_match() else { return Vec::new() };
        let mut rows = BTreeMap::new();
        for result in held.results.iter().take(rounds) {
            for placing in result.placings.iter().filter(|placing| !self.is_removed(placing.seat)) {
                let seat = placing.seat;
                let handicap = held.handicaps.get(&seat).copied().unwrap_or_default();
                let row = rows.entry(seat).or_insert(MatchStanding {
                    seat,
                    place: 1,
                    points: 0,
                    wins: 0,
                    handicap,
                });
                row.points += placing.points;
                row.wins += u32::from(result.format.is_race() && placing.is_win());
            }
        }
        let merit = |row: &MatchStanding| Reverse((row.points, row.wins));
        let mut table: Vec<_> = rows.into_values().collect();
        table.sort_by_key(merit);
        let merits: Vec<_> = table.iter().map(merit).collect();
        for row in &mut table {
            row.place = merits.partition_point(|other| *other < merit(row)) as u16 + 1;
        }
        table
    }
}
