//! The rooms and solo plays that this node owns, or is claiming.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use super::guard::{Claimed, OwnedUnit};
use crate::store::{FencingToken, NodeId, StoreError, Unit};

/// Another node that owns a unit.
#[derive(Clone)]
pub struct Owner {
    pub node: NodeId,
    /// When the unit can be claimed, unless that node renews its lease.
    pub lease_ends: Instant,
}

/// A claim that did not win. It also answers everyone who was already waiting when it began (request coalescing).
pub(super) struct FailedClaim {
    pub begun: Instant,
    /// None if there is no such unit.
    pub owner: Result<Option<Owner>, StoreError>,
}

#[derive(Default)]
pub(super) struct UnitEntry {
    pub claimed: Mutex<Option<Arc<Claimed>>>,
    /// Locked for a whole claim, since two at once would fence each other.
    pub claiming: tokio::sync::Mutex<Option<FailedClaim>>,
    /// Counts those who are locating the unit.
    locators: TaskTracker,
}

impl UnitEntry {
    /// The unit's claim, unless there is none or it is lost.
    pub fn current(&self) -> Option<Arc<Claimed>> {
        self.claimed.lock().clone().filter(|claimed| !claimed.lost.is_cancelled())
    }

    fn is_idle(&self) -> bool {
        self.locators.is_empty() && self.current().is_none_or(|claimed| claimed.users.is_empty())
    }
}

#[derive(Default)]
pub(super) struct OwnedUnits(Mutex<HashMap<Unit, Arc<UnitEntry>>>);

impl OwnedUnits {
    /// The entry of `unit`, which is not released while the second value lives.
    pub fn entry(&self, unit: Unit) -> (Arc<UnitEntry>, TaskTrackerToken) {
        let mut entries = self.0.lock();
        let entry = entries.entry(unit).or_default();
        (Arc::clone(entry), entry.locators.token())
    }

    pub fn get(&self, unit: Unit) -> Option<OwnedUnit> {
        let entries = self.0.lock();
        // Shared under the lock, so that it cannot be found idle in between.
        entries.get(&unit)?.current().map(|claimed| claimed.share())
    }

    pub fn count(&self) -> usize {
        self.0.lock().values().filter_map(|entry| entry.current()).count()
    }

    pub fn lose_all(&self) {
        for claimed in self.0.lock().values().filter_map(|entry| entry.current()) {
            claimed.lose();
        }
    }

    /// Forgets the units that nothing uses, and returns the tokens of those that were still owned.
    pub fn take_idle(&self) -> Vec<FencingToken> {
        let mut entries = self.0.lock();
        let idle = entries.extract_if(|_, entry| entry.is_idle());
        idle.filter_map(|(_, entry)| Some(entry.current()?.token)).collect()
    }
}
