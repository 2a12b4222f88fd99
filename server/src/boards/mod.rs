//! Where boards come from: made on demand on threads of their own, or derived from a date.

mod edition;
mod fresh;
mod themes;

use std::collections::HashMap;
use std::num::NonZeroU32;
use std::sync::Arc;

pub use edition::Edition;
pub use fresh::Fresh;
use hunchless_engine::Size;
use hunchless_engine::generator::{GaveUp, Seed, generate, generate_split};
use hunchless_schema::wire::Start;
use jiff::ToSpan;
use jiff::civil::Date;
use parking_lot::Mutex;
use rand::RngExt;
pub use themes::Themes;
use tokio::sync::OnceCell;

use crate::app::App;
use crate::clock;
use crate::crew::{Crew, CrewError};
use crate::limits::{Action, Sponsor};
use crate::metrics::METERS;
use crate::refused::Refused;
use crate::rehearsal;
use crate::secret::Secret;
use crate::store::{BoardId, Deal, Dealt, Outset, Store, StoreError};

/// Boards that may wait to be made. More are refused until the queue shortens.
const QUEUE: usize = 64;
/// Editions kept in memory, where all their plays share them.
const KEPT: usize = 64;

pub struct Boards {
    secret: Secret,
    /// The first day of the archive.
    pub first_day: Date,
    themes: Themes,
    on_demand: Crew,
    /// Apart from the others, so that no run on free play delays the daily.
    dated: Crew,
    editions: Mutex<HashMap<BoardId, Arc<OnceCell<Dealt>>>>,
}

/// Lets live rooms go first when cores are short. Only on Linux is niceness a thread's own.
fn yield_to_players() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "cannot lower the priority of board generation");
    }
}

async fn make<T: Send + 'static>(
    crew: &Crew,
    work: impl FnOnce() -> Result<T, GaveUp> + Send + 'static,
) -> Result<T, Refused> {
    let made = crew.run(|| METERS.generation.observe_closure_duration(work)).await;
    made.map_err(|cause| match cause {
        CrewError::Busy => Refused::turned_away("the server is busy making boards"),
        CrewError::Panicked => Refused::unavailable("the board could not be made; try again shortly"),
    })?
    .map_err(Refused::unavailable)
}

impl Boards {
    pub fn new(secret: Secret, first_day: Date, themes: Themes) -> Self {
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self {
            secret,
            first_day,
            themes,
            on_demand: Crew::new("generator", spare_cores, QUEUE, yield_to_players),
            dated: Crew::new("editions", 1, QUEUE, yield_to_players),
            editions: Mutex::default(),
        }
    }

    /// The boards that wait to be made.
    pub fn waiting(&self) -> usize {
        self.on_demand.waiting() + self.dated.waiting()
    }

    /// A board as `start` asks for it. With `hands`, its clues are dealt among so many players.
    pub async fn fresh(
        &self,
        app: &App,
        asker: Sponsor,
        start: &Start,
        hands: Option<usize>,
    ) -> Result<Fresh, Refused> {
        let (size, level) = (start.size.unwrap_or_default(), start.level.unwrap_or_default());
        let mut dice = rehearsal::dice();
        let theme = self.themes.choose(start.theme.as_deref(), &mut dice)?;
        // The work grows with about the square of the area: a board of 8×8 counts as ten of 4×5.
        let cost =
            NonZeroU32::new(u32::from(size.grid().all().len()).pow(2) / 400).unwrap_or(NonZeroU32::MIN);
        app.limits.spend_many(Action::NewBoard, asker, cost)?;
        let seed = Seed(dice.random());
        let (board, hands) = make(&self.on_demand, move || match hands {
            Some(players) => generate_split(size, level, seed, players),
            None => generate(size, level, seed).map(|board| (board, Vec::new())),
        })
        .await?;
        let dealt = Dealt { board: board.into(), theme, label_seed: dice.random() };
        Ok(Fresh::new(Deal::Board(dealt), None, hands))
    }

    /// The board of `edition`, stored. However many ask at once, it is made once.
    pub async fn publish(&self, store: &Store, edition: Edition) -> Result<Dealt, Refused> {
        // A week keeps the theme of its first board, even if themes are added before it ends.
        let leader = edition.leader();
        let first = self.publish_in(store, leader, self.themes.in_turn(leader.turn())).await?;
        if leader == edition { Ok(first) } else { self.publish_in(store, edition, first.theme).await }
    }

    async fn publish_in(&self, store: &Store, edition: Edition, theme: String) -> Result<Dealt, Refused> {
        let id = edition.id();
        let cell = {
            let mut editions = self.editions.lock();
            if editions.len() >= KEPT && !editions.contains_key(&id) {
                editions.clear();
            }
            Arc::clone(editions.entry(id.clone()).or_default())
        };
        let find_or_make = async || -> Result<Dealt, Refused> {
            if let Some(stored) = store.board(&id).await? {
                return Ok(stored);
            }
            let (seed, label_seed) = edition.seeds(&self.secret, &theme);
            let board =
                make(&self.dated, move || generate(Size::default(), edition.level(), seed)).await?.into();
            Ok(store.first_board(&id, &Dealt { board, theme, label_seed }, clock::now()).await?)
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
    pub async fn stored(&self, store: &Store, outset: &Outset) -> Result<Deal, StoreError> {
        let shared = self.editions.lock().get(&outset.board).and_then(|cell| cell.get().cloned());
        match shared {
            Some(dealt) => Ok(Deal::Board(dealt)),
            None => store.deal(outset.game, &outset.board).await,
        }
    }
}
