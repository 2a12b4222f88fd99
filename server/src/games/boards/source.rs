//! Where boards come from: made on demand on threads of their own, or derived from a date.

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;

use hunchless_engine::Size;
use hunchless_engine::generator::{Seed, generate, generate_split};
use hunchless_schema::wire::Start;
use jiff::ToSpan;
use jiff::civil::Date;
use parking_lot::Mutex;
use rand::RngExt;
use tokio::sync::OnceCell;

use super::edition::Edition;
use super::generated::Generated;
use super::generator::Generator;
use super::themes::Themes;
use crate::admission::{ChargedTo, RateLimit};
use crate::app::App;
use crate::runtime::{Refused, Secret, clock, test_hooks};
use crate::store::{BoardId, Deal, PlaySetup, Store, StoreError, StoredBoard};

/// Editions kept in memory, where all their plays share them.
const KEPT: usize = 64;

pub struct Boards {
    secret: Secret,
    /// The first day of the archive.
    pub first_day: Date,
    themes: Themes,
    generator: Generator,
    editions: Mutex<HashMap<BoardId, Arc<OnceCell<StoredBoard>>>>,
}

impl Boards {
    pub fn new(secret: Secret, first_day: Date, themes: Themes) -> Self {
        Self { secret, first_day, themes, generator: Generator::new(), editions: Mutex::default() }
    }

    /// The boards that wait to be made.
    pub fn waiting(&self) -> usize {
        self.generator.waiting()
    }

    /// A board as `start` asks for it. With `hands`, its clues are dealt among so many players.
    pub async fn generated(
        &self,
        app: &App,
        asker: ChargedTo,
        start: &Start,
        hands: Option<usize>,
    ) -> Result<Generated, Refused> {
        let (size, level) = (start.size.unwrap_or_default(), start.level.unwrap_or_default());
        let mut rng = test_hooks::rng();
        let theme = self.themes.choose(start.theme.as_deref(), &mut rng)?;
        // The work grows with about the square of the area: a board of 8×8 counts as ten of 4×5.
        let cost =
            NonZeroU32::new(u32::from(size.grid().all().len()).pow(2) / 400).unwrap_or(NonZeroU32::MIN);
        app.limits.spend_many(RateLimit::NewBoard, asker, cost)?;
        let seed = Seed(rng.random());
        let work = move || match hands {
            Some(players) => generate_split(size, level, seed, players),
            None => generate(size, level, seed).map(|board| (board, Vec::new())),
        };
        let (board, hands) = self.generator.make_for(asker.account, size, work).await?;
        let stored = StoredBoard { board: board.into(), theme, label_seed: rng.random() };
        Ok(Generated::new(Deal::Board(stored), None, hands))
    }

    /// The board of `edition`, stored. However many ask at once, it is made once.
    pub async fn publish(&self, store: &Store, edition: Edition) -> Result<StoredBoard, Refused> {
        // A week keeps the theme of its first board, even if themes are added before it ends.
        let leader = edition.leader();
        let first = self.publish_in(store, leader, self.themes.in_turn(leader.turn())).await?;
        if leader == edition { Ok(first) } else { self.publish_in(store, edition, first.theme).await }
    }

    async fn publish_in(
        &self,
        store: &Store,
        edition: Edition,
        theme: String,
    ) -> Result<StoredBoard, Refused> {
        let id = edition.id();
        let cell = {
            let mut editions = self.editions.lock();
            if editions.len() >= KEPT && !editions.contains_key(&id) {
                editions.clear();
            }
            Arc::clone(editions.entry(id.clone()).or_default())
        };
        let find_or_make = async || -> Result<StoredBoard, Refused> {
            if let Some(stored) = store.board(&id).await? {
                return Ok(stored);
            }
            let (seed, label_seed) = edition.seeds(&self.secret, &theme);
            let board = self
                .generator
                .make_dated(move || generate(Size::default(), edition.level(), seed))
                .await?
                .into();
            Ok(store.first_board(&id, &StoredBoard { board, theme, label_seed }, clock::now()).await?)
        };
        cell.get_or_try_init(find_or_make).await.cloned()
    }

    /// Makes today's and tomorrow's boards, so that nobody waits for them at midnight.
    pub async fn prepare(&self, store: &Store, today: Date) -> Result<(), Refused> {
        for day in today.series(1.day()).take(2) {
            self.publish(store, Edition::daily(day)).await?;
            self.publish(store, Edition::weekly(day)).await?;
        }
        Ok(())
    }

    /// What a stored play hides.
    pub async fn stored(&self, store: &Store, setup: &PlaySetup) -> Result<Deal, StoreError> {
        let shared = self.editions.lock().get(&setup.board).and_then(|cell| cell.get().cloned());
        match shared {
            Some(stored) => Ok(Deal::Board(stored)),
            None => store.deal(setup.game, &setup.board).await,
        }
    }
}
