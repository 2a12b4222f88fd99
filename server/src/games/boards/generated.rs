//! A board or a riddle that nobody has seen, and that is not stored yet.

use hunchless_engine::play::PlayOptions;
use hunchless_engine::{Cells, Millis};
use hunchless_schema::wire::Origin;

use crate::runtime::random_hex;
use crate::store::{BoardId, Deal, Draw, PlaySetup};

pub struct Generated {
    id: BoardId,
    pub deal: Deal,
    pub draw: Option<Draw>,
    /// For split clues, the squares whose clues make up each hand.
    pub hands: Vec<Cells>,
}

impl Generated {
    pub(super) fn new(deal: Deal, draw: Option<Draw>, hands: Vec<Cells>) -> Self {
        Self { id: BoardId(random_hex::<12>()), deal, draw, hands }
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
