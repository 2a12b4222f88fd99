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

use super::Cluster;
use super::errand::{Errand, Interest};
use super::holdings::{Holding, Place};
use super::link::{Link, in_time};
use crate::app::App;
use crate::play::parse_id;
use crate::refused::Refused;
use crate::socket::{self, Caller, MAX_FOLLOWED};
use crate::store::Unit;

/// How long a command waits for another node.
const PATIENCE: Duration = Duration::from_millis(1800);

enum Way {
    Here(Arc<Holding>),
    There(Link),
}

impl Way {
    fn broken(&self) -> &CancellationToken {
        match self {
            Self::Here(holding) => &holding.lost,
            Self::There(link) => &link.broken,
        }
    }
}

struct Tether {
    app: &'static App,
    cluster: &'static Cluster,
    caller: Caller,
    unit: Unit,
    /// Locked for a whole errand, so that mending and commands take turns.
    way: tokio::sync::Mutex<Option<Way>>,
    interest: Cell<Option<Interest>>,
}

impl Tether {
    async fn run(&self, way: Option<&Way>, errand: Errand, deadline: Instant) -> Result<Accepted, Refused> {
        match way {
            Some(Way::There(link)) => link.ask(errand, deadline).await,
            // What does not exist is refused here as it would be anywhere.
            Some(Way::Here(_)) | None => errand.run(self.app, &self.caller, self.unit).await,
        }
    }

    /// Finds the owner unless the way to it is whole, and has the socket follow there as it did before.
    async fn mend(&self, way: &mut Option<Way>, deadline: Instant) -> Result<(), Refused> {
        way.take_if(|way| way.broken().is_cancelled());
        if way.is_some() {
            return Ok(());
        }
        let found = match in_time(deadline, self.cluster.locate(self.app, self.unit)).await?? {
            Place::Here(holding) => Some(Way::Here(holding)),
            Place::There(owner) => Some(Way::There(Link::open(self.cluster, owner, self.unit, &self.caller))),
            Place::Nowhere => None,
        };
        if let Some(interest) = self.interest.get() {
            match self.run(found.as_ref(), Errand::Refollow(interest), deadline).await {
                Err(refused) if refused.is_final() => self.interest.set(None),
                followed => drop(followed?),
            }
        }
        *way = found;
        Ok(())
    }

    async fn send(&self, request: &Request, deadline: Instant) -> Result<Accepted, Refused> {
        let mut way = in_time(deadline, self.way.lock()).await?;
        let mut attempt = async || {
            self.mend(&mut way, deadline).await?;
            let answer = self.run(way.as_ref(), Errand::Command(request.clone()), deadline).await;
            Ok::<_, Refused>((way.as_ref().is_some_and(|way| way.broken().is_cancelled()), answer))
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
        while self.interest.get().is_some() && !self.caller.outbox.is_closed() {
            let broken = self.way.lock().await.as_ref().map(|way| way.broken().clone());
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
                drop(self.mend(&mut *self.way.lock().await, Instant::now() + PATIENCE).await);
            }
        }
    }
}

/// The task that watches a tether, once something is followed by it.
type Watcher = Option<AbortOnDropHandle<()>>;

/// One socket's tethers, the last used last.
#[derive(Default)]
pub struct Tethers(RefCell<Vec<(Rc<Tether>, Watcher)>>);

impl Tethers {
    /// Takes a command to the node that must decide it.
    pub async fn route(
        &self,
        app: &'static App,
        cluster: &'static Cluster,
        caller: &Caller,
        request: Request,
    ) -> Result<Accepted, Refused> {
        let deadline = Instant::now() + PATIENCE;
        let unit = match &request.command {
            Command::Start(Start { room, .. }) => {
                room.as_ref().and_then(|room| room.parse().ok()).map(Unit::Room)
            }
            Command::Join { room, .. } | Command::Room { room, .. } => room.parse().ok().map(Unit::Room),
            Command::Tap { play, .. }
            | Command::Hint { play }
            | Command::Guess { play, .. }
            | Command::Resume { play, .. } => {
                Some(in_time(deadline, cluster.unit_of(app, parse_id(play)?)).await??)
            }
            Command::Ping => None,
        };
        let Some(unit) = unit else { return socket::carry_out(app, caller, request).await };
        let tether = self.tether(unit, || Tether {
            app,
            cluster,
            caller: caller.clone(),
            unit,
            way: None.into(),
            interest: None.into(),
        });
        let answer = tether.send(&request, deadline).await;
        let before = tether.interest.get();
        tether.interest.set(match request.command {
            _ if answer.is_err() => before,
            Command::Join { spectate, .. } => Some(Interest { watching: spectate, play: None }),
            Command::Resume { play, .. } => {
                Some(Interest { play: play.parse().ok(), ..before.unwrap_or_default() })
            }
            Command::Room { order: Order::Leave, .. } => None,
            _ => before,
        });
        if let (None, Some(_), Some(last)) = (before, tether.interest.get(), self.0.borrow_mut().last_mut()) {
            last.1 = Some(AbortOnDropHandle::new(actix::spawn(Rc::clone(&tether).watch())));
        }
        answer
    }

    fn tether(&self, unit: Unit, new: impl FnOnce() -> Tether) -> Rc<Tether> {
        let mut all = self.0.borrow_mut();
        let known = all.iter().position(|(tether, _)| tether.unit == unit).map(|index| all.remove(index));
        // Of those that nothing is followed by, only the one in use is kept.
        all.retain(|(tether, _)| tether.interest.get().is_some());
        let same_kind = |(tether, _): &(Rc<Tether>, _)| discriminant(&tether.unit) == discriminant(&unit);
        if all.iter().filter(|other| same_kind(other)).count() >= MAX_FOLLOWED
            && let Some(oldest) = all.iter().position(same_kind)
        {
            all.remove(oldest);
        }
        Rc::clone(&all.push_mut(known.unwrap_or_else(|| (Rc::new(new()), None))).0)
    }
}
