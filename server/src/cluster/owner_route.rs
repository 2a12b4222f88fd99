//! Keeps one socket in touch with the owner of one unit, wherever that is and however it changes.
//!
//! ```text
//!  the socket's node                                            the owner
//!  socket ─▶ OwnerRoutes ─▶ OwnerRoute ─▶ Link ═══ NATS ═══▶ Proxy ─▶ Games::execute
//!     ▲                          └─ or, if this node is the owner ──▶ Games::execute
//!     └─────────── outbox ◀────────────── Link ◀══ NATS ════ Proxy's outbox
//! ```
//!
//! # A command
//!
//! [`OwnerRoutes::send`](super::routes::OwnerRoutes::send) works out which unit a command is for, and passes it to
//! the socket's route for that unit. A route without a [`Target`] asks `Ownership::locate`, which claims the unit
//! if nobody has it. The whole of this has `FORWARD_TIMEOUT`, and past that the client is told to send the command
//! again. That is always safe, since commands are idempotent.
//!
//! # A failure
//!
//! A target is *broken* when this node loses the unit, when the owner ends the proxy, or when messages between the
//! two nodes are lost or stop. The cause does not matter. `reconnect` locates the owner again and, if the socket was
//! following the unit, sends `Refollow`, so that it gets fresh snapshots.
//!
//! Two things call `reconnect`: the next command, and the `watch` task, which runs for as long as the socket
//! follows the unit. The second is for a socket that only listens. They take turns under the lock of the target.
//!
//! # Lifetime
//!
//! A route keeps its unit from being released: by its `OwnedUnit` here, or by its proxy's there. Dropping it closes
//! the link, and the owner's room then sees the player leave. A route lives on its socket's thread.

use std::cell::Cell;
use std::rc::Rc;
use std::time::Duration;

use hunchless_schema::wire::{Accepted, Request};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use super::link::{Link, by_deadline};
use super::messages::ForwardedRequest;
use super::node::Cluster;
use crate::games::{Caller, Following};
use crate::ownership::{Location, OwnedUnit};
use crate::runtime::Refused;
use crate::store::Unit;

/// How long a command waits for another node.
pub const FORWARD_TIMEOUT: Duration = Duration::from_millis(1800);

enum Target {
    Here(OwnedUnit),
    There(Link),
}

impl Target {
    fn broken(&self) -> &CancellationToken {
        match self {
            Self::Here(owned) => owned.lost(),
            Self::There(link) => &link.broken,
        }
    }

    fn is_broken(&self) -> bool {
        self.broken().is_cancelled()
    }
}

pub struct OwnerRoute {
    cluster: &'static Cluster,
    caller: Caller,
    pub unit: Unit,
    /// Locked for a whole request, so that reconnecting and commands take turns.
    target: tokio::sync::Mutex<Option<Target>>,
    /// How the socket follows the unit, if it does.
    pub following: Cell<Option<Following>>,
}

impl OwnerRoute {
    pub fn new(cluster: &'static Cluster, caller: Caller, unit: Unit) -> Self {
        Self { cluster, caller, unit, target: None.into(), following: None.into() }
    }

    pub async fn send(&self, request: &Request, deadline: Instant) -> Result<Accepted, Refused> {
        let mut target = by_deadline(deadline, self.target.lock()).await?;
        let command = || ForwardedRequest::Command(request.clone());
        self.reconnect(&mut target, deadline).await?;
        let answer = self.run(target.as_ref(), command(), deadline).await;
        let may_retry = answer.as_ref().is_err_and(|refused| !refused.is_final());
        if may_retry && target.as_ref().is_some_and(Target::is_broken) {
            // The owner changed during the command, so the new one is tried at once.
            self.reconnect(&mut target, deadline).await?;
            return self.run(target.as_ref(), command(), deadline).await;
        }
        answer
    }

    /// Lets go of the owner at once, even if the aborted `watch` task still refers to this route.
    pub async fn close(&self) {
        self.following.set(None);
        *self.target.lock().await = None;
    }

    async fn run(
        &self,
        target: Option<&Target>,
        request: ForwardedRequest,
        deadline: Instant,
    ) -> Result<Accepted, Refused> {
        match target {
            Some(Target::There(link)) => link.ask(request, deadline).await,
            // A unit that does not exist is refused here as it would be anywhere.
            Some(Target::Here(_)) | None => request.run(self.cluster.games, &self.caller, self.unit).await,
        }
    }

    /// Unless `target` is intact, finds the owner and has the socket follow there as it did before.
    async fn reconnect(&self, target: &mut Option<Target>, deadline: Instant) -> Result<(), Refused> {
        target.take_if(|target| target.is_broken());
        if target.is_some() {
            return Ok(());
        }
        let found = match by_deadline(deadline, self.cluster.ownership.locate(self.unit)).await?? {
            Location::Here(owned) => Some(Target::Here(owned)),
            Location::There(owner) => {
                Some(Target::There(self.cluster.open_link(owner, self.unit, &self.caller)))
            }
            Location::NoSuchUnit => None,
        };
        if let Some(following) = self.following.get() {
            match self.run(found.as_ref(), ForwardedRequest::Refollow(following), deadline).await {
                Err(refused) if refused.is_final() => self.following.set(None),
                followed => drop(followed?),
            }
        }
        *target = found;
        Ok(())
    }

    /// Reconnects whenever the target breaks, so that a socket which only listens misses nothing.
    pub async fn watch(self: Rc<Self>) {
        let mut failures = 0;
        while self.following.get().is_some() && !self.caller.outbox.is_closed() {
            let broken = self.target.lock().await.as_ref().map(|target| target.broken().clone());
            match broken {
                Some(broken) => {
                    broken.cancelled().await;
                    failures = 0;
                }
                // Exponential backoff with jitter, since every socket of a lost node's rooms is doing the same.
                None => {
                    tokio::time::sleep(Duration::from_millis(rand::random_range(100..200) << failures)).await;
                    failures = (failures + 1).min(3);
                }
            }
            if !self.caller.outbox.is_closed() {
                drop(self.reconnect(&mut *self.target.lock().await, Instant::now() + FORWARD_TIMEOUT).await);
            }
        }
    }
}
