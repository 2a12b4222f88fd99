//! Bots that keep playing through faults, as people with browsers would: one party for each format.

mod client;
pub mod http;
mod member;
mod party;
mod progress;
mod receive;
mod record;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::time::Duration;

use clap::ValueEnum;
use parking_lot::Mutex;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use tokio::sync::Notify;
use tokio::task::JoinSet;

use self::party::Party;
pub use self::progress::Evidence;
use self::progress::Progress;
use super::ledger::Ledger;
use super::log::Log;
use crate::{Error, Format, Result};

/// What all the bots share.
struct Context {
    ports: Vec<u16>,
    ledger: Mutex<Ledger>,
    log: Log,
    numbers: AtomicU64,
    /// While set, the bots connect, subscribe and listen, but send no other command.
    is_paused: AtomicBool,
    reconnect: Notify,
}

impl Context {
    /// Nodes are counted round and round.
    fn port_of(&self, node: usize) -> u16 {
        self.ports[node % self.ports.len()]
    }

    /// A number that is used once in the whole run.
    fn unique(&self) -> u64 {
        self.numbers.fetch_add(1, Ordering::Relaxed)
    }

    fn is_paused(&self) -> bool {
        self.is_paused.load(Ordering::Relaxed)
    }
}

pub struct Bots {
    context: Arc<Context>,
    parties: Vec<Arc<Mutex<Progress>>>,
    tasks: JoinSet<Error>,
}

impl Bots {
    pub fn start(ports: Vec<u16>, seed: u64, log: &Log) -> Self {
        let context = Arc::new(Context {
            ports,
            ledger: Mutex::default(),
            log: log.clone(),
            numbers: AtomicU64::new(0),
            is_paused: AtomicBool::new(false),
            reconnect: Notify::new(),
        });
        let mut bots = Self { context, parties: Vec::new(), tasks: JoinSet::new() };
        let mut seeds = ChaCha8Rng::seed_from_u64(seed);
        for &format in Format::value_variants() {
            let progress = Arc::default();
            let rng = ChaCha8Rng::from_rng(&mut seeds);
            bots.tasks.spawn(keep_playing(Arc::clone(&bots.context), format, Arc::clone(&progress), rng));
            bots.parties.push(progress);
        }
        bots
    }

    pub fn parties(&self) -> Vec<Arc<Mutex<Progress>>> {
        self.parties.clone()
    }

    pub fn set_paused(&self, is_paused: bool) {
        self.context.is_paused.store(is_paused, Ordering::Relaxed);
    }

    /// Has every bot drop its socket and connect to the next node.
    pub fn reconnect(&self) {
        self.context.reconnect.notify_waiters();
    }

    /// Fails if a party has given up, which only a message that it cannot read makes it do.
    pub fn check(&mut self) -> Result<()> {
        match self.tasks.try_join_next() {
            Some(ended) => Err(ended.unwrap_or_else(|cause| Error::Setup(format!("a bot failed: {cause}")))),
            None => Ok(()),
        }
    }

    pub fn longest_stall(&self) -> Duration {
        let up_to_now = |party: &Arc<Mutex<Progress>>| {
            let mut progress = party.lock();
            progress.advance(tokio::time::Instant::now(), self.context.is_paused());
            progress.longest_stall
        };
        self.parties.iter().map(up_to_now).max().unwrap_or_default()
    }

    pub async fn stop(mut self) -> Ledger {
        self.tasks.shutdown().await;
        std::mem::take(&mut self.context.ledger.lock())
    }
}

/// New guests in a new room take over every few rounds. Rooms are never rebalanced, so otherwise a node that was
/// restarted would own none.
async fn keep_playing(
    context: Arc<Context>,
    format: Format,
    progress: Arc<Mutex<Progress>>,
    mut rng: ChaCha8Rng,
) -> Error {
    loop {
        progress.lock().state = format!("{format:?} is creating its guests and its room");
        let party = Party::gather(&context, format, &progress, ChaCha8Rng::from_rng(&mut rng)).await;
        if let Err(error) = party.play().await {
            return error;
        }
    }
}
