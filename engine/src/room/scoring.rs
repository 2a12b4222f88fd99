//! Scores a round: each player's place, and the points that it adds to their total in the room.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::attendance::{Attendance, Participation};
use super::event::Event;
use super::format::Game;
use super::member::Role;
use super::placing::Placing;
use super::plays::Team;
use super::round::Round;
use super::state::Room;
use crate::ids::{PlayId, Seat};
use crate::play::{Contribution, Progress};

/// The points for each player of a shared board that was solved.
const TEAM_POINTS: u32 = 5;
/// The points for the first places of a race. Every later place gets the last value.
const RACE_POINTS: [u32; 7] = [10, 8, 6, 5, 4, 3, 2];

/// How far one team has come in a round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TeamProgress {
    /// The sum of what its members did.
    pub total: Contribution,
    pub squares: u8,
    /// The time that counts, which includes `penalty_ms`. `None` unless it has solved the board.
    pub solved_ms: Option<u64>,
    /// What hints and a handicap add to its time.
    pub penalty_ms: u64,
}

/// A team with someone in it to be placed.
struct Contender {
    progress: TeamProgress,
    placings: Vec<Placing>,
    /// Those of them who get the team's points.
    scorers: BTreeSet<Seat>,
}

impl Room {
    /// How far a team of the latest round has come, given the `progress` of its play.
    pub fn team_progress(&self, team: &Team, progress: &Progress) -> TeamProgress {
        let total = progress.total();
        let (hint_cost_ms, handicap) = self
            .round()
            .map_or((0, 0), |round| (round.plan.hint_cost_ms.unwrap_or_default(), round.handicap_of(team)));
        let taken_ms = progress.outcome.filter(|outcome| outcome.solved).map(|outcome| outcome.elapsed_ms);
        let penalty_ms =
            u64::from(total.hints) * hint_cost_ms + taken_ms.unwrap_or_default() * handicap / 100;
        let solved_ms = taken_ms.map(|taken| taken + penalty_ms);
        TeamProgress { total, squares: progress.squares, solved_ms, penalty_ms }
    }

    /// The placings that the round in progress would have if it ended now, given each play's `progress`.
    ///
    /// Racing teams are ordered by time, then by squares revealed, then by mistakes. One that did not solve the board
    /// gets half the points of its place, or none if it revealed nothing.
    pub fn placings(&self, progress: &BTreeMap<PlayId, Progress>, attendance: &Attendance) -> Vec<Placing> {
        let Some(round) = self.playing() else { return Vec::new() };
        let contender = |team: &Team| self.contender(round, team, progress.get(&team.play)?, attendance);
        let mut contenders: Vec<_> = round.plan.plays.teams().iter().filter_map(contender).collect();
        let merit = |Contender { progress, .. }: &Contender| {
            // In Mystery, wrong guesses are part of normal play, so they do not break ties.
            let faults = if self.setup.game == Game::Mystery { 0 } else { progress.total.mistakes };
            (progress.solved_ms.unwrap_or(u64::MAX), Reverse(progress.total.revealed), faults)
        };
        contenders.sort_by_key(merit);
        let merits: Vec<_> = contenders.iter().map(merit).collect();
        let is_race = round.plan.plays.format().is_race();
        let placed = |contender: Contender| {
            let ahead = merits.partition_point(|other| *other < merit(&contender));
            let Contender { progress, placings, scorers } = contender;
            let full = if is_race { RACE_POINTS[ahead.min(RACE_POINTS.len() - 1)] } else { TEAM_POINTS };
            let points = match progress.solved_ms {
                Some(_) => full,
                None if is_race && progress.total.revealed > 0 => full / 2,
                None => 0,
            };
            placings.into_iter().map(move |placing| Placing {
                place: ahead as u16 + 1,
                points: if scorers.contains(&placing.seat) { points } else { 0 },
                ..placing
            })
        };
        contenders.into_iter().flat_map(placed).collect()
    }

    fn still_playing(&self, round: &Round, team: &Team, attendance: &Attendance) -> Vec<Seat> {
        let mut movers = self.movers_of(team);
        movers.retain(|&seat| {
            !round.absent.contains(&seat) && !attendance.is_gone(seat, Participation::Playing)
        });
        movers
    }

    /// Notes who is in a team as it solves its board.
    pub(super) fn team_solved(
        &self,
        round: &Round,
        progress: &BTreeMap<PlayId, Progress>,
        attendance: &Attendance,
    ) -> Option<Event> {
        let mut unnoted =
            round.plan.plays.numbered().filter(|(number, _)| !round.solvers.contains_key(number));
        let (number, team) =
            unnoted.find(|(_, team)| progress.get(&team.play).is_some_and(Progress::is_solved))?;
        Some(Event::TeamSolved { team: number, seats: self.still_playing(round, team, attendance) })
    }

    /// Everyone who moved or raced is listed, but points go to those who played until the board was solved or the round
    /// ended. Someone who races alone gets theirs even if they have gone.
    fn contender(
        &self,
        round: &Round,
        team: &Team,
        play: &Progress,
        attendance: &Attendance,
    ) -> Option<Contender> {
        let plays = &round.plan.plays;
        let is_alone = plays.format().is_race() && plays.format().teams.is_none();
        let number = team.members.first().and_then(|&seat| plays.team_number(seat));
        let mut scorers = BTreeSet::from_iter(match number.and_then(|number| round.solvers.get(&number)) {
            Some(solvers) => solvers.clone(),
            None if is_alone => team.members.clone(),
            None => self.still_playing(round, team, attendance),
        });
        scorers.retain(|&seat| self.is_still_racer(seat));
        let moved = play.contributions.keys().filter(|&&seat| !is_alone && !self.is_removed(seat));
        let raced = team.members.iter().filter(|&&seat| self.is_still_racer(seat));
        let progress = self.team_progress(team, play);
        let placing = |&seat: &Seat| {
            let Contribution { revealed, mistakes, hints, shared } =
                play.contributions.get(&seat).copied().unwrap_or_default();
            let TeamProgress { solved_ms, penalty_ms, .. } = progress;
            Placing {
                seat,
                team: number,
                place: 1,
                points: 0,
                revealed,
                mistakes,
                hints,
                shared,
                solved_ms,
                penalty_ms,
            }
        };
        let listed: BTreeSet<Seat> = scorers.iter().chain(moved).chain(raced).copied().collect();
        let mut placings: Vec<_> = listed.iter().map(placing).collect();
        placings.sort_by_key(|placing| Reverse(placing.revealed));
        (!placings.is_empty()).then_some(Contender { progress, placings, scorers })
    }

    /// `placings` as they are shown: without anyone whom the host has removed since, and with the places closed up.
    /// The points are as they were given.
    pub fn shown_placings(&self, placings: &[Placing]) -> Vec<Placing> {
        let kept = placings.iter().filter(|placing| !self.is_removed(placing.seat));
        // A team is one entrant, and so is each player who has none.
        let entrant = |placing: &Placing| (placing.place, placing.team.ok_or(placing.seat));
        let entrants: BTreeSet<_> = kept.clone().map(entrant).collect();
        let closed_up = |placing: &Placing| {
            let ahead = entrants.iter().take_while(|(place, _)| *place < placing.place).count();
            Placing { place: ahead as u16 + 1, ..*placing }
        };
        kept.map(closed_up).collect()
    }

    /// The placings of the latest round, as they are shown.
    pub fn standings(&self) -> Vec<Placing> {
        self.shown_placings(self.round().and_then(|round| round.placings.as_deref()).unwrap_or_default())
    }

    /// Each racer of the latest round with their play, without those whom the host has removed, or who went on in
    /// another seat before it ended.
    pub fn racers(&self) -> impl Iterator<Item = (Seat, PlayId)> {
        let all = self.round().into_iter().flat_map(|round| round.plan.plays.racers());
        all.filter(|&(seat, _)| self.is_still_racer(seat))
    }

    fn is_still_racer(&self, seat: Seat) -> bool {
        let is_placed = |round: &Round| round.placings.iter().flatten().any(|placing| placing.seat == seat);
        let is_merged = self.member(seat).is_some_and(|member| member.is_merged);
        !self.is_removed(seat) && (!is_merged || self.round().is_some_and(is_placed))
    }

    pub(super) fn is_removed(&self, seat: Seat) -> bool {
        self.role(seat) == Role::Kicked
    }
}
