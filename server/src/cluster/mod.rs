//! Several nodes on one Postgres. The database decides who owns what, and NATS carries commands to
//! the owner and frames back.
//!
//! Every failure has one cure. A socket's way to an owner breaks, the socket's own node finds or
//! becomes the owner, and the socket is sent fresh snapshots.

mod errand;
mod holdings;
mod lease;
mod link;
mod nats;
mod post;
mod proxy;
mod survey;
mod tether;

use std::collections::HashMap;
use std::time::Duration;

use futures_util::StreamExt;
pub use holdings::Grip;
use holdings::Holdings;
use hunchless_engine::PlayId;
use lease::Lease;
use link::Links;
pub use nats::Nats;
use parking_lot::Mutex;
use post::{Note, Post};
use proxy::Proxies;
pub use tether::Tethers;

use crate::app::App;
use crate::housekeeping::repeat;
use crate::refused::Refused;
use crate::store::{NodeId, Owner, Unit};

const BEAT: Duration = Duration::from_millis(500);
/// The most plays whose unit is remembered.
const KNOWN_PLAYS: usize = 200_000;

pub struct Cluster {
    pub lease: Lease,
    pub holdings: Holdings,
    post: Post,
    links: Links,
    proxies: Proxies,
    units: Mutex<HashMap<PlayId, Unit>>,
}

impl Cluster {
    pub fn new(nats: Nats, node: NodeId, secret: &crate::secret::Secret) -> Self {
        // Two installations may share a NATS server, and their secrets keep them apart.
        let post = Post::new(nats, node, &secret.hash("cluster")[..16]);
        Self {
            lease: Lease::default(),
            holdings: Holdings::default(),
            post,
            links: Links::default(),
            proxies: Proxies::default(),
            units: Mutex::default(),
        }
    }

    /// Returns once this node can be reached and holds a lease.
    pub async fn join(&'static self, app: &'static App) -> Result<(), Box<dyn std::error::Error>> {
        let mut inbox = self.post.open().await?;
        actix::spawn(async move {
            while let Some(message) = inbox.next().await {
                self.receive(app, &message.payload);
            }
        });
        self.answer_surveys(app).await?;
        self.lease.keep(app, self).await?;
        repeat("renew the lease", BEAT, async move || {
            let kept = self.lease.keep(app, self).await;
            self.lease.watch_for_stranding(app).await;
            kept
        });
        repeat("release what is idle", Duration::from_secs(2), async move || {
            self.holdings.release_idle(app).await
        });
        actix::spawn(async move {
            loop {
                self.post.beat().iter().for_each(|silent| self.sever(silent));
                tokio::time::sleep(BEAT).await;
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
        self.post.flush().await;
    }

    /// Something to or from `peer` may be lost, so nothing that runs between the two nodes can be trusted.
    fn sever(&self, peer: &NodeId) {
        self.links.break_all_to(peer);
        self.proxies.end_all_of(peer);
    }

    fn receive(&'static self, app: &'static App, payload: &[u8]) {
        let Some((peer, is_next, note)) = self.post.read(payload) else { return };
        if !is_next {
            tracing::info!(%peer, "messages from another node were lost");
            self.sever(&peer);
        }
        match note {
            Note::Beat => {}
            Note::ToOwner(link, note) => self.proxies.receive(app, self, (peer, link), note),
            Note::FromOwner(link, note) => self.links.receive(link, note),
        }
    }

    async fn unit_of(&self, app: &App, play: PlayId) -> Result<Unit, Refused> {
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

pub const fn unit_of(play: PlayId, owner: Owner) -> Unit {
    match owner {
        Owner::Room(code) => Unit::Room(code),
        Owner::Player(_) => Unit::Play(play),
    }
}
