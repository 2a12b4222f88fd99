//! What a new board is made from, other than its seed.

use std::sync::Arc;

use hunchless_engine::generator::{GenerationFailed, Seed, generate, generate_split};
use hunchless_engine::{Board, Cells, Level, Size};

/// The most squares of a small board. The work grows with about the square of the area.
const SMALL: u8 = 30;

pub(super) fn is_small(size: Size) -> bool {
    size.grid().all().len() <= SMALL
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Recipe {
    pub size: Size,
    pub level: Level,
    /// For split clues, among how many players they are dealt.
    pub hands: Option<usize>,
}

#[derive(Clone)]
pub(super) struct NewBoard {
    pub board: Arc<Board>,
    /// For split clues, the squares whose clues make up each hand.
    pub hands: Vec<Cells>,
}

impl Recipe {
    /// This blocks.
    pub fn make(self, seed: Seed) -> Result<NewBoard, GenerationFailed> {
        let (board, hands) = match self.hands {
            Some(players) => generate_split(self.size, self.level, seed, players)?,
            None => (generate(self.size, self.level, seed)?, Vec::new()),
        };
        // A copy has no spare capacity, and thousands of boards are kept.
        Ok(NewBoard { board: board.clone().into(), hands })
    }
}
