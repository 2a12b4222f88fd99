//! The state of one round, and what its members may see of it.

use std::collections::{BTreeMap, BTreeSet};

use super::attendance::Participation;
use super::event::Event;
use super::format::TeamId;
use super::placing::{Ending, Placing};
use super::plan::Plan;
use super::plays::Team;
use super::refusal::Refusal;
use crate::country::Country;
use crate::ids::{Millis, PlayId, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub plan: Plan,
    pub counting_down: bool,
    pub gave_up: Vec<Seat>,
    /// The players who have not come to this round, or have dropped out of it without giving up.
    pub absent: BTreeSet<Seat>,
    /// How long the round's clock has stood still for outages. The times in `plan` have moved on by as much.
    pub paused_ms: u64,
    /// For each team of a team race that has solved its board, the members who were there.
    pub(super) solvers: BTreeMap<TeamId, Vec<Seat>>,
    /// Those from whom a hand has been taken, and who have not been away and come back since.
    pub(super) relieved: BTreeSet<Seat>,
    /// What a match adds to each player's time in this round, in percent.
    handicaps: BTreeMap<Seat, u16>,
    /// No outage before this time is left to make up for.
    pub(super) timed_since: Millis,
    /// Best first, once the round is over.
    pub placings: Option<Vec<Placing>>,
    pub ending: Option<Ending>,
}

impl Round {
    pub(super) const fn new(number: u32, plan: Plan, handicaps: BTreeMap<Seat, u16>, at: Millis) -> Self {
        Self {
            number,
            counting_down: plan.plays.format().is_race(),
            plan,
            gave_up: Vec::new(),
            absent: BTreeSet::new(),
            paused_ms: 0,
            solvers: BTreeMap::new(),
            relieved: BTreeSet::new(),
            handicaps,
            timed_since: at,
            placings: None,
            ending: None,
        }
    }

    pub(super) fn apply(&mut self, event: &Event, at: Millis) {
        let plays = &mut self.plan.plays;
        let is_team_race = self.placings.is_none() && plays.format().teams.is_some();
        match *event {
            Event::CountdownEnded => self.counting_down = false,
            Event::LastCall { deadline } => self.plan.deadline = Some(deadline),
            Event::Entered { seat, play } => {
                plays.teams.push(Team { play, members: vec![seat], holders: Vec::new() });
            }
            Event::TeamJoined { seat, team } if is_team_race && plays.of(seat).is_none() => {
                plays.teams[team.index()].members.push(seat);
            }
            Event::TeamSolved { team, ref seats } => _ = self.solvers.insert(team, seats.clone()),
            Event::GaveUp { seat } => self.gave_up.push(seat),
            Event::HandPassed { hand, to } => {
                if let Some(team) = plays.index_of(to) {
                    self.relieved.insert(std::mem::replace(&mut plays.teams[team].holders[hand], to));
                }
            }
            Event::Absent { ref seats } => self.absent.extend(seats),
            Event::Returned { seat } | Event::Merged { from: seat, .. } => {
                self.absent.remove(&seat);
                self.relieved.remove(&seat);
            }
            Event::Paused { away_ms } => {
                self.plan.starts = self.plan.starts.plus(away_ms);
                self.plan.deadline = self.plan.deadline.map(|deadline| deadline.plus(away_ms));
                self.paused_ms += away_ms;
                self.timed_since = at;
            }
            Event::RoundEnded { ending, ref placings } => {
                self.counting_down = false;
                self.ending = Some(ending);
                self.placings = Some(placings.clone());
            }
            _ => {}
        }
    }

    /// What is added to a team's time, in percent: the mean of its members' handicaps.
    pub fn handicap_of(&self, team: &Team) -> u64 {
        let handicaps = team.members.iter().filter_map(|seat| self.handicaps.get(seat));
        handicaps.copied().map(u64::from).sum::<u64>() / team.members.len().max(1) as u64
    }

    /// Whether the round is counting down or has a time limit.
    pub const fn is_timed(&self) -> bool {
        self.counting_down || self.plan.deadline.is_some()
    }

    /// Checks that `seat` may follow `play`. During a race, a rival's play is hidden until the play of
    /// `seat` is solved.
    pub fn check_view(&self, seat: Seat, play: PlayId, has_solved: bool) -> Result<(), Refusal> {
        let is_secret =
            self.placings.is_none() && self.plan.plays.format().is_race() && self.plan.plays.contains(play);
        let is_allowed = !self.counting_down && (has_solved || self.plan.plays.of(seat) == Some(play));
        if is_secret && !is_allowed { Err(Refusal::Spoiler) } else { Ok(()) }
    }

    /// The hidden country of a Mystery, which every member learns once the round is over.
    pub fn answer(&self) -> Option<Country> {
        self.plan.answer.filter(|_| self.placings.is_some())
    }

    /// The play that a connection of `seat` is shown without asking. Nothing is shown during a countdown.
    /// A connection that only watches may be on a wall for all to see, so it is never shown a racer's board.
    pub fn play_shown_to(&self, seat: Seat, participation: Participation) -> Option<PlayId> {
        match participation {
            _ if self.counting_down => None,
            Participation::Connected => self.plan.plays.shared(),
            Participation::Playing => self.plan.plays.of(seat),
        }
    }

    /// Whether a racing team's play must be closed before the round ends, because all of its members have given up.
    pub fn is_forfeited(&self, team: &Team) -> bool {
        !team.members.is_empty() && team.members.iter().all(|seat| self.gave_up.contains(seat))
    }
}
