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

use super::actor::{Ask, LiveActor, guarded, span};
use super::vitals::Vitals;
use super::{Answers, Audience, Live};
use crate::app::App;
use crate::capacity::{Lodging, Sponsor};
use crate::cluster::Grip;
use crate::metrics::Counted;
use crate::refused::Refused;
use crate::store::NodeId;

/// How long an actor that nobody follows stays loaded.
pub const IDLE: Duration = Duration::from_secs(30);
/// The same for one that has ended. Its slot stays for `IDLE`, and so still counts against its sponsor.
const ENDED: Duration = Duration::from_secs(3);

/// The place of one id. Whoever is asking holds a reference to it, and a slot that is held is never
/// removed, so an id never has two actors and no question is lost to an unloading. The exception is
/// one whose grip is lost, and the database fences that actor.
struct Slot<L: Live> {
    /// Locked while loading, so that many askers cause one load.
    actor: tokio::sync::Mutex<Option<Addr<LiveActor<L>>>>,
    /// Kept here, so that it outlives an actor that fails.
    audience: Arc<Audience>,
    wanted: Mutex<Instant>,
    vitals: Arc<Vitals>,
    /// That of the last actor to be loaded.
    grip: Mutex<Grip>,
    _lodging: Lodging,
}

impl<L: Live> Slot<L> {
    fn new(id: L::Id, lodging: Lodging) -> Arc<Self> {
        Arc::new(Self {
            actor: None.into(),
            audience: Arc::default(),
            wanted: Instant::now().into(),
            vitals: Arc::new(Vitals::new(L::outline(id))),
            grip: Mutex::default(),
            _lodging: lodging,
        })
    }

    /// Whether this node has lost the id. Its followers are then let go, and find the owner by themselves.
    fn is_forfeit(&self) -> bool {
        let is_lost = self.grip.lock().is_lost();
        if is_lost {
            self.audience.retain(|_| false);
        }
        is_lost
    }

    /// The actor's place, unless one is running or being loaded.
    fn lock_if_vacant(&self) -> Option<tokio::sync::MutexGuard<'_, Option<Addr<LiveActor<L>>>>> {
        self.actor.try_lock().ok().filter(|actor| !actor.as_ref().is_some_and(Addr::connected))
    }

    fn has_no_actor(&self) -> bool {
        self.lock_if_vacant().is_some()
    }
}

pub struct Registry<L: Live> {
    slots: Mutex<HashMap<L::Id, Arc<Slot<L>>>>,
    loaded: IntGauge,
}

impl<L: Live> Registry<L> {
    pub fn new(loaded: IntGauge) -> Self {
        Self { slots: Mutex::default(), loaded }
    }

    /// Sends `message` to the actor of `id`, loading it on this thread if need be, and waits for the reply.
    pub async fn ask<M: Send + 'static>(
        &self,
        app: &'static App,
        id: L::Id,
        message: M,
    ) -> Result<L::Reply, Refused>
    where
        L: Answers<M>,
    {
        self.ask_for(app, None, id, message).await
    }

    /// As `ask`. If `id` is not in use, it counts against `sponsor` until it is unloaded.
    pub async fn ask_for<M: Send + 'static>(
        &self,
        app: &'static App,
        sponsor: Option<Sponsor>,
        id: L::Id,
        message: M,
    ) -> Result<L::Reply, Refused>
    where
        L: Answers<M>,
    {
        let slot = self.slot(app, sponsor, id)?;
        let _owed = slot.vitals.owe(L::IS_MOVE);
        match self.actor(app, id, &slot).await {
            Ok(actor) => {
                let priority = L::priority(&message);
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
    pub async fn tell_if_loaded<M: Send + 'static>(&self, id: L::Id, message: M)
    where
        L: Answers<M>,
    {
        let Some(slot) = self.slots.lock().get(&id).cloned() else { return };
        let Some(actor) = slot.actor.lock().await.clone() else { return };
        let _owed = slot.vitals.owe(false);
        let Some(_turn) = slot.audience.gate.pass(L::priority(&message)).await else { return };
        drop(actor.send(Ask::new(message)).await);
    }

    /// Loads those of `ids` that have no actor, from one call of `read`, which returns a record for each id that it is given.
    pub async fn load_together(
        &self,
        app: &'static App,
        ids: impl Iterator<Item = L::Id>,
        read: impl AsyncFnOnce(Vec<L::Id>) -> Result<Vec<L::Record>, Refused>,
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
    pub fn is_in_use(&self, id: L::Id) -> bool {
        self.slots.lock().contains_key(&id)
    }

    /// Counts something new as in use, as if it had just been asked.
    pub fn reserve(&self, id: L::Id, lodging: Lodging) {
        self.slots.lock().entry(id).or_insert_with(|| Slot::new(id, lodging));
    }

    fn slot(&self, app: &'static App, sponsor: Option<Sponsor>, id: L::Id) -> Result<Arc<Slot<L>>, Refused> {
        let mut slots = self.slots.lock();
        if slots.get(&id).is_some_and(|slot| slot.is_forfeit()) {
            slots.remove(&id);
        }
        let slot = match slots.entry(id) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(place) => place.insert(Slot::new(id, Lodging::take(app, L::HOLDING, sponsor)?)),
        };
        *slot.wanted.lock() = Instant::now();
        Ok(Arc::clone(slot))
    }

    async fn actor(
        &self,
        app: &'static App,
        id: L::Id,
        slot: &Slot<L>,
    ) -> Result<Addr<LiveActor<L>>, Refused> {
        let waited = tokio::time::timeout(Duration::from_secs(10), slot.actor.lock()).await;
        let mut actor = waited.map_err(|_| Refused::reloading())?;
        if let Some(running) = actor.take().filter(Addr::connected) {
            return Ok(actor.insert(running).clone());
        }
        // Boxed, or every question would carry room for a load.
        let started = Box::pin(self.start(app, id, slot, L::read(app, id))).await?;
        Ok(actor.insert(started).clone())
    }

    /// Starts an actor for a slot whose lock the caller holds.
    async fn start(
        &self,
        app: &'static App,
        id: L::Id,
        slot: &Slot<L>,
        reading: impl Future<Output = Result<L::Record, Refused>>,
    ) -> Result<Addr<LiveActor<L>>, Refused> {
        if slot.vitals.is_set_aside() {
            return Err(Refused::set_aside());
        }
        let loading = guarded::<L, _>(&slot.vitals, async {
            let record = reading.await;
            if record.as_ref().is_err_and(|refused| refused.is(RefusalCode::NotFound)) {
                slot.audience.dismiss(&L::farewell(id));
            }
            L::load(app, id, record?, Arc::clone(&slot.audience)).await
        });
        let mut state = loading.instrument(span(L::outline(id))).await.ok_or_else(Refused::reloading)??;
        // The id may have been lost and claimed again during the load, and then has another slot by now.
        if slot.is_forfeit() {
            return Err(Refused::reloading());
        }
        *slot.grip.lock() = state.grip().clone();
        Ok(LiveActor::new(app, state, Arc::clone(&slot.vitals), Counted::new(&self.loaded)).start())
    }

    /// On each actor that is loaded, loading or set aside.
    pub fn reports(&self, node: &NodeId) -> Vec<ActorReport> {
        let (node, slots) = (node.to_string(), self.slots.lock().values().cloned().collect::<Vec<_>>());
        let shown = slots.iter().filter(|slot| !slot.has_no_actor() || slot.vitals.is_set_aside());
        shown.map(|slot| slot.vitals.report(&node, slot.audience.len())).collect()
    }

    /// Unloads what has been idle at `now`, and reloads what has followers but no actor.
    pub fn sweep(&'static self, app: &'static App, now: Instant) {
        self.slots.lock().retain(|&id, slot| {
            if slot.is_forfeit() {
                return false;
            }
            if Arc::strong_count(slot) > 1 {
                return true;
            }
            if slot.audience.is_empty() {
                let idle = now.saturating_duration_since(*slot.wanted.lock());
                // Dropping its last address stops the actor.
                if idle >= ENDED
                    && slot.vitals.has_ended()
                    && let Ok(mut actor) = slot.actor.try_lock()
                {
                    *actor = None;
                }
                return idle < IDLE || slot.vitals.has_panicked(now);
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
