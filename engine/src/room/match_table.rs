//! The table of a match, which leaves out anyone whom the host has removed from the room.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::matches::Match;
use super::state::Room;
use crate::ids::Seat;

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

impl Room {
    /// The table of the latest match, best first.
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
