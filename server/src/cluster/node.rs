//! This node's part in the cluster: its bus, its links to other nodes, and its proxies for their sockets.

use std::num::NonZeroUsize;
use std::time::Duration;

use futures_util::StreamExt;
use hunchless_engine::PlayId;
use lru::LruCache;
use parking_lot::Mutex;

use super::bus::{Bus, Received};
use super::endpoint::Endpoint;
use super::link::Link;
use super::peers::TICK;
use crate::games::{Caller, Games};
use crate::outbox::{CloseReason, OpenSockets};
use crate::ownership::{Owner, Ownership};
use crate::runtime::{Refused, repeat};
use crate::store::{NodeId, StoreError, Unit};

/// How many plays' units are cached. A play never moves to another unit.
const CACHED_PLAYS: NonZeroUsize = NonZeroUsize::new(200_000).unwrap();

pub struct Cluster {
    pub bus: Bus,
    pub ownership: &'static Ownership,
    pub(super) games: &'static Games,
    sockets: &'static OpenSockets,
    /// One for each game thread.
    endpoints: Vec<Endpoint>,
    play_units: Mutex<LruCache<PlayId, Unit>>,
}

impl Cluster {
    pub fn new(
        bus: Bus,
        ownership: &'static Ownership,
        games: &'static Games,
        sockets: &'static OpenSockets,
    ) -> Self {
        Self {
            bus,
            ownership,
            games,
            sockets,
            endpoints: games.context.threads.each().map(|_| Endpoint::new(games, ownership)).collect(),
            play_units: Mutex::new(LruCache::sparse(CACHED_PLAYS)),
        }
    }

    /// Returns once this node can be reached and holds a lease.
    pub async fn join(&'static self) -> Result<(), Box<dyn std::error::Error>> {
        let threads = self.games.context.threads;
        for (shard, endpoint) in threads.each().zip(&self.endpoints) {
            threads.spawn(shard, || drop(actix::spawn(endpoint.run(&self.bus))));
        }
        let mut inbox = self.bus.start().await?;
        actix::spawn(async move {
            while let Some(message) = inbox.next().await {
                if let Some(received) = self.bus.read(message) {
                    self.receive(received).await;
                }
            }
        });
        self.renew_lease().await?;
        repeat("renew the lease", TICK, async move || self.keep_lease().await);
        repeat("release what is idle", Duration::from_secs(2), async move || {
            self.ownership.release_idle().await
        });
        actix::spawn(async move {
            loop {
                self.ownership.check_lapse();
                for silent in self.bus.heartbeat() {
                    self.disconnect_from(&silent);
                }
                tokio::time::sleep(TICK).await;
            }
        });
        Ok(())
    }

    async fn renew_lease(&self) -> Result<(), StoreError> {
        let drain = &self.games.context.admission.drain;
        self.ownership.renew_lease(self.bus.is_reachable(), || drain.has_begun()).await
    }

    /// Renews the lease, and sends the players to another node if this one has long been without it.
    async fn keep_lease(&self) -> Result<(), StoreError> {
        let renewed = self.renew_lease().await;
        self.ownership.check_isolation().await;
        if self.ownership.is_stranded() {
            self.sockets.each(|_, outbox| outbox.dismiss(CloseReason::Restarting));
        }
        renewed
    }

    /// Gives up every unit, and waits until the other nodes have been told.
    pub async fn leave(&self) {
        if let Err(error) = self.ownership.resign().await {
            tracing::warn!(error = ?error.to_string(), "cannot end the lease; it will run out by itself");
        }
        for endpoint in &self.endpoints {
            endpoint.proxies.all_ended().await;
        }
        self.bus.flush().await;
    }

    /// A message to or from `peer` may be lost, so every link between the two nodes is broken.
    fn disconnect_from(&self, peer: &NodeId) {
        for endpoint in &self.endpoints {
            endpoint.inbox.disconnect(peer.clone());
        }
    }

    /// Passes each message to the thread of its unit.
    async fn receive(&self, Received { from, follows_gap, plays, lines }: Received) {
        for (play, room) in plays {
            self.play_units.lock().put(play, Unit::Room(room));
        }
        if follows_gap {
            tracing::info!(peer = %from, "messages from another node were lost");
            self.disconnect_from(&from);
        }
        let mut by_thread: Vec<_> = self.endpoints.iter().map(|endpoint| (endpoint, Vec::new())).collect();
        for line in lines {
            by_thread[self.games.context.threads.index_of(line.shard)].1.push(line);
        }
        for (endpoint, lines) in by_thread.into_iter().filter(|(_, lines)| !lines.is_empty()) {
            endpoint.inbox.deliver(from.clone(), lines).await;
        }
    }

    pub(super) fn open_link(&'static self, owner: Owner, unit: Unit, caller: &Caller) -> Link {
        self.bus.expect(&owner.node, owner.lease_ends);
        let endpoint = &self.endpoints[self.games.context.threads.index_of(unit.shard())];
        Link::open(&endpoint.links, &self.bus, owner.node, unit, caller)
    }

    pub(super) async fn unit_of(&self, play: PlayId) -> Result<Unit, Refused> {
        if let Some(code) = self.games.plays.summary(play).and_then(|summary| summary.room) {
            return Ok(Unit::Room(code));
        }
        if let Some(&unit) = self.play_units.lock().get(&play) {
            return Ok(unit);
        }
        let (parent, _) =
            self.games.context.store.play(play).await?.ok_or_else(|| Refused::not_found("play"))?;
        let unit = parent.unit(play);
        self.play_units.lock().put(play, unit);
        Ok(unit)
    }
}
