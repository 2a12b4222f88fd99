//! The board or the riddle for a new play or round. It is stored with its first play, unless it is already.

use hunchless_engine::play::PlayOptions;
use hunchless_engine::room::Source;
use hunchless_engine::{Cells, Millis};
use hunchless_schema::wire::Origin;

use crate::runtime::random_hex;
use crate::store::{BoardId, Deal, Draw, PlaySetup, StoredBoard};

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

    pub(super) const fn stored(id: BoardId, board: StoredBoard, hands: Vec<Cells>, source: Source) -> Self {
        Self { id, deal: Deal::Board(board), draw: None, hands, source: Some(source) }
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
