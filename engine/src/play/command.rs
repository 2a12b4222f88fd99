//! The moves that a player can make, in any game.

use crate::cells::{Cell, State};
use crate::country::Country;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// A claim that a square is in a state.
    Tap(Cell, State),
    /// Asks for the next step of the active hint, or the first step of a new one.
    Hint,
    /// Shows everyone the clue of a square in the player's own hand, in split clues.
    Share(Cell),
    /// A guess at the hidden country, in Mystery.
    Guess(Country),
}

impl Command {
    /// Whether it is an attempt at the solution: a tap or a guess.
    pub const fn is_answer(self) -> bool {
        matches!(self, Self::Tap(..) | Self::Guess(_))
    }
}
