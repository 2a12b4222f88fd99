//! This node as one of several on a Postgres database: it renews its lease, and claims and releases units.
//!
//! A lease only tells other nodes when they may claim. Safety rests on the fencing token, never on a clock.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;

use super::guard::{Claimed, OwnedUnit, OwnershipGuard};
use super::lease::{Health, LEASE_LENGTH, Lease, Plan, Term};
use super::units::{FailedClaim, OwnedUnits, Owner, UnitEntry};
use crate::runtime::{METRICS, Refused};
use crate::store::{Claim, EventWriter, FencingToken, LeaseHolder, NodeId, Renewal, Store, StoreError, Unit};

/// Where a unit's owner is.
pub enum Location {
    Here(OwnedUnit),
    There(Owner),
    NoSuchUnit,
}

fn location_of(failed: &FailedClaim) -> Result<Location, Refused> {
    Ok(failed.owner.clone()?.map_or(Location::NoSuchUnit, Location::There))
}

pub struct Ownership {
    node: NodeId,
    store: &'static Store,
    event_writer: &'static EventWriter,
    lease: Mutex<Lease>,
    /// Held while the lease is changed, so that no renewal lands after a resignation.
    changing_lease: tokio::sync::Mutex<()>,
    units: OwnedUnits,
}

impl Ownership {
    pub fn new(node: NodeId, store: &'static Store, event_writer: &'static EventWriter) -> Self {
        Self {
            node,
            store,
            event_writer,
            lease: Mutex::default(),
            changing_lease: Default::default(),
            units: OwnedUnits::default(),
        }
    }

    pub fn holds_lease(&self) -> bool {
        self.lease.lock().is_held(Instant::now())
    }

    /// Whether this node has had no lease for long, while another may have one.
    pub fn is_stranded(&self) -> bool {
        self.lease.lock().is_stranded(Instant::now())
    }

    /// Brings `is_stranded` up to date. While no node has a lease, players may as well stay where they are.
    pub async fn check_isolation(&self) {
        let is_isolated =
            !self.holds_lease() && !self.store.leased_nodes().await.is_ok_and(|nodes| nodes.is_empty());
        self.lease.lock().note_isolation(is_isolated, Instant::now());
    }

    /// Gives up every unit if the lease has run out, since other nodes may be claiming them.
    pub fn check_lapse(&self) {
        let lease = self.lease.lock();
        if lease.has_lapsed(Instant::now()) {
            self.units.lose_all();
        }
    }

    /// Renews the lease, unless other nodes cannot reach this one or it cannot commit.
    pub async fn renew_lease(
        &self,
        is_reachable: bool,
        is_draining: impl Fn() -> bool,
    ) -> Result<(), StoreError> {
        let is_in_doubt = is_reachable && self.event_writer.has_commit_failed();
        let probed = if is_in_doubt { self.event_writer.probe().await } else { Ok(()) };
        let changing = self.changing_lease.lock().await;
        let health = Health { is_reachable, can_commit: probed.is_ok(), is_draining: is_draining() };
        let plan = self.lease.lock().plan(health);
        match plan {
            Plan::Renew => self.renew().await?,
            Plan::Resign => {
                if !is_reachable {
                    tracing::warn!("cut off from NATS, so giving up every room");
                }
                drop(changing);
                self.resign().await?;
            }
            Plan::Rest => {}
        }
        probed
    }

    async fn renew(&self) -> Result<(), StoreError> {
        let begun = Instant::now();
        let renewal = self.store.renew_lease(LeaseHolder::Node(&self.node), LEASE_LENGTH).await?;
        let mut lease = self.lease.lock();
        if !lease.note_renewal(renewal, begun, Instant::now()) {
            self.units.lose_all();
        }
        match renewal {
            Renewal::Refused(_) => {
                Err(StoreError::Database("a server without NATS is using the database".into()))
            }
            Renewal::Renewed | Renewal::Begun => Ok(()),
        }
    }

    /// Gives up the lease and every unit. The lease ends first, so that whoever hears that a unit is lost can claim it at once.
    pub async fn resign(&self) -> Result<(), StoreError> {
        let _changing = self.changing_lease.lock().await;
        if !self.lease.lock().resign() {
            return Ok(());
        }
        let ended = self.store.end_lease(LeaseHolder::Node(&self.node)).await;
        self.units.lose_all();
        ended
    }

    /// Finds the owner of `unit`, and claims it if there is none.
    pub async fn locate(&self, unit: Unit) -> Result<Location, Refused> {
        let (entry, _locating) = self.units.entry(unit);
        let asked = Instant::now();
        let mut last_failure = entry.claiming.lock().await;
        if let Some(claimed) = entry.current() {
            return Ok(Location::Here(claimed.share()));
        }
        let term = self.lease.lock().term(Instant::now()).ok_or_else(Refused::cut_off)?;
        if let Some(failed) = last_failure.as_ref().filter(|failed| failed.begun > asked) {
            return location_of(failed);
        }
        let begun = Instant::now();
        let owner = match self.store.claim(unit, &self.node).await {
            Ok(Claim::Won(token)) => return self.keep(&entry, token, term),
            Ok(Claim::Theirs { node, lease_left }) => {
                Ok(Some(Owner { node, lease_ends: Instant::now() + lease_left }))
            }
            Ok(Claim::NoSuchUnit) => Ok(None),
            Err(error) => Err(error),
        };
        location_of(last_failure.insert(FailedClaim { begun, owner }))
    }

    fn keep(&self, entry: &UnitEntry, token: FencingToken, term: Term) -> Result<Location, Refused> {
        METRICS.lease_events.with_label_values(&["claimed"]).inc();
        let claimed = Claimed::new(self.store, token);
        *entry.claimed.lock() = Some(Arc::clone(&claimed));
        // The lease may have ended during the claim, when `lose_all` could not see this unit yet.
        if self.lease.lock().term(Instant::now()) != Some(term) {
            claimed.lose();
            return Err(Refused::cut_off());
        }
        Ok(Location::Here(claimed.share()))
    }

    /// The guard for an actor of `unit`. Only `locate` claims: an actor loads under a claim that its node
    /// already has, or not at all.
    pub fn guard(&self, unit: Unit) -> Result<OwnershipGuard, Refused> {
        self.units.get(unit).map(OwnershipGuard::new).ok_or_else(Refused::reloading)
    }

    pub fn owned_count(&self) -> usize {
        self.units.count()
    }

    /// Lets any node claim the units that nothing here uses.
    pub async fn release_idle(&self) -> Result<(), StoreError> {
        let idle = self.units.take_idle();
        METRICS.lease_events.with_label_values(&["released"]).inc_by(idle.len() as u64);
        self.store.release(idle).await
    }
}
