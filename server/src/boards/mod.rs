//! Where boards come from: made on demand on threads of their own, or derived from a date.

mod edition;

use std::collections::HashMap;
use std::sync::Arc;

pub use edition::Edition;
use hunchless_engine::generator::{Seed, generate};
use hunchless_engine::{Level, Size};
use parking_lot::Mutex;
use tokio::sync::OnceCell;

use crate::clock;
use crate::crew::Crew;
use crate::refused::Refused;
use crate::store::{BoardId, Dealt, Store, StoreError};

/// Boards that may wait to be made. More are refused until the queue shortens.
const QUEUE: usize = 64;
/// Editions kept in memory, where all their plays share them.
const KEPT: usize = 64;

pub struct Boards {
    secret: [u8; 32],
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

async fn make(
    crew: &Crew,
    (size, level): (Size, Level),
    seed: Seed,
    label_seed: u32,
) -> Result<Dealt, Refused> {
    let made = crew.run(move || generate(size, level, seed)).await;
    let board =
        made.map_err(|_| Refused::unavailable("the server is busy making boards; try again shortly"))?;
    Ok(Dealt { board: Arc::new(board.map_err(Refused::unavailable)?), label_seed })
}

impl Boards {
    pub fn new(secret: [u8; 32]) -> Self {
        let spare_cores = std::thread::available_parallelism().map_or(1, |cores| cores.get().div_ceil(2));
        Self {
            secret,
            on_demand: Crew::new("generator", spare_cores, QUEUE, yield_to_players),
            dated: Crew::new("editions", 1, QUEUE, yield_to_players),
            editions: Mutex::default(),
        }
    }

    /// A board that nobody has seen. It is not stored yet.
    pub async fn fresh(&self, size: Size, level: Level) -> Result<(BoardId, Dealt), Refused> {
        let dealt = make(&self.on_demand, (size, level), Seed(rand::random()), rand::random()).await?;
        Ok((BoardId(hex::encode(rand::random::<[u8; 12]>())), dealt))
    }

    /// Makes sure that the board of `edition` is stored. However many ask at once, it is made once.
    pub async fn publish(&self, store: &Store, edition: &Edition) -> Result<BoardId, Refused> {
        let id = edition.id();
        let cell = {
            let mut editions = self.editions.lock();
            if editions.len() >= KEPT && !editions.contains_key(&id) {
                editions.clear();
            }
            Arc::clone(editions.entry(id.clone()).or_default())
        };
        cell.get_or_try_init(async || -> Result<Dealt, Refused> {
            if let Some(stored) = store.board(&id).await? {
                return Ok(stored);
            }
            let (seed, label_seed) = edition.seeds(&self.secret);
            let dealt = make(&self.dated, (Size::default(), edition.level()), seed, label_seed).await?;
            Ok(store.first_board(&id, &dealt, clock::now()).await?)
        })
        .await?;
        Ok(id)
    }

    /// A board that a stored play names.
    pub async fn stored(&self, store: &Store, id: &BoardId) -> Result<Dealt, StoreError> {
        let shared = self.editions.lock().get(id).and_then(|cell| cell.get().cloned());
        match shared {
            Some(dealt) => Ok(dealt),
            None => store
                .board(id)
                .await?
                .ok_or_else(|| StoreError::Unreadable(format!("board {} is missing", id.0))),
        }
    }
}
