//! The entries of a play's log. They are stored as JSON, so old entries must stay readable.

use serde::{Deserialize, Serialize};

use super::progress::Outcome;
use super::refusal::Refusal;
use crate::cells::Cell;
use crate::country::Country;
use crate::help::Hint;
use crate::ids::{Millis, Seat};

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
    /// The holder of this square's clue has shown it to everyone.
    Shared {
        seat: Seat,
        cell: Cell,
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

impl Event {
    /// The refusal to answer with when a command produces this event. A mistake is both recorded and refused.
    pub const fn refusal(&self) -> Option<Refusal> {
        if matches!(self, Self::Mistake { .. }) { Some(Refusal::NotForced) } else { None }
    }
}
