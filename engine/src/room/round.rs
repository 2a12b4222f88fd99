//! The state of one round, and what its members may see of it.

use std::collections::BTreeSet;

use super::attendance::Participation;
use super::event::Event;
use super::placing::{Ending, Placing};
use super::plan::{Plan, Plays};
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
    /// No outage before this time is left to make up for.
    pub(super) timed_since: Millis,
    /// Best first, once the round is over.
    pub placings: Option<Vec<Placing>>,
    pub ending: Option<Ending>,
}

impl Round {
    pub(super) const fn new(number: u32, plan: Plan, at: Millis) -> Self {
        Self {
            number,
            counting_down: plan.plays.mode().countdown_ms() > 0,
            plan,
            gave_up: Vec::new(),
            absent: BTreeSet::new(),
            paused_ms: 0,
            timed_since: at,
            placings: None,
            ending: None,
        }
    }

    pub(super) fn apply(&mut self, event: &Event, at: Millis) {
        match (event, &mut self.plan.plays) {
            (Event::CountdownEnded, _) => self.counting_down = false,
            (&Event::Entered { seat, play }, Plays::Race { racers }) => racers.push((seat, play)),
            (&Event::GaveUp { seat }, _) => self.gave_up.push(seat),
            (&Event::HandPassed { hand, to }, Plays::Split { holders, .. }) => holders[hand] = to,
            (Event::Absent { seats }, _) => self.absent.extend(seats),
            (Event::Returned { seat } | Event::Merged { from: seat, .. }, _) => _ = self.absent.remove(seat),
            (&Event::Paused { away_ms }, _) => {
                self.plan.starts = self.plan.starts.plus(away_ms);
                self.plan.deadline = self.plan.deadline.map(|deadline| deadline.plus(away_ms));
                self.paused_ms += away_ms;
                self.timed_since = at;
            }
            (Event::RoundEnded { ending, placings }, _) => {
                self.counting_down = false;
                self.ending = Some(*ending);
                self.placings = Some(placings.clone());
            }
            _ => {}
        }
    }

    /// Whether the round is counting down or has a time limit.
    pub const fn is_timed(&self) -> bool {
        self.counting_down || self.plan.deadline.is_some()
    }

    /// Checks that `seat` may follow `play`. During a race, a rival's play is hidden until `seat` has solved
    /// their own.
    pub fn check_view(&self, seat: Seat, play: PlayId, has_solved: bool) -> Result<(), Refusal> {
        let is_secret = self.placings.is_none() && self.plan.plays.racer_of(play).is_some();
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

    /// Whether `seat`, one of `Room::movers`, may move in `play`. A racer's play takes only their own moves.
    pub fn may_move_in(&self, seat: Seat, play: PlayId) -> bool {
        self.plan.plays.racer_of(play).is_none_or(|racer| racer == seat)
    }

    /// Whether `play` must be closed before the round ends, because its racer has given up.
    pub fn is_forfeited(&self, play: PlayId) -> bool {
        self.plan.plays.racer_of(play).is_some_and(|racer| self.gave_up.contains(&racer))
    }
}
