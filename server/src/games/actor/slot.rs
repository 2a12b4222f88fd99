//! What the registry keeps for one id, whether or not an actor is running for it.

use std::sync::Arc;
use std::time::Instant;

use actix::Addr;
use parking_lot::Mutex;
use tokio::sync::MutexGuard;
use tokio_util::task::TaskTracker;

use super::audience::Audience;
use super::shell::{ActorShell, ActorState};
use super::stats::{ActorStats, ActorSummary};
use crate::admission::Permit;
use crate::ownership::OwnershipGuard;

/// `R` is `Load::Retained`: state that survives a reload.
pub(super) struct Slot<S: ActorState, R> {
    /// Locked while loading, so that many callers cause one load.
    pub actor: tokio::sync::Mutex<Option<Addr<ActorShell<S>>>>,
    pub audience: Arc<Audience>,
    pub retained: Arc<R>,
    pub stats: Arc<ActorStats>,
    /// Counts the `ActorRef`s to this slot.
    pub users: TaskTracker,
    pub last_used: Mutex<Instant>,
    /// The last loaded actor's guard, which shows when ownership is lost.
    pub guard: Mutex<OwnershipGuard>,
    _permit: Permit,
}

impl<S: ActorState, R: Default> Slot<S, R> {
    pub fn new(summary: ActorSummary, permit: Permit) -> Arc<Self> {
        Arc::new(Self {
            actor: None.into(),
            audience: Arc::default(),
            retained: Arc::default(),
            stats: Arc::new(ActorStats::new(summary)),
            users: TaskTracker::new(),
            last_used: Instant::now().into(),
            guard: Mutex::default(),
            _permit: permit,
        })
    }

    /// Whether another node may own the id by now.
    pub fn is_lost(&self) -> bool {
        self.guard.lock().is_lost()
    }

    /// Another thread may have a failed actor's last reply before its mailbox has closed.
    pub fn is_running(&self, actor: &Addr<ActorShell<S>>) -> bool {
        actor.connected() && !self.stats.has_failed()
    }

    /// Locks the actor's address, unless an actor is running or being loaded.
    pub fn lock_if_vacant(&self) -> Option<MutexGuard<'_, Option<Addr<ActorShell<S>>>>> {
        self.actor.try_lock().ok().filter(|actor| !actor.as_ref().is_some_and(|actor| self.is_running(actor)))
    }

    pub fn is_vacant(&self) -> bool {
        self.lock_if_vacant().is_some()
    }

    /// Takes the actor's last address, unless one is being loaded. The actor stops when that is dropped.
    pub fn take_actor(&self) -> Option<Addr<ActorShell<S>>> {
        self.actor.try_lock().ok()?.take()
    }
}
