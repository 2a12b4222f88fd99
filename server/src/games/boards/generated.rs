//! The board or the riddle for a new play or round. It is stored with its first play, unless it is already.

use hunchless_engine::generator::HandDeal;
use hunchless_engine::play::PlayOptions;
use hunchless_engine::room::Source;
use hunchless_engine::{Cells, Millis, PlayId};
use hunchless_schema::wire::Origin;

use crate::runtime::{clock, random_hex};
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
    /// For split clues on a stored board, the further squares that show from the start.
    pub head_start: Cells,
    /// `None` for one that was made just now.
    pub source: Option<Source>,
}

pub fn new_play_id() -> PlayId {
    PlayId::draw(clock::now(), &mut rand::rng())
}

/// It begins with the time, as a play's id does, so that new boards are neighbours in the database's indexes.
pub fn new_board_id() -> BoardId {
    BoardId(format!("{:010x}{}", clock::now().0 >> 8, random_hex::<7>()))
}

impl Generated {
    pub(super) fn new(deal: Deal, draw: Option<Draw>, hands: Vec<Cells>) -> Self {
        Self { id: new_board_id(), deal, draw, hands, head_start: Cells::NONE, source: None }
    }

    /// One that is stored under `id`.
    pub(super) fn known(id: BoardId, deal: Deal) -> Self {
        Self { id, deal, draw: None, hands: Vec::new(), head_start: Cells::NONE, source: None }
    }

    pub(super) fn chosen(ChosenBoard { id, stored, source }: ChosenBoard, dealt: Option<HandDeal>) -> Self {
        let (hands, head_start) = dealt.map(|dealt| (dealt.hands, dealt.head_start)).unwrap_or_default();
        Self { hands, head_start, source: Some(source), ..Self::known(id, Deal::Board(stored)) }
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
