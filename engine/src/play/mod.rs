//! What the plays of every game have in common. Each is a state machine: `decide` judges a move and
//! changes nothing; `apply` folds an event in and judges nothing. Live play and recovery use that one fold.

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

/// Mistakes past this are refused as ever but no longer recorded, which bounds a play's log.
pub const MAX_MISTAKES: u32 = 100_000;

/// The steps of a hint: its clues, then its square, then why.
pub const HINT_STEPS: u8 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A claim that a square is in a state.
    Tap(Cell, State),
    /// The next step of the hint in hand, or the first of a new one.
    Hint,
    /// In Mystery.
    Guess(Country),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Revealed {
        seat: Seat,
        cell: Cell,
        /// Whether this is what the hint in hand pointed to.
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
    /// In Mystery, the wrong guesses.
    pub mistakes: u32,
    /// Each step of a hint counts as one. In Mystery, the hints seen.
    pub hints_used: u32,
    /// Only a solved board has one.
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
    #[error("the solver ran out of its budget, and nothing was counted")]
    Undecided,
}

/// What one player has done in a play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Share {
    pub revealed: u8,
    pub mistakes: u32,
}

/// How far a play has come, in numbers that spoil nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    pub shares: BTreeMap<Seat, Share>,
    /// The squares that were hidden at the start. The country of a Mystery counts as one.
    pub squares: u8,
    pub outcome: Option<Outcome>,
}

impl Event {
    /// The refusal that goes with this event, for the command that wrote it.
    pub const fn refusal(&self) -> Option<Refusal> {
        if matches!(self, Self::Mistake { .. }) { Some(Refusal::NotForced) } else { None }
    }
}

/// A play of some game, as its actor and its room need it.
pub trait Rules {
    fn terms(&self) -> &Terms;

    fn outcome(&self) -> Option<Outcome>;

    fn progress(&self) -> Progress;

    /// The events that follow from a command of `seat`. There are none if it asks for what it already has.
    fn decide(
        &self,
        seat: Seat,
        command: Command,
        now: Millis,
        budget: Budget,
    ) -> Result<Vec<Event>, Refusal>;

    /// The event that ends this play unsolved, unless it has ended.
    fn close(&self, now: Millis) -> Option<Event>;

    fn apply(&mut self, event: &Event);

    /// The events that put each hand with the seat that `holders` has for it.
    fn reseat(&self, holders: &[Seat]) -> Vec<Event> {
        let moved =
            self.terms().hands.iter().zip(holders).enumerate().filter(|(_, (hand, to))| hand.holder != **to);
        moved
            .filter(|_| self.outcome().is_none())
            .map(|(hand, (_, &to))| Event::HandPassed { hand, to })
            .collect()
    }
}
