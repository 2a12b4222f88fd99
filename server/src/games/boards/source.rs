//! Makes boards on demand, and keeps the dated ones that are in use.

use std::num::{NonZeroU32, NonZeroUsize};
use std::sync::Arc;

use hunchless_engine::Size;
use hunchless_engine::generator::{Seed, deal_hands, generate};
use hunchless_engine::mystery::Riddle;
use hunchless_schema::wire::Start;
use hunchless_words::WordFilter;
use jiff::ToSpan;
use jiff::civil::Date;
use lru::LruCache;
use parking_lot::Mutex;
use rand::RngExt;
use tokio::sync::OnceCell;

use super::edition::Edition;
use super::generated::{ChosenBoard, Generated};
use super::generator::Generator;
use super::recipe::{NewBoard, Recipe};
use super::supply::Supply;
use super::themes::Themes;
use crate::admission::{Admission, ChargedTo, RateLimit, RateLimits};
use crate::runtime::{Gauges, Refused, Secret, Settings, clock, test_hooks};
use crate::store::{AccountId, BoardId, Deal, Parent, PlaySetup, Store, StoreError, StoredBoard};

/// How many editions are cached. All the plays of one share its board.
const CACHED_EDITIONS: NonZeroUsize = NonZeroUsize::new(64).unwrap();

pub struct Boards {
    pub(super) store: &'static Store,
    rate_limits: &'static RateLimits,
    pub(super) words: &'static WordFilter,
    secret: Secret,
    /// The first day of the archive.
    pub first_day: Date,
    pub(super) themes: Themes,
    pub(super) generator: Generator,
    supply: Supply,
    editions: Mutex<LruCache<BoardId, Arc<OnceCell<StoredBoard>>>>,
}

impl Boards {
    pub async fn new(
        settings: &'static Settings,
        store: &'static Store,
        admission: &'static Admission,
        gauges: &Gauges,
        secret: Secret,
    ) -> Result<Self, StoreError> {
        Ok(Self {
            store,
            rate_limits: &admission.rate_limits,
            words: &settings.words,
            secret,
            first_day: store.first_day(settings.today()).await?,
            themes: Themes(&settings.themes),
            generator: Generator::new(&admission.overload),
            supply: Supply::new(settings.fixed_boards, gauges),
            editions: Mutex::new(LruCache::new(CACHED_EDITIONS)),
        })
    }

    /// The boards that wait to be made.
    pub fn waiting(&self) -> usize {
        self.generator.waiting()
    }

    /// The boards that have been made ahead.
    pub fn ready(&self) -> usize {
        self.supply.ready()
    }

    /// The work grows with about the square of the area: a board of 8×8 counts as ten of 4×5.
    pub(super) fn charge(&self, charged_to: ChargedTo, size: Size) -> Result<(), Refused> {
        let cost =
            NonZeroU32::new(u32::from(size.grid().all().len()).pow(2) / 400).unwrap_or(NonZeroU32::MIN);
        self.rate_limits.spend_many(RateLimit::NewBoard, charged_to, cost)
    }

    /// A board as `start` asks for it. With `hands`, its clues are dealt among so many players.
    pub async fn generate(
        &self,
        charged_to: ChargedTo,
        start: &Start,
        hands: Option<usize>,
    ) -> Result<Generated, Refused> {
        self.charge(charged_to, start.size.unwrap_or_default())?;
        self.generate_uncharged(charged_to.account, start, hands).await
    }

    /// Takes the turn of `player` at the generator, but counts against no rate limit.
    pub(super) async fn generate_uncharged(
        &self,
        player: AccountId,
        start: &Start,
        hands: Option<usize>,
    ) -> Result<Generated, Refused> {
        let size = start.size.unwrap_or_default();
        let level = start.level.unwrap_or_default();
        let mut rng = test_hooks::rng();
        let theme = self.themes.choose(start.theme.as_deref(), &mut rng)?;
        let seed = Seed(rng.random());
        let recipe = Recipe { size, level, hands };
        let NewBoard { board, hands } = self.supply.next(&self.generator, player, recipe, seed).await?;
        let deal = StoredBoard { board, theme, label_seed: rng.random(), text: None };
        Ok(Generated::new(Deal::Board(deal), None, hands))
    }

    /// A stored board for a round. With `hands`, its clues are dealt among so many players.
    pub async fn reuse(
        &self,
        charged_to: ChargedTo,
        chosen: ChosenBoard,
        hands: Option<usize>,
    ) -> Result<Generated, Refused> {
        let Some(players) = hands else { return Ok(Generated::chosen(chosen, None)) };
        let board = Arc::clone(&chosen.stored.board);
        let size = board.size();
        self.charge(charged_to, size)?;
        let seed = Seed(test_hooks::rng().random());
        let dealt =
            self.generator.make_for(charged_to.account, size, move || Ok(deal_hands(&board, players, seed)));
        let dealt = dealt
            .await?
            .ok_or_else(|| Refused::forbidden("this board is too hard to deal for split clues"))?;
        Ok(Generated::chosen(chosen, Some(dealt)))
    }

    /// A riddle about a country that `parent` has not met lately.
    pub async fn riddle(&self, parent: Parent) -> Result<Generated, Refused> {
        let mut rng = test_hooks::rng();
        let (country, draw) = self.store.draw_country(parent, &mut rng).await?;
        Ok(Generated::new(Deal::Riddle(Riddle::about(country, &mut rng).into()), Some(draw), Vec::new()))
    }

    /// The board of `edition`, stored. However many ask at once, it is made once.
    pub async fn publish(&self, edition: Edition) -> Result<StoredBoard, Refused> {
        // A week keeps the theme of its first board, even if themes are added before it ends.
        let weeks_first = edition.first_of_period();
        let first = self.publish_in(weeks_first, self.themes.in_rotation(weeks_first.rotation())).await?;
        if weeks_first == edition { Ok(first) } else { self.publish_in(edition, first.theme).await }
    }

    async fn publish_in(&self, edition: Edition, theme: String) -> Result<StoredBoard, Refused> {
        let id = edition.id();
        let cell = Arc::clone(self.editions.lock().get_or_insert(id.clone(), Arc::default));
        let find_or_make = async || -> Result<StoredBoard, Refused> {
            if let Some(stored) = self.store.board(&id).await? {
                return Ok(stored);
            }
            let (seed, label_seed) = edition.seeds(&self.secret, &theme);
            let board = self
                .generator
                .make_dated(move || generate(Size::default(), edition.level(), seed))
                .await?
                .into();
            Ok(self
                .store
                .get_or_insert_board(&id, &StoredBoard { board, theme, label_seed, text: None }, clock::now())
                .await?)
        };
        cell.get_or_try_init(find_or_make).await.cloned()
    }

    /// Makes today's and tomorrow's boards, so that nobody waits for them at midnight.
    pub async fn prepare(&self, today: Date) -> Result<(), Refused> {
        for day in today.series(1.day()).take(2) {
            self.publish(Edition::daily(day)).await?;
            self.publish(Edition::weekly(day)).await?;
        }
        Ok(())
    }

    /// The board or the riddle of a stored play.
    pub async fn deal_of(&self, setup: &PlaySetup) -> Result<Deal, StoreError> {
        let shared = self.editions.lock().get(&setup.board).and_then(|cell| cell.get().cloned());
        let deal = match shared {
            Some(stored) => Deal::Board(stored),
            None => self.store.deal(setup.game, &setup.board).await?,
        };
        Ok(deal.with_head_start(setup.options.head_start))
    }
}
