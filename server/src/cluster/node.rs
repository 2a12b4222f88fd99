//! Several nodes on one Postgres. The database decides who owns what, and NATS carries commands to
//! the owner and frames back.
//!
//! Every failure has one cure. A socket's way to an owner breaks, the socket's own node finds or
//! becomes the owner, and the socket is sent fresh snapshots.

use std::collections::HashMap;
use std::time::Duration;

use futures_util::StreamExt;
use hunchless_engine::PlayId;
use parking_lot::Mutex;

use super::bus::{Bus, PeerMessage};
use super::link::Links;
use super::nats::Nats;
use super::proxy::Proxies;
use crate::app::{App, repeat};
use crate::ownership::{Lease, OwnedUnits};
use crate::runtime::{Refused, Secret};
use crate::store::{NodeId, Parent, Unit};

const HEARTBEAT: Duration = Duration::from_millis(500);
/// The most plays whose unit is remembered.
const KNOWN_PLAYS: usize = 200_000;

pub struct Cluster {
    pub lease: Lease,
    pub holdings: OwnedUnits,
    pub bus: Bus,
    pub links: Links,
    pub proxies: Proxies,
    units: Mutex<HashMap<PlayId, Unit>>,
}

impl Cluster {
    pub fn new(nats: Nats, node: NodeId, secret: &Secret) -> Self {
        // Two installations may share a NATS server, and their secrets keep them apart.
        let bus = Bus::new(nats, node, &secret.hash("cluster")[..16]);
        Self {
            lease: Lease::default(),
            holdings: OwnedUnits::default(),
            bus,
            links: Links::default(),
            proxies: Proxies::default(),
            units: Mutex::default(),
        }
    }

    /// Returns once this node can be reached and holds a lease.
    pub async fn join(&'static self, app: &'static App) -> Result<(), Box<dyn std::error::Error>> {
        let mut inbox = self.bus.open().await?;
        actix::spawn(async move {
            while let Some(message) = inbox.next().await {
                self.receive(app, &message.payload);
            }
        });
        self.serve_stats(app).await?;
        self.lease.keep(app, self).await?;
        repeat("renew the lease", HEARTBEAT, async move || {
            let kept = self.lease.keep(app, self).await;
            self.lease.watch_for_stranding(app).await;
            kept
        });
        repeat("release what is idle", Duration::from_secs(2), async move || {
            self.holdings.release_idle(app).await
        });
        actix::spawn(async move {
            loop {
                self.bus.heartbeat().iter().for_each(|silent| self.sever(silent));
                tokio::time::sleep(HEARTBEAT).await;
            }
        });
        Ok(())
    }

    /// Lets go of everything, and waits until the other nodes have been told.
    pub async fn leave(&self, app: &App) {
        if let Err(error) = self.lease.resign(app, self).await {
            tracing::warn!(error = ?error.to_string(), "cannot end the lease; it will run out by itself");
        }
        self.proxies.all_ended().await;
        self.bus.flush().await;
    }

    /// Something to or from `peer` may be lost, so nothing that runs between the two nodes can be trusted.
    fn sever(&self, peer: &NodeId) {
        self.links.break_all_to(peer);
        self.proxies.end_all_of(peer);
    }

    fn receive(&'static self, app: &'static App, payload: &[u8]) {
        let Some((peer, is_next, message)) = self.bus.read(payload) else { return };
        if !is_next {
            tracing::info!(%peer, "messages from another node were lost");
            self.sever(&peer);
        }
        match message {
            PeerMessage::Heartbeat => {}
            PeerMessage::ToOwner(link, message) => self.proxies.receive(app, self, (peer, link), message),
            PeerMessage::FromOwner(link, message) => self.links.receive(link, message),
        }
    }

    pub(super) async fn unit_of(&self, app: &App, play: PlayId) -> Result<Unit, Refused> {
        if let Some(&unit) = self.units.lock().get(&play) {
            return Ok(unit);
        }
        let (owner, _) = app.store.play(play).await?.ok_or_else(|| Refused::not_found("play"))?;
        let mut units = self.units.lock();
        if units.len() >= KNOWN_PLAYS {
            units.clear();
        }
        Ok(*units.entry(play).or_insert(unit_of(play, owner)))
    }
}

pub const fn unit_of(play: PlayId, owner: Parent) -> Unit {
    match owner {
        Parent::Room(code) => Unit::Room(code),
        Parent::Player(_) => Unit::Play(play),
    }
}
