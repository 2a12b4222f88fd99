//! The board or the riddle for a new play or round. It is stored with its first play, unless it is already.

use hunchless_engine::play::PlayOptions;
use hunchless_engine::room::Source;
use hunchless_engine::{Cells, Millis};
use hunchless_schema::wire::Origin;

use crate::runtime::random_hex;
use crate::store::{BoardId, Deal, Draw, PlaySetup, StoredBoard};

/// A board that exists already, and that a host has chosen for a round.
pub struct ChosenBoard {
    pub id: BoardId,
    pub stored: StoredBoard,
    pub source: Source,
}

pub struct Generated {
    id: BoardId,
    pub deal: Deal,
    pub draw: Option<Draw>,
    /// For split clues, the squares whose clues make up each hand.
    pub hands: Vec<Cells>,
    /// `None` for one that was made just now.
    pub source: Option<Source>,
}

pub fn new_board_id() -> BoardId {
    BoardId(random_hex::<12>())
}

impl Generated {
    pub(super) fn new(deal: Deal, draw: Option<Draw>, hands: Vec<Cells>) -> Self {
        Self { id: new_board_id(), deal, draw, hands, source: None }
    }

    pub(super) fn stored(ChosenBoard { id, stored, source }: ChosenBoard, hands: Vec<Cells>) -> Self {
        Self { id, deal: Deal::Board(stored), draw: None, hands, source: Some(source) }
    }

    pub fn setup(&self, origin: Origin, options: PlayOptions, started: Millis) -> PlaySetup {
        PlaySetup {
            game: self.deal.game(),
            board: self.id.clone(),
            level: self.deal.level(),
            origin,
            options,
            started,
        }
    }
}
