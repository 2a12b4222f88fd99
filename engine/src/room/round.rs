//! The state of one round, and what its members may see of it.

use super::event::Event;
use super::placing::{Ending, Placing};
use super::plan::{Plan, Plays};
use super::refusal::Refusal;
use crate::{PlayId, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub plan: Plan,
    pub counting_down: bool,
    pub gave_up: Vec<Seat>,
    /// Best first, once the round is over.
    pub placings: Option<Vec<Placing>>,
    pub ending: Option<Ending>,
}

impl Round {
    pub(super) const fn new(number: u32, plan: Plan) -> Self {
        Self {
            number,
            counting_down: plan.plays.shared().is_none(),
            plan,
            gave_up: Vec::new(),
            placings: None,
            ending: None,
        }
    }

    pub(super) fn apply(&mut self, event: &Event) {
        match (event, &mut self.plan.plays) {
            (Event::CountdownEnded, _) => self.counting_down = false,
            (&Event::Entered { seat, play }, Plays::Race { racers }) => racers.push((seat, play)),
            (&Event::GaveUp { seat }, _) => self.gave_up.push(seat),
            (&Event::HandPassed { hand, to }, Plays::Split { holders, .. }) => holders[hand] = to,
            (Event::RoundEnded { ending, placings }, _) => {
                self.counting_down = false;
                self.ending = Some(*ending);
                self.placings = Some(placings.clone());
            }
            _ => {}
        }
    }

    /// Checks that `seat` may follow `play`. During a race, a rival's play is hidden until `seat` has solved
    /// their own.
    pub fn check_view(&self, seat: Seat, play: PlayId, has_solved: bool) -> Result<(), Refusal> {
        let is_secret =
            self.placings.is_none() && self.plan.plays.racers().iter().any(|&(_, other)| other == play);
        let is_allowed = !self.counting_down && (has_solved || self.plan.plays.of(seat) == Some(play));
        if is_secret && !is_allowed { Err(Refusal::Spoiler) } else { Ok(()) }
    }
}
