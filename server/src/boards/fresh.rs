//! A board or a riddle that nobody has seen, and that is not stored yet.

use hunchless_engine::mystery::Riddle;
use hunchless_engine::play::Terms;
use hunchless_engine::{Cells, Millis};
use hunchless_schema::wire::Origin;

use crate::app::App;
use crate::refused::Refused;
use crate::rehearsal;
use crate::secret::random_hex;
use crate::store::{BoardId, Deal, Draw, Outset, Owner};

pub struct Fresh {
    id: BoardId,
    pub deal: Deal,
    pub draw: Option<Draw>,
    /// For split clues, the squares whose clues make up each hand.
    pub hands: Vec<Cells>,
}

impl Fresh {
    pub(super) fn new(deal: Deal, draw: Option<Draw>, hands: Vec<Cells>) -> Self {
        Self { id: BoardId(random_hex::<12>()), deal, draw, hands }
    }

    /// A riddle about a country that `owner` has not met lately.
    pub async fn riddle(app: &App, owner: Owner) -> Result<Self, Refused> {
        let mut dice = rehearsal::dice();
        let (country, draw) = app.store.draw_country(owner, &mut dice).await?;
        Ok(Self::new(Deal::Riddle(Riddle::about(country, &mut dice).into()), Some(draw), Vec::new()))
    }

    pub fn outset(&self, origin: Origin, terms: Terms, started: Millis) -> Outset {
        Outset {
            game: self.deal.game(),
            board: self.id.clone(),
            level: self.deal.level(),
            origin,
            terms,
            started,
        }
    }
}
