//! The parts of the server that actors and commands read.

use hunchless_engine::Millis;
use hunchless_schema::wire::CommandId;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::boards::Boards;
use crate::admission::Admission;
use crate::ownership::{Ownership, OwnershipGuard};
use crate::runtime::{GameThreads, Refused, Secret, Settings, TrustedClock, Uptime};
use crate::store::{AccountId, EventWriter, Store, Unit};

pub struct GameContext {
    pub settings: &'static Settings,
    pub threads: &'static GameThreads,
    pub store: &'static Store,
    pub event_writer: &'static EventWriter,
    pub admission: &'static Admission,
    /// Missing on a server without NATS, which owns everything.
    pub ownership: Option<&'static Ownership>,
    pub trusted_clock: &'static TrustedClock,
    pub uptime: &'static Uptime,
    pub secret: Secret,
    pub boards: Boards,
    /// When this process started.
    pub started: Millis,
}

impl GameContext {
    /// Refuses unless this node owns `unit`.
    pub fn guard(&self, unit: Unit) -> Result<OwnershipGuard, Refused> {
        self.ownership.map_or_else(|| Ok(OwnershipGuard::default()), |ownership| ownership.guard(unit))
    }

    /// Draws the id of a new `thing`. A request that is repeated with its key draws the same again.
    pub fn retry_rng(&self, thing: &str, account: AccountId, key: Option<&CommandId>) -> StdRng {
        let seed = |key: &CommandId| self.secret.derive(&format!("{thing} {account} {}", key.as_str()));
        StdRng::from_seed(key.map_or_else(rand::random, seed))
    }
}
