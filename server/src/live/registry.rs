//! Finds or loads an actor by its id, unloads idle ones, and replaces those that stopped or panicked.

use std::collections::HashMap;
use std::marker::PhantomData;
use std::sync::Arc;
use std::time::{Duration, Instant};

use actix::{Actor, Addr};
use hunchless_schema::wire::RefusalCode;
use parking_lot::Mutex;
use prometheus_client::metrics::gauge::Gauge;

use super::actor::{Ask, LiveActor};
use super::{Answers, Audience, Live};
use crate::app::App;
use crate::metrics::Counted;
use crate::refused::Refused;

/// How long an actor that nobody follows stays loaded.
pub const IDLE: Duration = Duration::from_secs(30);
const MAX_LOADED: usize = 200_000;

/// The place of one id. Whoever is asking holds a reference to it, and a slot that is held is never
/// removed, so an id never has two actors and no question is lost to an unloading.
struct Slot<L: Live> {
    /// Locked while loading, so that many askers cause one load.
    actor: tokio::sync::Mutex<Option<Addr<LiveActor<L>>>>,
    /// Kept here, so that it outlives an actor that fails.
    audience: Arc<Audience>,
    wanted: Mutex<Instant>,
}

pub struct Registry<L: Live> {
    slots: Mutex<HashMap<L::Id, Arc<Slot<L>>>>,
    loaded: Gauge,
}

impl<L: Live> Registry<L> {
    pub fn new(loaded: Gauge) -> Self {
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
        let slot = self.slot(id)?;
        match self.actor(app, id, &slot).await {
            Ok(actor) => actor.send(Ask(message, PhantomData)).await.map_err(|_| Refused::reloading())?,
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
        drop(actor.send(Ask(message, PhantomData)).await);
    }

    fn slot(&self, id: L::Id) -> Result<Arc<Slot<L>>, Refused> {
        let mut slots = self.slots.lock();
        if slots.len() >= MAX_LOADED && !slots.contains_key(&id) {
            return Err(Refused::unavailable("the server is full; try again shortly"));
        }
        let now = Instant::now();
        let fresh = || Arc::new(Slot { actor: None.into(), audience: Arc::default(), wanted: now.into() });
        let slot = slots.entry(id).or_insert_with(fresh);
        *slot.wanted.lock() = now;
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
        match &*actor {
            Some(running) if running.connected() => return Ok(running.clone()),
            Some(_) => tracing::warn!(%id, "an actor stopped; loading it from its log"),
            None => {}
        }
        *actor = None;
        let state = L::load(app, id, Arc::clone(&slot.audience)).await?;
        Ok(actor.insert(LiveActor::new(state, Counted::new(&self.loaded)).start()).clone())
    }

    /// Unloads what has been idle at `now`, and reloads what has followers but no actor.
    pub fn sweep(&'static self, app: &'static App, now: Instant) {
        self.slots.lock().retain(|&id, slot| {
            if Arc::strong_count(slot) > 1 {
                return true;
            }
            if slot.audience.is_empty() {
                // Dropping its last address stops the actor.
                return now.saturating_duration_since(*slot.wanted.lock()) < IDLE;
            }
            *slot.wanted.lock() = now;
            if slot.actor.try_lock().is_ok_and(|actor| !actor.as_ref().is_some_and(Addr::connected)) {
                let slot = Arc::clone(slot);
                actix::spawn(async move { drop(self.actor(app, id, &slot).await) });
            }
            true
        });
    }
}
