//! The right to write to one room or solo play, as an actor holds it.

use std::sync::Arc;
use std::time::Instant;

use parking_lot::Mutex;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;
use tokio_util::task::task_tracker::TaskTrackerToken;

use crate::runtime::{METRICS, Refused};
use crate::store::{FencingToken, Orphaned, Store};

/// One period of owning a unit, from its claim until it is released or lost.
pub(super) struct Claimed {
    store: &'static Store,
    pub token: FencingToken,
    pub lost: CancellationToken,
    /// When the latest query or commit began that found the token to be current.
    confirmed: Mutex<Option<Instant>>,
    /// Counts the `OwnedUnit`s that refer to this.
    pub users: TaskTracker,
}

impl Claimed {
    pub fn new(store: &'static Store, token: FencingToken) -> Arc<Self> {
        let lost = CancellationToken::new();
        Arc::new(Self { store, token, lost, confirmed: Mutex::default(), users: TaskTracker::new() })
    }

    pub fn lose(&self) {
        if !self.lost.is_cancelled() {
            METRICS.lease_events.with_label_values(&["lost"]).inc();
            self.lost.cancel();
        }
    }

    pub fn share(self: &Arc<Self>) -> OwnedUnit {
        OwnedUnit { claimed: Arc::clone(self), _user: self.users.token() }
    }
}

/// A unit that this node owns. It is not released while one of these lives, though it may be lost.
#[derive(Clone)]
pub struct OwnedUnit {
    claimed: Arc<Claimed>,
    _user: TaskTrackerToken,
}

impl OwnedUnit {
    /// Cancelled once another node may own the unit.
    pub fn lost(&self) -> &CancellationToken {
        &self.claimed.lost
    }
}

/// An actor's right to its log. The default is that of a server without NATS, and cannot be lost.
///
/// A commit carries the guard's fencing token, so the database rejects it once another node has claimed the unit.
/// A reply that commits nothing has no such check, so its actor calls `confirm` first.
#[derive(Clone, Default)]
pub struct OwnershipGuard(Option<Guarded>);

#[derive(Clone)]
struct Guarded {
    unit: OwnedUnit,
    /// When the message that the actor is handling was sent.
    message_sent: Instant,
}

impl OwnershipGuard {
    pub(super) fn new(unit: OwnedUnit) -> Self {
        Self(Some(Guarded { unit, message_sent: Instant::now() }))
    }

    fn claimed(&self) -> Option<&Claimed> {
        self.0.as_ref().map(|guarded| &*guarded.unit.claimed)
    }

    pub fn is_lost(&self) -> bool {
        self.claimed().is_some_and(|claimed| claimed.lost.is_cancelled())
    }

    pub fn lose(&self) {
        if let Some(claimed) = self.claimed() {
            claimed.lose();
        }
    }

    /// Set if the unit's last owner died without releasing it.
    pub fn orphaned(&self) -> Option<Orphaned> {
        self.token()?.orphaned
    }

    pub fn token(&self) -> Option<FencingToken> {
        self.claimed().map(|claimed| claimed.token)
    }

    /// Notes when the message that the actor is about to handle was sent.
    pub const fn note_message(&mut self, sent: Instant) {
        if let Some(guarded) = &mut self.0 {
            guarded.message_sent = sent;
        }
    }

    /// Notes that a query or a commit, begun at that instant, found the token to be current.
    pub fn note_confirmed(&self, begun: Instant) {
        if let Some(claimed) = self.claimed() {
            let mut confirmed = claimed.confirmed.lock();
            *confirmed = confirmed.max(Some(begun));
        }
    }

    /// Refuses if another node had claimed the unit when the current message was sent. Any check begun since
    /// then will do, so a queue of messages shares one query.
    pub async fn confirm(&self) -> Result<(), Refused> {
        let Some(Guarded { unit, message_sent }) = &self.0 else { return Ok(()) };
        let claimed = &unit.claimed;
        if *claimed.confirmed.lock() > Some(*message_sent) {
            return Ok(());
        }
        let begun = Instant::now();
        if !claimed.store.is_current(claimed.token).await? {
            claimed.lose();
            return Err(Refused::reloading());
        }
        self.note_confirmed(begun);
        Ok(())
    }
}
