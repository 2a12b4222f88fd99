//! This node's part in the cluster: its bus, its links to other nodes, and its proxies for their sockets.

use std::num::NonZeroUsize;
use std::time::Duration;

use futures_util::StreamExt;
use hunchless_engine::PlayId;
use lru::LruCache;
use parking_lot::Mutex;

use super::bus::{Bus, Received};
use super::link::{Link, Links};
use super::messages::PeerMessage;
use super::proxy::{Proxies, RemoteLink};
use crate::games::{Caller, Games};
use crate::outbox::{CloseReason, OpenSockets};
use crate::ownership::Ownership;
use crate::runtime::{Refused, repeat};
use crate::store::{NodeId, StoreError, Unit};

const HEARTBEAT: Duration = Duration::from_millis(500);
/// How many plays' units are cached. A play never moves to another unit.
const CACHED_PLAYS: NonZeroUsize = NonZeroUsize::new(200_000).unwrap();

pub struct Cluster {
    pub bus: Bus,
    pub ownership: &'static Ownership,
    pub(super) games: &'static Games,
    sockets: &'static OpenSockets,
    links: Links,
    proxies: Proxies,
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
            links: Links::default(),
            proxies: Proxies::new(games, ownership),
            play_units: Mutex::new(LruCache::sparse(CACHED_PLAYS)),
        }
    }

    /// Returns once this node can be reached and holds a lease.
    pub async fn join(&'static self) -> Result<(), Box<dyn std::error::Error>> {
        let mut inbox = self.bus.subscribe().await?;
        actix::spawn(async move {
            while let Some(message) = inbox.next().await {
                if let Some(received) = self.bus.read(&message.payload) {
                    self.receive(received);
                }
            }
        });
        self.renew_lease().await?;
        repeat("renew the lease", HEARTBEAT, async move || self.keep_lease().await);
        repeat("release what is idle", Duration::from_secs(2), async move || {
            self.ownership.release_idle().await
        });
        actix::spawn(async move {
            loop {
                for silent in self.bus.heartbeat() {
                    self.disconnect_from(&silent);
                }
                tokio::time::sleep(HEARTBEAT).await;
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
        self.proxies.all_ended().await;
        self.bus.flush().await;
    }

    /// A message to or from `peer` may be lost, so every link between the two nodes is broken.
    fn disconnect_from(&self, peer: &NodeId) {
        self.links.break_all_to(peer);
        self.proxies.end_all_of(peer);
    }

    fn receive(&'static self, Received { from, is_next, message }: Received) {
        if !is_next {
            tracing::info!(peer = %from, "messages from another node were lost");
            self.disconnect_from(&from);
        }
        match message {
            PeerMessage::Heartbeat => {}
            PeerMessage::ToOwner(id, message) => {
                self.proxies.receive(&self.bus, RemoteLink { node: from, id }, message)
            }
            PeerMessage::FromOwner(id, message) => self.links.receive(id, message),
        }
    }

    pub(super) fn open_link(&'static self, owner: NodeId, unit: Unit, caller: &Caller) -> Link {
        Link::open(&self.links, &self.bus, owner, unit, caller)
    }

    pub(super) async fn unit_of(&self, play: PlayId) -> Result<Unit, Refused> {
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
