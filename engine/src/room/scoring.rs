//! Scores a round: each player's place, and the points that it adds to their total in the room.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::attendance::{Attendance, Participation};
use super::member::Role;
use super::placing::Placing;
use super::round::Round;
use super::setup::Game;
use super::state::Room;
use crate::ids::{PlayId, Seat};
use crate::play::{Contribution, Progress};

/// The points for each player of a shared board that was solved.
const TEAM_POINTS: u32 = 5;
/// The points for the first places of a race. Every later place gets the last value.
const RACE_POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

fn placing(seat: Seat, progress: &Progress) -> Placing {
    let Contribution { revealed, mistakes } = progress.contributions.get(&seat).copied().unwrap_or_default();
    let solved_ms = progress.outcome.filter(|outcome| outcome.solved).map(|outcome| outcome.elapsed_ms);
    Placing { seat, place: 1, points: solved_ms.map_or(0, |_| TEAM_POINTS), revealed, mistakes, solved_ms }
}

impl Room {
    /// The placings that the round in progress would have if it ended now, given each play's `progress`.
    pub fn placings(&self, progress: &BTreeMap<PlayId, Progress>, attendance: &Attendance) -> Vec<Placing> {
        let Some(round) = self.playing() else { return Vec::new() };
        match round.plan.plays.shared().and_then(|play| progress.get(&play)) {
            Some(shared) => self.shared_placings(round, shared, attendance),
            None => self.race_placings(progress),
        }
    }

    /// The placings of the latest round as they are shown: without anyone whom the host has removed since, and with
    /// the places closed up. The points are as they were given.
    pub fn standings(&self) -> Vec<Placing> {
        let placings = self.round().and_then(|round| round.placings.as_deref()).unwrap_or_default();
        let kept = placings.iter().filter(|placing| !self.is_removed(placing.seat));
        let closed_up = |placing: &Placing| {
            let ahead = kept.clone().filter(|other| other.place < placing.place).count();
            Placing { place: ahead as u16 + 1, ..*placing }
        };
        kept.clone().map(closed_up).collect()
    }

    /// Each racer of the latest round with their play, without those whom the host has removed, or who went on in
    /// another seat before it ended.
    pub fn racers(&self) -> impl Iterator<Item = (Seat, PlayId)> {
        let all = self.round().into_iter().flat_map(|round| round.plan.plays.racers());
        let is_placed = |seat| {
            self.round()
                .is_some_and(|round| round.placings.iter().flatten().any(|placing| placing.seat == seat))
        };
        let is_merged = |seat| self.member(seat).is_some_and(|member| member.is_merged);
        all.copied().filter(move |&(seat, _)| !self.is_removed(seat) && (!is_merged(seat) || is_placed(seat)))
    }

    fn is_removed(&self, seat: Seat) -> bool {
        self.role(seat) == Role::Kicked
    }

    /// Everyone who moved or is still playing is listed, but only those still playing get points.
    fn shared_placings(&self, round: &Round, progress: &Progress, attendance: &Attendance) -> Vec<Placing> {
        let is_missing =
            |seat| round.absent.contains(&seat) || attendance.is_gone(seat, Participation::Playing);
        let stayed: BTreeSet<Seat> = self.movers().filter(|&seat| !is_missing(seat)).collect();
        let moved = progress.contributions.keys().filter(|&&seat| !self.is_removed(seat));
        let took_part: BTreeSet<Seat> = stayed.iter().chain(moved).copied().collect();
        let mut placings: Vec<_> = took_part.into_iter().map(|seat| placing(seat, progress)).collect();
        for placing in &mut placings {
            if !stayed.contains(&placing.seat) {
                placing.points = 0;
            }
        }
        placings.sort_by_key(|placing| Reverse(placing.revealed));
        placings
    }

    /// Racers are ordered by solving time, then by squares revealed, then by mistakes. A racer who did not
    /// solve the board gets half the points of their place, or none if they revealed nothing.
    fn race_placings(&self, progress: &BTreeMap<PlayId, Progress>) -> Vec<Placing> {
        let mut placings: Vec<_> =
            self.racers().filter_map(|(seat, play)| Some(placing(seat, progress.get(&play)?))).collect();
        // In Mystery, wrong guesses are part of normal play, so they do not break ties.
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
