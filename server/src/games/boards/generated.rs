//! A board or a riddle that nobody has seen, and that is not stored yet.

use hunchless_engine::mystery::Riddle;
use hunchless_engine::play::Terms;
use hunchless_engine::{Cells, Millis};
use hunchless_schema::wire::Origin;

use crate::app::App;
use crate::runtime::{Refused, random_hex, test_hooks};
use crate::store::{BoardId, Deal, Draw, Parent, PlaySetup};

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

    /// A riddle about a country that `parent` has not met lately.
    pub async fn riddle(app: &App, parent: Parent) -> Result<Self, Refused> {
        let mut rng = test_hooks::rng();
        let (country, draw) = app.store.draw_country(parent, &mut rng).await?;
        Ok(Self::new(Deal::Riddle(Riddle::about(country, &mut rng).into()), Some(draw), Vec::new()))
    }

    pub fn setup(&self, origin: Origin, terms: Terms, started: Millis) -> PlaySetup {
        PlaySetup {
            game: self.deal.game(),
            board: self.id.clone(),
            level: self.deal.level(),
            origin,
            terms,
            started,
        }
    }
}
