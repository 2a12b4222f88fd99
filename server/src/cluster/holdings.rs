//! The rooms and solo plays that this node owns.

use std::collections::HashMap;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use super::Cluster;
use crate::app::App;
use crate::metrics::METERS;
use crate::refused::Refused;
use crate::store::{Claim, NodeId, StoreError, Tenure, Unit};

/// A unit stays this node's while anyone has a reference to its holding, unless it is lost.
pub(super) struct Holding {
    tenure: Tenure,
    pub lost: CancellationToken,
}

impl Holding {
    fn lose(&self) {
        if !self.lost.is_cancelled() {
            METERS.lease_events.with_label_values(&["lost"]).inc();
            self.lost.cancel();
        }
    }
}

pub(super) enum Place {
    Here(Arc<Holding>),
    There(NodeId),
    Nowhere,
}

#[derive(Default)]
struct Entry {
    holding: Mutex<Option<Arc<Holding>>>,
    /// Two claims at once would fence each other.
    claiming: tokio::sync::Mutex<()>,
}

impl Entry {
    fn held(&self) -> Option<Arc<Holding>> {
        self.holding.lock().clone().filter(|holding| !holding.lost.is_cancelled())
    }
}

#[derive(Default)]
pub struct Holdings(Mutex<HashMap<Unit, Arc<Entry>>>);

impl Holdings {
    pub fn len(&self) -> usize {
        self.0.lock().values().filter_map(|entry| entry.held()).count()
    }

    pub(super) fn lose_all(&self) {
        self.0.lock().values().filter_map(|entry| entry.held()).for_each(|holding| holding.lose());
    }

    /// Forgets the holdings that nobody refers to, and lets any node have them.
    pub(super) async fn release_idle(&self, app: &App) -> Result<(), StoreError> {
        let mut idle = Vec::new();
        self.0.lock().retain(|_, entry| {
            // The entry's own reference, and this one.
            let held = entry.held();
            let is_used = Arc::strong_count(entry) > 1
                || held.as_ref().is_some_and(|holding| Arc::strong_count(holding) > 2);
            idle.extend(held.filter(|_| !is_used).map(|holding| holding.tenure));
            is_used
        });
        METERS.lease_events.with_label_values(&["released"]).inc_by(idle.len() as u64);
        app.store.release(idle).await
    }
}

impl Cluster {
    /// Finds the owner of `unit`, and becomes it if there is none.
    pub(super) async fn locate(&self, app: &App, unit: Unit) -> Result<Place, Refused> {
        let entry = Arc::clone(self.holdings.0.lock().entry(unit).or_default());
        let _claiming = entry.claiming.lock().await;
        if let Some(holding) = entry.held() {
            return Ok(Place::Here(holding));
        }

        if !self.lease.is_held() {
            return Err(Refused::cut_off());
        }
        let tenure = match app.store.claim(unit, &app.node).await? {
            Claim::Won(tenure) => tenure,
            Claim::Theirs(node) => return Ok(Place::There(node)),
            Claim::NoSuchUnit => return Ok(Place::Nowhere),
        };
        METERS.lease_events.with_label_values(&["claimed"]).inc();
        let holding = Arc::new(Holding { tenure, lost: CancellationToken::new() });
        *entry.holding.lock() = Some(Arc::clone(&holding));
        // The lease may have ended meanwhile, before this was there to be given up.
        if !self.lease.is_held() {
            holding.lose();
            return Err(Refused::cut_off());
        }
        Ok(Place::Here(holding))
    }
}

/// An actor's right to its log. On a server that is alone, it cannot be lost.
#[derive(Clone, Default)]
pub struct Grip(Option<Arc<Holding>>);

impl Grip {
    /// Only a command claims. An actor loads under what its node already holds, or not at all.
    pub fn on(app: &App, unit: Unit) -> Result<Self, Refused> {
        let Some(cluster) = &app.cluster else { return Ok(Self(None)) };
        let held = cluster.holdings.0.lock().get(&unit).and_then(|entry| entry.held());
        held.map(|holding| Self(Some(holding))).ok_or_else(Refused::reloading)
    }

    pub fn is_lost(&self) -> bool {
        self.0.as_ref().is_some_and(|holding| holding.lost.is_cancelled())
    }

    pub fn lose(&self) {
        self.0.iter().for_each(|holding| holding.lose());
    }

    pub fn is_inherited(&self) -> bool {
        self.0.as_ref().is_some_and(|holding| holding.tenure.inherited)
    }

    pub fn tenure(&self) -> Option<Tenure> {
        self.0.as_ref().map(|holding| holding.tenure)
    }

    /// Makes sure that no other node has taken over, before something is said that no commit would check.
    pub async fn confirm(&self, app: &App) -> Result<(), Refused> {
        match &self.0 {
            Some(holding) if !app.store.lasts(holding.tenure).await? => {
                holding.lose();
                Err(Refused::reloading())
            }
            _ => Ok(()),
        }
    }
}
