//! The rooms and solo plays that this node owns.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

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
    /// When the latest query or commit began that found the tenure to last.
    confirmed: Mutex<Option<Instant>>,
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
    /// Locked for a whole claim, since two at once would fence each other.
    claiming: tokio::sync::Mutex<Option<Miss>>,
}

/// A claim that did not win. It also answers everyone who was already waiting when it began (request coalescing).
struct Miss {
    begun: Instant,
    owner: Result<Option<NodeId>, StoreError>,
}

impl Miss {
    fn place(&self) -> Result<Place, Refused> {
        Ok(self.owner.clone()?.map_or(Place::Nowhere, Place::There))
    }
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
        let asked = Instant::now();
        let mut last_miss = entry.claiming.lock().await;
        if let Some(holding) = entry.held() {
            return Ok(Place::Here(holding));
        }

        if !self.lease.is_held() {
            return Err(Refused::cut_off());
        }
        if let Some(miss) = last_miss.as_ref().filter(|miss| miss.begun > asked) {
            return miss.place();
        }
        let begun = Instant::now();
        let owner = match app.store.claim(unit, &app.node).await {
            Ok(Claim::Won(tenure)) => return self.hold(&entry, tenure),
            Ok(Claim::Theirs(node)) => Ok(Some(node)),
            Ok(Claim::NoSuchUnit) => Ok(None),
            Err(error) => Err(error),
        };
        last_miss.insert(Miss { begun, owner }).place()
    }

    fn hold(&self, entry: &Entry, tenure: Tenure) -> Result<Place, Refused> {
        METERS.lease_events.with_label_values(&["claimed"]).inc();
        let holding =
            Arc::new(Holding { tenure, lost: CancellationToken::new(), confirmed: Mutex::default() });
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
pub struct Grip(Option<Held>);

#[derive(Clone)]
struct Held {
    holding: Arc<Holding>,
    /// When the message that the actor has in hand was sent.
    asked: Instant,
}

impl Grip {
    /// Only a command claims. An actor loads under what its node already holds, or not at all.
    pub fn on(app: &App, unit: Unit) -> Result<Self, Refused> {
        let Some(cluster) = &app.cluster else { return Ok(Self(None)) };
        let held = cluster.holdings.0.lock().get(&unit).and_then(|entry| entry.held());
        held.map(|holding| Self(Some(Held { holding, asked: Instant::now() }))).ok_or_else(Refused::reloading)
    }

    fn holding(&self) -> Option<&Holding> {
        self.0.as_ref().map(|held| &*held.holding)
    }

    pub fn is_lost(&self) -> bool {
        self.holding().is_some_and(|holding| holding.lost.is_cancelled())
    }

    pub fn lose(&self) {
        self.holding().into_iter().for_each(Holding::lose);
    }

    pub fn is_inherited(&self) -> bool {
        self.holding().is_some_and(|holding| holding.tenure.inherited)
    }

    pub fn tenure(&self) -> Option<Tenure> {
        self.holding().map(|holding| holding.tenure)
    }

    /// Notes when the message that the actor takes in hand was sent.
    pub const fn note_asked(&mut self, sent: Instant) {
        if let Some(held) = &mut self.0 {
            held.asked = sent;
        }
    }

    /// Notes that a query or a commit, begun at that instant, found the tenure to last.
    pub fn note_confirmed(&self, begun: Instant) {
        if let Some(holding) = self.holding() {
            let mut confirmed = holding.confirmed.lock();
            *confirmed = confirmed.max(Some(begun));
        }
    }

    /// Makes sure that no other node had taken over when the message in hand was sent, before something is said
    /// that no commit would check. Any check begun since then will do, so a queue of messages shares one.
    pub async fn confirm(&self, app: &App) -> Result<(), Refused> {
        let Some(Held { holding, asked }) = &self.0 else { return Ok(()) };
        if *holding.confirmed.lock() > Some(*asked) {
            return Ok(());
        }
        let begun = Instant::now();
        if !app.store.lasts(holding.tenure).await? {
            holding.lose();
            return Err(Refused::reloading());
        }
        self.note_confirmed(begun);
        Ok(())
    }
}
