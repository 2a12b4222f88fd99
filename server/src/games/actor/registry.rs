//! Finds or loads an actor by its id, unloads idle ones, and replaces those that stopped or panicked.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::{Actor, Addr};
use hunchless_schema::wire::{ActorReport, RefusalCode};
use parking_lot::Mutex;
use prometheus::IntGauge;
use tracing::Instrument;

use super::audience::Audience;
use super::shell::{ActorShell, ActorState, Ask, Handles, guarded, span};
use super::stats::ActorStats;
use crate::admission::{ChargedTo, Permit};
use crate::app::App;
use crate::ownership::OwnershipGuard;
use crate::runtime::{GaugeGuard, Refused};
use crate::store::NodeId;

/// How long an actor that nobody follows stays loaded.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(30);
/// The same for one that has ended. Its slot stays for `IDLE_TIMEOUT`, and so still counts against its sponsor.
const ENDED_TIMEOUT: Duration = Duration::from_secs(3);

/// The place of one id. Whoever is asking holds a reference to it, and a slot that is held is never
/// removed, so an id never has two actors and no question is lost to an unloading. The exception is
/// one whose grip is lost, and the database fences that actor.
struct Slot<S: ActorState> {
    /// Locked while loading, so that many askers cause one load.
    actor: tokio::sync::Mutex<Option<Addr<ActorShell<S>>>>,
    /// Kept here, so that it outlives an actor that fails.
    audience: Arc<Audience>,
    wanted: Mutex<Instant>,
    stats: Arc<ActorStats>,
    /// That of the last actor to be loaded.
    guard: Mutex<OwnershipGuard>,
    _permit: Permit,
}

impl<S: ActorState> Slot<S> {
    fn new(id: S::Id, permit: Permit) -> Arc<Self> {
        Arc::new(Self {
            actor: None.into(),
            audience: Arc::default(),
            wanted: Instant::now().into(),
            stats: Arc::new(ActorStats::new(S::unloaded_summary(id))),
            guard: Mutex::default(),
            _permit: permit,
        })
    }

    /// Whether this node has lost the id. Its followers are then let go, and find the owner by themselves.
    fn release_if_lost(&self) -> bool {
        let is_lost = self.guard.lock().is_lost();
        if is_lost {
            self.audience.retain(|_| false);
        }
        is_lost
    }

    /// The actor's place, unless one is running or being loaded.
    fn lock_if_vacant(&self) -> Option<tokio::sync::MutexGuard<'_, Option<Addr<ActorShell<S>>>>> {
        self.actor.try_lock().ok().filter(|actor| !actor.as_ref().is_some_and(Addr::connected))
    }

    fn has_no_actor(&self) -> bool {
        self.lock_if_vacant().is_some()
    }
}

pub struct Registry<S: ActorState> {
    slots: Mutex<HashMap<S::Id, Arc<Slot<S>>>>,
    loaded: IntGauge,
}

impl<S: ActorState> Registry<S> {
    pub fn new(loaded: IntGauge) -> Self {
        Self { slots: Mutex::default(), loaded }
    }

    /// Sends `message` to the actor of `id`, loading it on this thread if need be, and waits for the reply.
    pub async fn ask<M: Send + 'static>(
        &self,
        app: &'static App,
        id: S::Id,
        message: M,
    ) -> Result<S::Reply, Refused>
    where
        S: Handles<M>,
    {
        self.ask_for(app, None, id, message).await
    }

    /// As `ask`. If `id` is not in use, it counts against `charged_to` until it is unloaded.
    pub async fn ask_for<M: Send + 'static>(
        &self,
        app: &'static App,
        charged_to: Option<ChargedTo>,
        id: S::Id,
        message: M,
    ) -> Result<S::Reply, Refused>
    where
        S: Handles<M>,
    {
        let slot = self.slot(app, charged_to, id)?;
        let _queued = slot.stats.count_queued(S::IS_MOVE);
        match self.actor(app, id, &slot).await {
            Ok(actor) => {
                let priority = S::priority(&message);
                let ask = Ask::new(message);
                let _turn = slot.audience.gate.pass_in_time(app, priority).await?;
                actor.send(ask).await.map_err(|_| Refused::reloading())?
            }
            Err(refused) => {
                let mut slots = self.slots.lock();
                // The map's reference and ours: nobody else is waiting for this id.
                if refused.is(RefusalCode::NotFound) && Arc::strong_count(&slot) == 2 {
                    slots.remove(&id);
                }
                Err(refused)
            }
        }
    }

    /// Sends `message` to the actor of `id` if there is one. This neither loads it nor keeps it loaded.
    pub async fn tell_if_loaded<M: Send + 'static>(&self, id: S::Id, message: M)
    where
        S: Handles<M>,
    {
        let Some(slot) = self.slots.lock().get(&id).cloned() else { return };
        let Some(actor) = slot.actor.lock().await.clone() else { return };
        let _queued = slot.stats.count_queued(false);
        let Some(_turn) = slot.audience.gate.pass(S::priority(&message)).await else { return };
        drop(actor.send(Ask::new(message)).await);
    }

    /// Loads those of `ids` that have no actor, from one call of `read`, which returns a record for each id that it is given.
    pub async fn load_together(
        &self,
        app: &'static App,
        ids: impl Iterator<Item = S::Id>,
        read: impl AsyncFnOnce(Vec<S::Id>) -> Result<Vec<S::Record>, Refused>,
    ) -> Result<(), Refused> {
        let slots = ids.map(|id| Ok((id, self.slot(app, None, id)?))).collect::<Result<Vec<_>, Refused>>()?;
        // Locked before the read, so that no other actor can write to a log between that and the load.
        let vacant: Vec<_> =
            slots.iter().filter_map(|(id, slot)| Some((*id, slot, slot.lock_if_vacant()?))).collect();
        if vacant.is_empty() {
            return Ok(());
        }
        let records = read(vacant.iter().map(|&(id, ..)| id).collect()).await?;
        for ((id, slot, mut actor), record) in vacant.into_iter().zip(records) {
            *actor = Some(self.start(app, id, slot, async { Ok(record) }).await?);
        }
        Ok(())
    }

    #[cfg(test)]
    pub fn is_in_use(&self, id: S::Id) -> bool {
        self.slots.lock().contains_key(&id)
    }

    /// Counts something new as in use, as if it had just been asked.
    pub fn reserve(&self, id: S::Id, permit: Permit) {
        self.slots.lock().entry(id).or_insert_with(|| Slot::new(id, permit));
    }

    fn slot(
        &self,
        app: &'static App,
        charged_to: Option<ChargedTo>,
        id: S::Id,
    ) -> Result<Arc<Slot<S>>, Refused> {
        let mut slots = self.slots.lock();
        if slots.get(&id).is_some_and(|slot| slot.release_if_lost()) {
            slots.remove(&id);
        }
        let slot = match slots.entry(id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Slot::new(id, Permit::take(app, S::RESOURCE, charged_to)?)),
        };
        *slot.wanted.lock() = Instant::now();
        Ok(Arc::clone(slot))
    }

    async fn actor(
        &self,
        app: &'static App,
        id: S::Id,
        slot: &Slot<S>,
    ) -> Result<Addr<ActorShell<S>>, Refused> {
        let waited = tokio::time::timeout(Duration::from_secs(10), slot.actor.lock()).await;
        let mut actor = waited.map_err(|_| Refused::reloading())?;
        if let Some(running) = actor.take().filter(Addr::connected) {
            return Ok(actor.insert(running).clone());
        }
        // Boxed, or every question would carry room for a load.
        let started = Box::pin(self.start(app, id, slot, S::read(app, id))).await?;
        Ok(actor.insert(started).clone())
    }

    /// Starts an actor for a slot whose lock the caller holds.
    async fn start(
        &self,
        app: &'static App,
        id: S::Id,
        slot: &Slot<S>,
        reading: impl Future<Output = Result<S::Record, Refused>>,
    ) -> Result<Addr<ActorShell<S>>, Refused> {
        if slot.stats.is_quarantined() {
            return Err(Refused::quarantined());
        }
        let loading = guarded::<S, _>(&slot.stats, async {
            let record = reading.await;
            if record.as_ref().is_err_and(|refused| refused.is(RefusalCode::NotFound)) {
                slot.audience.dismiss(&S::gone_message(id));
            }
            S::load(app, id, record?, Arc::clone(&slot.audience)).await
        });
        let mut state =
            loading.instrument(span(S::unloaded_summary(id))).await.ok_or_else(Refused::reloading)??;
        // The id may have been lost and claimed again during the load, and then has another slot by now.
        if slot.release_if_lost() {
            return Err(Refused::reloading());
        }
        *slot.guard.lock() = state.guard().clone();
        Ok(ActorShell::new(app, state, Arc::clone(&slot.stats), GaugeGuard::new(&self.loaded)).start())
    }

    /// On each actor that is loaded, loading or set aside.
    pub fn reports(&self, node: &NodeId) -> Vec<ActorReport> {
        let (node, slots) = (node.to_string(), self.slots.lock().values().cloned().collect::<Vec<_>>());
        let shown = slots.iter().filter(|slot| !slot.has_no_actor() || slot.stats.is_quarantined());
        shown.map(|slot| slot.stats.report(&node, slot.audience.len())).collect()
    }

    /// Unloads what has been idle at `now`, and reloads what has followers but no actor.
    pub fn sweep(&'static self, app: &'static App, now: Instant) {
        self.slots.lock().retain(|&id, slot| {
            if slot.release_if_lost() {
                return false;
            }
            if Arc::strong_count(slot) > 1 {
                return true;
            }
            if slot.audience.is_empty() {
                let idle = now.saturating_duration_since(*slot.wanted.lock());
                // Dropping its last address stops the actor.
                if idle >= ENDED_TIMEOUT
                    && slot.stats.has_ended()
                    && let Ok(mut actor) = slot.actor.try_lock()
                {
                    *actor = None;
                }
                return idle < IDLE_TIMEOUT || slot.stats.has_panicked(now);
            }
            *slot.wanted.lock() = now;
            if slot.has_no_actor() {
                let slot = Arc::clone(slot);
                actix::spawn(async move { drop(self.actor(app, id, &slot).await) });
            }
            true
        });
    }
}
