//! The options that a room's mode and time limit set on a play. A solo play has the defaults.

use serde::{Deserialize, Serialize};

use crate::cells::{Cell, Cells};
use crate::ids::{Millis, Seat};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct PlayOptions {
    /// In a race each mistake locks the whole play for a while.
    pub race: bool,
    /// Whether a race has hints. Its room adds their cost to the time.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub race_hints: bool,
    pub deadline: Option<Millis>,
    /// The hands in split clues, where every clue is in exactly one. Empty in other modes.
    pub hands: Vec<Hand>,
    /// Squares that show from the start in this play alone, so that every hand begins with a clue.
    #[serde(skip_serializing_if = "is_empty")]
    pub head_start: Cells,
}

fn is_empty(cells: &Cells) -> bool {
    cells.is_empty()
}

/// The clues that are dealt to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// The squares whose clues these are, revealed or not.
    pub cells: Cells,
    pub holder: Seat,
}

impl PlayOptions {
    /// The seat that holds the clue of `cell`, if that clue is in a hand.
    pub fn holder(&self, cell: Cell) -> Option<Seat> {
        self.hands.iter().find(|hand| hand.cells.contains(cell)).map(|hand| hand.holder)
    }

    /// Whether `viewer` is dealt the clue of the revealed square `cell`. A clue in a hand goes only to its
    /// holder. `viewer` is `None` for a connection that is shown nothing private.
    pub fn shows_clue(&self, cell: Cell, viewer: Option<Seat>) -> bool {
        self.holder(cell).is_none_or(|holder| Some(holder) == viewer)
    }

    pub(crate) fn is_time_up(&self, now: Millis) -> bool {
        self.deadline.is_some_and(|deadline| now >= deadline)
    }

    /// The time that a play has taken, which stops at the deadline.
    pub(crate) fn elapsed_ms(&self, started: Millis, now: Millis) -> u64 {
        self.deadline.map_or(now, |deadline| now.min(deadline)).since(started)
    }

    /// The lockout for a mistake that follows `earlier` others: 3 s, doubling each time up to a minute.
    pub(super) fn lockout_ms(earlier: u32) -> u64 {
        (3000 << earlier.min(5)).min(60_000)
    }
}
