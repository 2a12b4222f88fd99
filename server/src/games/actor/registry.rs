//! Finds or loads an actor by its id, unloads idle ones, and replaces those that stopped or panicked.
//!
//! # Using it
//!
//! Nobody keeps an actor's address. Each message names an id, and the actor is loaded from its log if need be
//! (the "virtual actor" pattern).
//!
//! | To | Call |
//! |---|---|
//! | Run a player's command | `get(charged_to, id)?.ask(message)`. An id that was not in use counts against their quota |
//! | Ask on a room's behalf | `ask(id, message)`, which no quota refuses |
//! | Notify, without loading anything | `tell_if_loaded(id, message)` |
//! | Look, without loading anything | `peek(id, message)` |
//! | Load a race's plays with one query | `load_together` |
//! | Unload and reload | `sweep`, which `app/jobs.rs` calls every two seconds |
//!
//! # A slot outlives its actors
//!
//! Each id in use has a [`Slot`], which holds its followers, statistics and quota permit. An actor that panics,
//! or whose commit fails, simply stops. The next message or sweep loads another into the same slot, and that one
//! sends the followers whatever they missed. After three panics the slot is quarantined for ten minutes.
//!
//! # Why an id never has two actors
//!
//! An [`ActorRef`] is made under the lock of the map, and counts as a user of its slot. The sweep takes the same
//! lock and leaves a slot that has users, so no message is lost to an unloading either.
//!
//! The exception is a slot whose ownership this node has lost. That is removed at once, and a new slot may load
//! beside the old actor. The database rejects the old one's commits by their fencing token.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::fmt::Display;
use std::hash::Hash;
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::{Actor, Addr};
use hunchless_schema::wire::{ActorReport, Message, RefusalCode};
use parking_lot::Mutex;
use prometheus::IntGauge;
use tokio_util::task::task_tracker::TaskTrackerToken;
use tracing::Instrument;

use super::audience::{Audience, Scope};
use super::shell::{ActorShell, ActorState, Ask, Handles, catch_panic, span};
use super::slot::Slot;
use super::stats::ActorSummary;
use crate::admission::{ChargedTo, IDLE_TIMEOUT, Permit, Resource};
use crate::games::context::GameContext;
use crate::runtime::{GaugeGuard, Refused, drop_gradually, timeout_while_awake};
use crate::store::{NodeId, Unit};

/// How long an actor that has ended stays loaded. Its slot stays for `IDLE_TIMEOUT`, and so does its permit.
const ENDED_TIMEOUT: Duration = Duration::from_secs(1);
/// How long a message waits for a load that another has begun.
const LOAD_TIMEOUT: Duration = Duration::from_secs(10);

/// An actor that a registry can load from the store.
pub trait Load: ActorState {
    type Id: Copy + Display + Eq + Hash + Send + Sync;
    /// What is stored of it.
    type Record;
    /// What it keeps in its slot for the actor that replaces it.
    type Retained: Default + Send + Sync;
    /// The registry of the actors that it supervises, if any.
    type Children: Sync;

    const RESOURCE: Resource;

    /// Refuses with `not_found` if there is no such thing, or no longer.
    async fn read(context: &GameContext, id: Self::Id) -> Result<Self::Record, Refused>;

    /// Rebuilds the state from its record, and tells `audience` whatever it has not been told.
    async fn load(
        registry: &'static Registry<Self>,
        id: Self::Id,
        record: Self::Record,
        audience: Arc<Audience>,
        retained: Arc<Self::Retained>,
    ) -> Result<Self, Refused>;

    /// The last message to its followers, once it is found to be gone.
    fn gone_message(id: Self::Id) -> Message;

    /// What can be said of it without loading it.
    fn unloaded_summary(id: Self::Id) -> ActorSummary;
}

type SharedSlot<S> = Arc<Slot<S, <S as Load>::Retained>>;

pub struct Registry<S: Load> {
    pub context: &'static GameContext,
    pub children: S::Children,
    slots: Mutex<HashMap<S::Id, SharedSlot<S>>>,
    loaded: IntGauge,
}

impl<S: Load> Registry<S> {
    pub fn new(context: &'static GameContext, children: S::Children, loaded: IntGauge) -> Self {
        Self { context, children, slots: Mutex::default(), loaded }
    }

    /// The actor of `id`, not yet loaded. If `id` is not in use, it counts against `charged_to` until it is unloaded.
    pub fn get(&'static self, charged_to: ChargedTo, id: S::Id) -> Result<ActorRef<S>, Refused> {
        self.get_or_insert(Some(charged_to), id)
    }

    /// Sends `message` to the actor of `id`, charging nobody, and waits for the reply.
    pub async fn ask<M: Send + 'static>(&'static self, id: S::Id, message: M) -> Result<S::Reply, Refused>
    where
        S: Handles<M>,
    {
        self.get_or_insert(None, id)?.ask(message).await
    }

    /// Sends `message` to the actor of `id` if there is one. This neither loads it nor puts off its unloading.
    pub async fn tell_if_loaded<M: Send + 'static>(&'static self, id: S::Id, message: M)
    where
        S: Handles<M>,
    {
        let Some(found) = self.slots.lock().get(&id).map(|slot| self.refer_to(id, slot)) else { return };
        let Some(actor) = found.slot.actor.lock().await.clone() else { return };
        let _queued = found.slot.stats.count_queued(false);
        let Some(_pass) = found.slot.audience.gate.pass(S::priority(&message)).await else { return };
        drop(actor.send(Ask::new(message)).await);
    }

    /// Asks the actor of `id` if there is one, on an operator's behalf. This neither loads it, nor puts off its
    /// unloading, nor shows in its statistics.
    pub async fn peek<M: Send + 'static>(&self, id: S::Id, message: M) -> Option<S::Reply>
    where
        S: Handles<M>,
    {
        let slot = self.slots.lock().get(&id).filter(|slot| !slot.is_lost()).cloned()?;
        let actor = slot.actor.lock().await.clone()?;
        actor.send(Ask::new(message)).await.ok()?.ok()
    }

    /// Loads those of `ids` that have no actor, from one call of `read`, which returns a record for each id that it is given.
    pub async fn load_together(
        &'static self,
        ids: impl Iterator<Item = S::Id>,
        read: impl AsyncFnOnce(Vec<S::Id>) -> Result<Vec<S::Record>, Refused>,
    ) -> Result<(), Refused> {
        let all = ids.map(|id| self.get_or_insert(None, id)).collect::<Result<Vec<_>, _>>()?;
        // Locked before the read, so that no other actor can write to a log between that and the load.
        let vacant: Vec<_> = all.iter().filter_map(|one| Some((one, one.slot.lock_if_vacant()?))).collect();
        if vacant.is_empty() {
            return Ok(());
        }
        let records = read(vacant.iter().map(|(one, _)| one.id).collect()).await?;
        for ((one, mut actor), record) in vacant.into_iter().zip(records) {
            *actor = Some(one.start(async { Ok(record) }).await?);
        }
        Ok(())
    }

    /// What is known of `id` without loading anything, if it is in use.
    pub fn summary(&self, id: S::Id) -> Option<ActorSummary> {
        self.slots.lock().get(&id).map(|slot| slot.stats.summary())
    }

    /// What the slot of `id` retains, if it has one. This loads nothing.
    pub fn retained(&self, id: S::Id) -> Option<Arc<S::Retained>> {
        self.slots.lock().get(&id).map(|slot| Arc::clone(&slot.retained))
    }

    #[cfg(test)]
    pub fn is_in_use(&self, id: S::Id) -> bool {
        self.slots.lock().contains_key(&id)
    }

    /// Counts something new as in use, as if it had just been asked.
    pub fn reserve(&self, id: S::Id, permit: Permit) {
        self.slots.lock().entry(id).or_insert_with(|| Slot::new(S::unloaded_summary(id), permit));
    }

    fn get_or_insert(
        &'static self,
        charged_to: Option<ChargedTo>,
        id: S::Id,
    ) -> Result<ActorRef<S>, Refused> {
        let mut slots = self.slots.lock();
        if let Some(lost) = slots.get(&id).filter(|slot| slot.is_lost()) {
            // Their own nodes find the new owner, and subscribe them there.
            lost.audience.remove(Scope::All);
            slots.remove(&id);
        }
        let slot = match slots.entry(id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(vacant) => {
                let permit = self.context.admission.quotas.take(S::RESOURCE, charged_to)?;
                vacant.insert(Slot::new(S::unloaded_summary(id), permit))
            }
        };
        *slot.last_used.lock() = Instant::now();
        Ok(self.refer_to(id, slot))
    }

    /// The caller holds the lock of the map, or is a user of the slot.
    fn refer_to(&'static self, id: S::Id, slot: &SharedSlot<S>) -> ActorRef<S> {
        ActorRef { registry: self, id, slot: Arc::clone(slot), _user: slot.users.token() }
    }

    /// A report on each actor that is loaded, loading or quarantined.
    pub fn reports(&self, node: &NodeId) -> Vec<ActorReport> {
        self.reports_where(node, |_| true)
    }

    /// The same for the actors that are `wanted`.
    pub fn reports_where(&self, node: &NodeId, wanted: impl Fn(ActorSummary) -> bool) -> Vec<ActorReport> {
        let node = node.to_string();
        let slots: Vec<_> = self.slots.lock().values().cloned().collect();
        let wanted = slots.iter().filter(|slot| wanted(slot.stats.summary()));
        let shown = wanted.filter(|slot| !slot.is_vacant() || slot.stats.is_quarantined());
        shown.map(|slot| slot.stats.report(&node, slot.audience.len())).collect()
    }

    /// Unloads what has been idle at `now`, and reloads what has followers but no actor.
    pub fn sweep(&'static self, now: Instant) {
        let mut slots = self.slots.lock();
        for (_, lost) in slots.extract_if(|_, slot| slot.is_lost()) {
            lost.audience.remove(Scope::All);
        }
        let mut expired = Vec::new();
        let mut unloaded = Vec::new();
        for (&id, slot) in slots.iter().filter(|(_, slot)| slot.users.is_empty()) {
            if !slot.audience.is_empty() {
                *slot.last_used.lock() = now;
                if slot.is_vacant() {
                    let followed = self.refer_to(id, slot);
                    actix::spawn(async move { drop(followed.address().await) });
                }
                continue;
            }
            let idle = now.saturating_duration_since(*slot.last_used.lock());
            if idle >= ENDED_TIMEOUT && slot.stats.summary().has_ended {
                unloaded.extend(slot.take_actor());
            }
            if idle >= IDLE_TIMEOUT && !slot.stats.has_panicked(now) {
                expired.push(id);
            }
        }
        for id in expired {
            unloaded.extend(slots.remove(&id).and_then(|slot| slot.take_actor()));
        }
        drop_gradually(unloaded);
    }
}

/// A handle to the actor of one id. Its slot is not swept while this lives.
pub struct ActorRef<S: Load> {
    registry: &'static Registry<S>,
    id: S::Id,
    slot: SharedSlot<S>,
    _user: TaskTrackerToken,
}

impl<S: Load> ActorRef<S> {
    pub fn retained(&self) -> &S::Retained {
        &self.slot.retained
    }

    /// Loads the actor if need be, and describes it.
    pub async fn load(&self) -> Result<ActorSummary, Refused> {
        let _queued = self.slot.stats.count_queued(false);
        self.address().await.inspect_err(|refused| self.forget_if_gone(refused))?;
        Ok(self.slot.stats.summary())
    }

    /// Sends `message`, loading the actor if need be, and waits for the reply.
    pub async fn ask<M: Send + 'static>(&self, message: M) -> Result<S::Reply, Refused>
    where
        S: Handles<M>,
    {
        let _queued = self.slot.stats.count_queued(S::IS_MOVE);
        let actor = self.address().await.inspect_err(|refused| self.forget_if_gone(refused))?;
        let priority = S::priority(&message);
        let ask = Ask::new(message);
        let is_in_cluster = self.registry.context.ownership.is_some();
        let _pass = self.slot.audience.gate.pass_in_time(priority, is_in_cluster).await?;
        actor.send(ask).await.map_err(|_| Refused::reloading())?
    }

    /// Frees the slot of an id that does not exist, unless someone else is using it.
    fn forget_if_gone(&self, refused: &Refused) {
        if !refused.is(RefusalCode::NotFound) {
            return;
        }
        let mut slots = self.registry.slots.lock();
        let is_listed = slots.get(&self.id).is_some_and(|listed| Arc::ptr_eq(listed, &self.slot));
        if is_listed && self.slot.users.len() == 1 {
            slots.remove(&self.id);
        }
    }

    async fn address(&self) -> Result<Addr<ActorShell<S>>, Refused> {
        let running = self.slot.actor.try_lock().ok().and_then(|actor| actor.clone());
        match running.filter(|actor| self.slot.is_running(actor)) {
            Some(running) => Ok(running),
            // Boxed, so that the load does not enlarge every tap's future.
            None => Box::pin(self.load_on_its_thread()).await,
        }
    }

    /// That is its room's thread, as far as its room is known.
    async fn load_on_its_thread(&self) -> Result<Addr<ActorShell<S>>, Refused> {
        let threads = self.registry.context.threads;
        let shard =
            self.slot.stats.summary().room.map_or_else(|| threads.nearest(), |code| Unit::Room(code).shard());
        if threads.is_current(shard) {
            return self.load_here().await;
        }
        let copy = self.registry.refer_to(self.id, &self.slot);
        let loaded = threads.run(shard, move || async move { copy.load_here().await });
        loaded.await.ok_or_else(Refused::reloading)?
    }

    async fn load_here(&self) -> Result<Addr<ActorShell<S>>, Refused> {
        let waited = timeout_while_awake(LOAD_TIMEOUT, self.slot.actor.lock()).await;
        let mut actor = waited.map_err(|_| Refused::reloading())?;
        if let Some(running) = actor.take().filter(|actor| self.slot.is_running(actor)) {
            return Ok(actor.insert(running).clone());
        }
        let started = self.start(S::read(self.registry.context, self.id)).await?;
        Ok(actor.insert(started).clone())
    }

    /// Starts an actor. The caller holds the lock of the slot's address.
    async fn start(
        &self,
        reading: impl Future<Output = Result<S::Record, Refused>>,
    ) -> Result<Addr<ActorShell<S>>, Refused> {
        let Self { registry, id, ref slot, .. } = *self;
        if slot.stats.is_quarantined() {
            return Err(Refused::quarantined());
        }
        let loading = catch_panic::<S, _>(&slot.stats, async {
            let record = reading.await;
            if record.as_ref().is_err_and(|refused| refused.is(RefusalCode::NotFound)) {
                slot.audience.dismiss(&S::gone_message(id));
            }
            S::load(registry, id, record?, Arc::clone(&slot.audience), Arc::clone(&slot.retained)).await
        });
        let mut state =
            loading.instrument(span(S::unloaded_summary(id))).await.ok_or_else(Refused::reloading)??;
        // The id may have been lost and claimed again during the load, and then has another slot by now.
        if slot.is_lost() {
            slot.audience.remove(Scope::All);
            return Err(Refused::reloading());
        }
        *slot.guard.lock() = state.guard().clone();
        Ok(ActorShell::new(state, Arc::clone(&slot.stats), GaugeGuard::new(&registry.loaded)).start())
    }
}
