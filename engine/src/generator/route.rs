//! Follows one way through a board, and remembers what the rules of pacing ask about it.

use crate::cells::Cells;
use crate::help::Hint;
use crate::position::ClueId;

/// The size of a step.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Stride {
    /// How many clues the hint names.
    pub clues: u8,
    /// How many squares the step reveals.
    pub squares: u8,
}

/// The steps taken so far. A step's clues are those that the hint names before it.
#[derive(Clone, Default)]
pub(super) struct Route {
    pub revealed: Cells,
    /// Of the steps that need the most clues, the one that reveals the most.
    pub hardest: Stride,
    /// The clues of the last step.
    last: Vec<ClueId>,
    /// The clues that both of the last two steps needed.
    worn: Vec<ClueId>,
}

impl Route {
    pub fn starting_with(revealed: Cells) -> Self {
        Self { revealed, ..Self::default() }
    }

    pub fn has_begun(&self) -> bool {
        !self.last.is_empty()
    }

    /// Whether the hardest step so far is at least as large as `crux`, in both ways.
    pub const fn has(&self, crux: Stride) -> bool {
        self.hardest.clues >= crux.clues && self.hardest.squares >= crux.squares
    }

    /// Whether a step with `clue` would be the third running.
    pub fn is_worn(&self, clue: ClueId) -> bool {
        self.worn.contains(&clue)
    }

    /// Takes the step that `hint` names, and reveals `opened`.
    pub fn take(&mut self, hint: &Hint, opened: Cells) {
        let stride = Stride { clues: hint.clues.len() as u8, squares: opened.len() };
        self.hardest = self.hardest.max(stride);
        self.worn = hint.clues.iter().copied().filter(|clue| self.last.contains(clue)).collect();
        self.last.clone_from(&hint.clues);
        self.revealed |= opened;
    }
}
