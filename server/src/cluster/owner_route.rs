//! Keeps one socket in touch with the owners of what it plays, wherever they are and however they change.

use std::cell::{Cell, RefCell};
use std::mem::discriminant;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use hunchless_schema::wire::{Accepted, Command, Order, Request, Start};
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;
use tokio_util::task::AbortOnDropHandle;

use super::forwarded::{Following, ForwardedRequest};
use super::link::{Link, by_deadline};
use super::node::Cluster;
use crate::app::App;
use crate::games::{Caller, parse_id};
use crate::outbox::MAX_FOLLOWED;
use crate::ownership::{Location, OwnedUnit};
use crate::runtime::Refused;
use crate::socket;
use crate::store::Unit;

/// How long a command waits for another node.
const FORWARD_TIMEOUT: Duration = Duration::from_millis(1800);

enum Target {
    Here(Arc<OwnedUnit>),
    There(Link),
}

impl Target {
    fn broken(&self) -> &CancellationToken {
        match self {
            Self::Here(owned) => &owned.lost,
            Self::There(link) => &link.broken,
        }
    }
}

struct OwnerRoute {
    app: &'static App,
    cluster: &'static Cluster,
    caller: Caller,
    unit: Unit,
    /// Locked for a whole errand, so that mending and commands take turns.
    target: tokio::sync::Mutex<Option<Target>>,
    following: Cell<Option<Following>>,
}

impl OwnerRoute {
    async fn run(
        &self,
        target: Option<&Target>,
        request: ForwardedRequest,
        deadline: Instant,
    ) -> Result<Accepted, Refused> {
        match target {
            Some(Target::There(link)) => link.ask(request, deadline).await,
            // What does not exist is refused here as it would be anywhere.
            Some(Target::Here(_)) | None => request.run(self.app, &self.caller, self.unit).await,
        }
    }

    /// Finds the owner unless the way to it is whole, and has the socket follow there as it did before.
    async fn reconnect(&self, target: &mut Option<Target>, deadline: Instant) -> Result<(), Refused> {
        target.take_if(|target| target.broken().is_cancelled());
        if target.is_some() {
            return Ok(());
        }
        let found = match by_deadline(deadline, self.cluster.locate(self.app, self.unit)).await?? {
            Location::Here(owned) => Some(Target::Here(owned)),
            Location::There(owner) => {
                Some(Target::There(Link::open(self.cluster, owner, self.unit, &self.caller)))
            }
            Location::Nowhere => None,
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

    async fn send(&self, request: &Request, deadline: Instant) -> Result<Accepted, Refused> {
        let mut target = by_deadline(deadline, self.target.lock()).await?;
        let mut attempt = async || {
            self.reconnect(&mut target, deadline).await?;
            let answer =
                self.run(target.as_ref(), ForwardedRequest::Command(request.clone()), deadline).await;
            Ok::<_, Refused>((target.as_ref().is_some_and(|target| target.broken().is_cancelled()), answer))
        };
        match attempt().await? {
            // The owner has changed. A command may always be sent again.
            (true, Err(refused)) if !refused.is_final() => attempt().await?.1,
            (_, answer) => answer,
        }
    }

    /// Mends the way whenever it breaks, so that a socket which only listens misses nothing.
    async fn watch(self: Rc<Self>) {
        let mut failures = 0;
        while self.following.get().is_some() && !self.caller.outbox.is_closed() {
            let broken = self.target.lock().await.as_ref().map(|target| target.broken().clone());
            match broken {
                Some(broken) => {
                    broken.cancelled().await;
                    failures = 0;
                }
                // Spread out and slowed, since every socket of a lost node's rooms is doing the same.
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

/// The task that watches a tether, once something is followed by it.
type Watcher = Option<AbortOnDropHandle<()>>;

/// One socket's tethers, the last used last.
#[derive(Default)]
pub struct OwnerRoutes(RefCell<Vec<(Rc<OwnerRoute>, Watcher)>>);

impl OwnerRoutes {
    /// Takes a command to the node that must decide it.
    pub async fn route(
        &self,
        app: &'static App,
        cluster: &'static Cluster,
        caller: &Caller,
        request: Request,
    ) -> Result<Accepted, Refused> {
        let deadline = Instant::now() + FORWARD_TIMEOUT;
        let unit = match &request.command {
            Command::Start(Start { room, .. }) => {
                room.as_ref().and_then(|room| room.parse().ok()).map(Unit::Room)
            }
            Command::Join { room, .. } | Command::Room { room, .. } => room.parse().ok().map(Unit::Room),
            Command::Tap { play, .. }
            | Command::Hint { play }
            | Command::Guess { play, .. }
            | Command::Resume { play, .. } => {
                Some(by_deadline(deadline, cluster.unit_of(app, parse_id(play)?)).await??)
            }
            Command::Ping => None,
        };
        let Some(unit) = unit else { return socket::execute(app, caller, request).await };
        let route = self.to(unit, || OwnerRoute {
            app,
            cluster,
            caller: caller.clone(),
            unit,
            target: None.into(),
            following: None.into(),
        });
        let answer = route.send(&request, deadline).await;
        let before = route.following.get();
        route.following.set(match request.command {
            _ if answer.is_err() => before,
            Command::Join { spectate, .. } => Some(Following { watching: spectate, play: None }),
            Command::Resume { play, .. } => {
                Some(Following { play: play.parse().ok(), ..before.unwrap_or_default() })
            }
            Command::Room { order: Order::Leave, .. } => None,
            _ => before,
        });
        if let (None, Some(_), Some(last)) = (before, route.following.get(), self.0.borrow_mut().last_mut()) {
            last.1 = Some(AbortOnDropHandle::new(actix::spawn(Rc::clone(&route).watch())));
        }
        answer
    }

    fn to(&self, unit: Unit, new: impl FnOnce() -> OwnerRoute) -> Rc<OwnerRoute> {
        let mut all = self.0.borrow_mut();
        let known = all.iter().position(|(route, _)| route.unit == unit).map(|index| all.remove(index));
        // Of those that nothing is followed by, only the one in use is kept.
        all.retain(|(route, _)| route.following.get().is_some());
        let same_kind = |(route, _): &(Rc<OwnerRoute>, _)| discriminant(&route.unit) == discriminant(&unit);
        if all.iter().filter(|other| same_kind(other)).count() >= MAX_FOLLOWED
            && let Some(oldest) = all.iter().position(same_kind)
        {
            all.remove(oldest);
        }
        Rc::clone(&all.push_mut(known.unwrap_or_else(|| (Rc::new(new()), None))).0)
    }
}
