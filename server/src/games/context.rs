//! The parts of the server that actors and commands read.

use hunchless_engine::Millis;

use super::boards::Boards;
use crate::admission::Admission;
use crate::ownership::{Ownership, OwnershipGuard};
use crate::runtime::{Refused, Secret, Settings, TrustedClock, Uptime};
use crate::store::{EventWriter, Store, Unit};

pub struct GameContext {
    pub settings: &'static Settings,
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
}
