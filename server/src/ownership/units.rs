//! The rooms and solo plays that this node owns.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;

use crate::app::App;
use crate::cluster::Cluster;
use crate::runtime::{METRICS, Refused};
use crate::store::{Claim, FencingToken, NodeId, StoreError, Unit};

/// A unit stays this node's while anyone has a reference to its holding, unless it is lost.
pub struct OwnedUnit {
    token: FencingToken,
    pub lost: CancellationToken,
    /// When the latest query or commit began that found the tenure to last.
    confirmed: Mutex<Option<Instant>>,
}

impl OwnedUnit {
    fn lose(&self) {
        if !self.lost.is_cancelled() {
            METRICS.lease_events.with_label_values(&["lost"]).inc();
            self.lost.cancel();
        }
    }
}

pub enum Location {
    Here(Arc<OwnedUnit>),
    There(NodeId),
    Nowhere,
}

#[derive(Default)]
struct UnitSlot {
    owned: Mutex<Option<Arc<OwnedUnit>>>,
    /// Locked for a whole claim, since two at once would fence each other.
    claiming: tokio::sync::Mutex<Option<FailedClaim>>,
}

/// A claim that did not win. It also answers everyone who was already waiting when it began (request coalescing).
struct FailedClaim {
    begun: Instant,
    owner: Result<Option<NodeId>, StoreError>,
}

impl FailedClaim {
    fn location(&self) -> Result<Location, Refused> {
        Ok(self.owner.clone()?.map_or(Location::Nowhere, Location::There))
    }
}

impl UnitSlot {
    fn held(&self) -> Option<Arc<OwnedUnit>> {
        self.owned.lock().clone().filter(|owned| !owned.lost.is_cancelled())
    }
}

#[derive(Default)]
pub struct OwnedUnits(Mutex<HashMap<Unit, Arc<UnitSlot>>>);

impl OwnedUnits {
    pub fn len(&self) -> usize {
        self.0.lock().values().filter_map(|slot| slot.held()).count()
    }

    pub fn lose_all(&self) {
        self.0.lock().values().filter_map(|slot| slot.held()).for_each(|owned| owned.lose());
    }

    /// Forgets the holdings that nobody refers to, and lets any node have them.
    pub async fn release_idle(&self, app: &App) -> Result<(), StoreError> {
        let mut idle = Vec::new();
        self.0.lock().retain(|_, slot| {
            // The entry's own reference, and this one.
            let held = slot.held();
            let is_used = Arc::strong_count(slot) > 1
                || held.as_ref().is_some_and(|owned| Arc::strong_count(owned) > 2);
            idle.extend(held.filter(|_| !is_used).map(|owned| owned.token));
            is_used
        });
        METRICS.lease_events.with_label_values(&["released"]).inc_by(idle.len() as u64);
        app.store.release(idle).await
    }
}

impl Cluster {
    /// Finds the owner of `unit`, and becomes it if there is none.
    pub async fn locate(&self, app: &App, unit: Unit) -> Result<Location, Refused> {
        let slot = Arc::clone(self.holdings.0.lock().entry(unit).or_default());
        let asked = Instant::now();
        let mut last_miss = slot.claiming.lock().await;
        if let Some(owned) = slot.held() {
            return Ok(Location::Here(owned));
        }

        if !self.lease.is_held() {
            return Err(Refused::cut_off());
        }
        if let Some(miss) = last_miss.as_ref().filter(|miss| miss.begun > asked) {
            return miss.location();
        }
        let begun = Instant::now();
        let owner = match app.store.claim(unit, &app.node).await {
            Ok(Claim::Won(token)) => return self.hold(&slot, token),
            Ok(Claim::Theirs(node)) => Ok(Some(node)),
            Ok(Claim::NoSuchUnit) => Ok(None),
            Err(error) => Err(error),
        };
        last_miss.insert(FailedClaim { begun, owner }).location()
    }

    fn hold(&self, slot: &UnitSlot, token: FencingToken) -> Result<Location, Refused> {
        METRICS.lease_events.with_label_values(&["claimed"]).inc();
        let owned =
            Arc::new(OwnedUnit { token, lost: CancellationToken::new(), confirmed: Mutex::default() });
        *slot.owned.lock() = Some(Arc::clone(&owned));
        // The lease may have ended meanwhile, before this was there to be given up.
        if !self.lease.is_held() {
            owned.lose();
            return Err(Refused::cut_off());
        }
        Ok(Location::Here(owned))
    }
}

/// An actor's right to its log. On a server that is alone, it cannot be lost.
#[derive(Clone, Default)]
pub struct OwnershipGuard(Option<Held>);

#[derive(Clone)]
struct Held {
    owned: Arc<OwnedUnit>,
    /// When the message that the actor has in hand was sent.
    asked: Instant,
}

impl OwnershipGuard {
    /// Only a command claims. An actor loads under what its node already holds, or not at all.
    pub fn on(app: &App, unit: Unit) -> Result<Self, Refused> {
        let Some(cluster) = &app.cluster else { return Ok(Self(None)) };
        let held = cluster.holdings.0.lock().get(&unit).and_then(|slot| slot.held());
        held.map(|owned| Self(Some(Held { owned, asked: Instant::now() }))).ok_or_else(Refused::reloading)
    }

    fn owned(&self) -> Option<&OwnedUnit> {
        self.0.as_ref().map(|held| &*held.owned)
    }

    pub fn is_lost(&self) -> bool {
        self.owned().is_some_and(|owned| owned.lost.is_cancelled())
    }

    pub fn lose(&self) {
        self.owned().into_iter().for_each(OwnedUnit::lose);
    }

    pub fn is_inherited(&self) -> bool {
        self.owned().is_some_and(|owned| owned.token.inherited)
    }

    pub fn token(&self) -> Option<FencingToken> {
        self.owned().map(|owned| owned.token)
    }

    /// Notes when the message that the actor takes in hand was sent.
    pub const fn note_asked(&mut self, sent: Instant) {
        if let Some(held) = &mut self.0 {
            held.asked = sent;
        }
    }

    /// Notes that a query or a commit, begun at that instant, found the tenure to last.
    pub fn note_confirmed(&self, begun: Instant) {
        if let Some(owned) = self.owned() {
            let mut confirmed = owned.confirmed.lock();
            *confirmed = confirmed.max(Some(begun));
        }
    }

    /// Makes sure that no other node had taken over when the message in hand was sent, before something is said
    /// that no commit would check. Any check begun since then will do, so a queue of messages shares one.
    pub async fn confirm(&self, app: &App) -> Result<(), Refused> {
        let Some(Held { owned, asked }) = &self.0 else { return Ok(()) };
        if *owned.confirmed.lock() > Some(*asked) {
            return Ok(());
        }
        let begun = Instant::now();
        if !app.store.is_current(owned.token).await? {
            owned.lose();
            return Err(Refused::reloading());
        }
        self.note_confirmed(begun);
        Ok(())
    }
}
