//! The trait that each game's play implements.

use super::command::Command;
use super::event::Event;
use super::options::PlayOptions;
use super::progress::{Outcome, Progress};
use super::refusal::Refusal;
use crate::ids::{Millis, Seat};
use crate::solver::Budget;

/// The interface through which the server drives a play of any game.
pub trait Rules {
    fn options(&self) -> &PlayOptions;

    fn outcome(&self) -> Option<Outcome>;

    fn progress(&self) -> Progress;

    /// Validates a command from `seat`, and returns the events to store and then apply. The list is empty if
    /// the command changes nothing.
    fn decide(
        &self,
        seat: Seat,
        command: Command,
        now: Millis,
        budget: Budget,
    ) -> Result<Vec<Event>, Refusal>;

    /// The event that ends this play unsolved, or `None` if it has already ended.
    fn close(&self, now: Millis) -> Option<Event>;

    /// Updates the state from an event, without validating it.
    fn apply(&mut self, event: &Event);

    /// The events that pass each hand to the seat that `holders` lists for it. Empty once the play has ended.
    fn reassign_hands(&self, holders: &[Seat]) -> Vec<Event> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let hands = self.options().hands.iter().zip(holders).enumerate();
        let moved = hands.filter(|(_, (hand, to))| hand.holder != **to);
        moved.map(|(hand, (_, &to))| Event::HandPassed { hand, to }).collect()
    }
}
