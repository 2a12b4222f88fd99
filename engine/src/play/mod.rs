//! Plays: the commands, events and `Rules` trait that all games share, and `Play`, the deduction game.
//!
//! Every play is an event-sourced state machine. `decide` validates a command and returns events without
//! changing state, and `apply` updates the state from an event without validating it. Live play and recovery
//! from the log both go through `apply`.

mod deduction;
mod terms;

use std::collections::BTreeMap;

pub use deduction::Play;
use serde::{Deserialize, Serialize};
pub use terms::{Hand, Terms};

use crate::help::Hint;
use crate::mystery::Country;
use crate::solver::Budget;
use crate::{Cell, Millis, Seat, State};

/// The most mistakes that a play records, which bounds its log. Later ones are still refused, but not
/// recorded.
pub const MAX_MISTAKES: u32 = 100_000;

/// The number of steps in a hint: its clues, then its square, then the state and the explanation.
pub const HINT_STEPS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A claim that a square is in a state.
    Tap(Cell, State),
    /// Asks for the next step of the active hint, or the first step of a new one.
    Hint,
    /// A guess at the hidden country, in Mystery.
    Guess(Country),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Revealed {
        seat: Seat,
        cell: Cell,
        /// Whether this square ends the active hint.
        #[serde(default)]
        ends_hint: bool,
    },
    Mistake {
        seat: Seat,
        cell: Cell,
        #[serde(default)]
        locked_until: Option<Millis>,
    },
    HandPassed {
        hand: usize,
        to: Seat,
    },
    Hinted {
        seat: Seat,
        step: u8,
        hint: Box<Hint>,
    },
    Guessed {
        seat: Seat,
        country: Country,
    },
    Finished(Outcome),
}

/// How a play ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Outcome {
    /// False if a room ended the play first, or the guesses ran out.
    pub solved: bool,
    pub elapsed_ms: u64,
    /// The number of mistakes. In Mystery, the number of wrong guesses.
    pub mistakes: u32,
    /// The number of hint steps taken. In Mystery, the number of hints seen.
    pub hints_used: u32,
    /// The score of a solved board. Null for an unsolved board, and in Mystery.
    pub score: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("cell {0} is off the board")]
    OffBoard(Cell),
    #[error("that square is already revealed")]
    AlreadyRevealed,
    #[error("the clues do not force that")]
    NotForced,
    #[error("this race has not begun")]
    NotBegun,
    #[error("you are locked out after a mistake")]
    LockedOut { wait_ms: u64 },
    #[error("a race has no hints")]
    NoHints,
    #[error("that country has already been guessed")]
    AlreadyGuessed,
    #[error("this game has no such move")]
    OtherGame,
    #[error("this play is over")]
    Over,
    #[error("the solver ran out of its work budget; the command was not counted as a mistake or a hint")]
    Undecided,
}

/// What one player has done in a play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub revealed: u8,
    pub mistakes: u32,
}

/// A play's progress, as counts that reveal nothing about the solution.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub shares: BTreeMap<Seat, Share>,
    /// The number of squares that were hidden at the start. The country of a Mystery counts as one.
    pub squares: u8,
    pub outcome: Option<Outcome>,
}

impl Event {
    /// The refusal to answer with when a command produces this event. A mistake is both recorded and refused.
    pub const fn refusal(&self) -> Option<Refusal> {
        if matches!(self, Self::Mistake { .. }) { Some(Refusal::NotForced) } else { None }
    }
}

/// The interface through which the server drives a play of any game.
pub trait Rules {
    fn terms(&self) -> &Terms;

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
    fn reseat(&self, holders: &[Seat]) -> Vec<Event> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        let hands = self.terms().hands.iter().zip(holders).enumerate();
        let moved = hands.filter(|(_, (hand, to))| hand.holder != **to);
        moved.map(|(hand, (_, &to))| Event::HandPassed { hand, to }).collect()
    }
}
