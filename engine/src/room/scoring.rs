//! Who came where in a round, and what it adds to their running score.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Attendance, Game, Place, Room};
use crate::play::{Progress, Share};
use crate::{PlayId, Seat};

/// For each player of a shared board that was solved.
const TEAM_POINTS: u32 = 5;
/// For the first places of a race. Each later one gets the last of these.
const RACE_POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Placing {
    pub seat: Seat,
    /// From 1. Equals share a place, and on a shared board everyone is first.
    pub place: u16,
    pub points: u32,
    /// The squares that this player revealed.
    pub revealed: u8,
    pub mistakes: u32,
    /// How long the board took. Null if it was not solved.
    pub solved_ms: Option<u64>,
}

fn placing(seat: Seat, progress: &Progress) -> Placing {
    let Share { revealed, mistakes } = progress.shares.get(&seat).copied().unwrap_or_default();
    let solved_ms = progress.outcome.filter(|outcome| outcome.solved).map(|outcome| outcome.elapsed_ms);
    Placing { seat, place: 1, points: solved_ms.map_or(0, |_| TEAM_POINTS), revealed, mistakes, solved_ms }
}

impl Room {
    /// The placings of the round in progress, were it to end with its plays as far as `progress` has them.
    pub fn placings(&self, progress: &BTreeMap<PlayId, Progress>, attendance: &Attendance) -> Vec<Placing> {
        let Some(round) = self.playing() else { return Vec::new() };
        if let Some(shared) = round.plan.plays.shared().and_then(|play| progress.get(&play)) {
            let stayed: BTreeSet<Seat> =
                self.movers().filter(|&seat| !attendance.is_gone(seat, Place::AtTable)).collect();
            let took_part: BTreeSet<Seat> = stayed.iter().chain(shared.shares.keys()).copied().collect();
            let mut placings: Vec<_> = took_part.into_iter().map(|seat| placing(seat, shared)).collect();
            placings
                .iter_mut()
                .filter(|placing| !stayed.contains(&placing.seat))
                .for_each(|placing| placing.points = 0);
            placings.sort_by_key(|placing| Reverse(placing.revealed));
            return placings;
        }
        let racers = round
            .plan
            .plays
            .racers()
            .iter()
            .filter_map(|(seat, play)| Some(placing(*seat, progress.get(play)?)));
        let mut placings: Vec<_> = racers.collect();
        // In Mystery a wrong guess is how one plays, so it counts against nobody.
        let faults = |placing: &Placing| if self.setup.game == Game::Mystery { 0 } else { placing.mistakes };
        let merit = |placing: &Placing| {
            (placing.solved_ms.unwrap_or(u64::MAX), Reverse(placing.revealed), faults(placing))
        };
        placings.sort_by_key(merit);
        let merits: Vec<_> = placings.iter().map(merit).collect();
        for placing in &mut placings {
            let ahead = merits.partition_point(|other| *other < merit(placing));
            let points = RACE_POINTS[ahead.min(RACE_POINTS.len() - 1)];
            placing.place = ahead as u16 + 1;
            placing.points = match (placing.solved_ms, placing.revealed) {
                (Some(_), _) => points,
                (None, 0) => 0,
                (None, _) => points / 2,
            };
        }
        placings
    }
}
