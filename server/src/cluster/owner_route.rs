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
//! two nodes are lost or stop. The cause does not matter. `connect` locates the owner again and, if the socket was
//! following the unit, sends `Refollow`, so that it gets fresh snapshots. [`Route`] decides those steps.
//!
//! Two things call `connect`: the next command, and the `watch` task, which runs for as long as the socket
//! follows the unit. The second is for a socket that only listens. They take turns.
//!
//! # Lifetime
//!
//! A route keeps its unit from being released: by its `OwnedUnit` here, or by its proxy's there. Dropping it closes
//! the link, and the owner's room then sees the player leave. A route lives on its socket's thread.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use futures_util::future::OptionFuture;
use hunchless_schema::wire::{Accepted, Request};
use tokio_util::sync::CancellationToken;

use super::link::{Link, by_deadline};
use super::messages::ForwardedRequest;
use super::node::Cluster;
use super::route::{Route, Step};
use crate::games::{Caller, Following};
use crate::ownership::{Location, OwnedUnit};
use crate::runtime::Refused;
use crate::store::Unit;

/// How long a command waits for another node.
pub const FORWARD_TIMEOUT: Duration = Duration::from_millis(1800);

enum Target {
    Here(OwnedUnit),
    There(Link),
    /// A unit that does not exist is refused here as it would be anywhere. It is looked for again each time.
    Missing,
}

impl Target {
    /// Cancelled once the target is broken. None if it is so from the start.
    fn broken(&self) -> Option<&CancellationToken> {
        match self {
            Self::Here(owned) => Some(owned.lost()),
            Self::There(link) => Some(&link.broken),
            Self::Missing => None,
        }
    }

    fn is_broken(&self) -> bool {
        self.broken().is_none_or(CancellationToken::is_cancelled)
    }
}

pub struct OwnerRoute {
    cluster: &'static Cluster,
    caller: Caller,
    pub unit: Unit,
    route: RefCell<Route<Rc<Target>>>,
    /// Held for a whole request, so that reconnecting and commands take turns.
    turn: tokio::sync::Mutex<()>,
}

impl OwnerRoute {
    pub fn new(cluster: &'static Cluster, caller: Caller, unit: Unit) -> Self {
        Self { cluster, caller, unit, route: RefCell::new(Route::new()), turn: Default::default() }
    }

    /// How the socket follows the unit, if it does.
    pub fn following(&self) -> Option<Following> {
        self.route.borrow().following
    }

    pub fn set_following(&self, following: Option<Following>) {
        self.route.borrow_mut().following = following;
    }

    pub async fn send(&self, request: &Request, deadline: Instant) -> Result<Accepted, Refused> {
        let _turn = by_deadline(deadline, self.turn.lock()).await?;
        let mut is_first_try = true;
        loop {
            let target = self.connect(deadline).await?;
            match self.run(&target, ForwardedRequest::Command(request.clone()), deadline).await {
                // The owner changed during the command, so the new one is tried at once.
                Err(refused) if is_first_try && !refused.is_final() && target.is_broken() => {
                    is_first_try = false
                }
                answer => return answer,
            }
        }
    }

    /// Lets go of the owner at once, even if the aborted `watch` task still refers to this route.
    pub async fn close(&self) {
        self.set_following(None);
        let _turn = self.turn.lock().await;
        self.route.borrow_mut().broke();
    }

    async fn run(
        &self,
        target: &Target,
        request: ForwardedRequest,
        deadline: Instant,
    ) -> Result<Accepted, Refused> {
        match target {
            Target::There(link) => link.ask(request, deadline).await,
            Target::Here(_) | Target::Missing => {
                request.run(self.cluster.games, &self.caller, self.unit).await
            }
        }
    }

    fn next_step(&self) -> Step<Rc<Target>> {
        let mut route = self.route.borrow_mut();
        if route.target().is_some_and(|target| target.is_broken()) {
            route.broke();
        }
        route.step(Instant::now())
    }

    /// Unless the target is intact, finds the owner and has the socket follow there as it did before.
    async fn connect(&self, deadline: Instant) -> Result<Rc<Target>, Refused> {
        match self.next_step() {
            Step::Ready(target) => Ok(target),
            // Boxed, so that this rare step does not enlarge every tap's future.
            _ => Box::pin(self.reconnect(deadline))
                .await
                .inspect_err(|_| self.route.borrow_mut().failed(Instant::now(), rand::random())),
        }
    }

    async fn reconnect(&self, deadline: Instant) -> Result<Rc<Target>, Refused> {
        loop {
            let step = self.route.borrow().step(Instant::now());
            match step {
                Step::WaitUntil(_) => self.route.borrow_mut().hurry(),
                Step::Locate => {
                    let target = self.locate(deadline).await?;
                    self.route.borrow_mut().located(Rc::new(target));
                }
                Step::Refollow(target, following) => {
                    match self.run(&target, ForwardedRequest::Refollow(following), deadline).await {
                        Err(refused) if !refused.is_final() => return Err(refused),
                        answer => self.route.borrow_mut().refollowed(answer.is_ok()),
                    }
                }
                Step::Ready(target) => return Ok(target),
            }
        }
    }

    async fn locate(&self, deadline: Instant) -> Result<Target, Refused> {
        Ok(match by_deadline(deadline, self.cluster.ownership.locate(self.unit)).await?? {
            Location::Here(owned) => Target::Here(owned),
            Location::There(owner) => Target::There(self.cluster.open_link(owner, self.unit, &self.caller)),
            Location::NoSuchUnit => Target::Missing,
        })
    }

    fn is_watched(&self) -> bool {
        self.following().is_some() && !self.caller.outbox.is_closed()
    }

    /// Reconnects whenever the target breaks, so that a socket which only listens misses nothing.
    pub async fn watch(self: Rc<Self>) {
        while self.is_watched() {
            match self.next_step() {
                Step::WaitUntil(due) => tokio::time::sleep_until(due.into()).await,
                Step::Ready(target) => {
                    let broken = target.broken().cloned();
                    // Closing the route must close the link.
                    drop(target);
                    OptionFuture::from(broken.map(CancellationToken::cancelled_owned)).await;
                }
                step => {
                    drop(step);
                    let _turn = self.turn.lock().await;
                    if self.is_watched() {
                        drop(self.connect(Instant::now() + FORWARD_TIMEOUT).await);
                    }
                }
            }
        }
    }
}
