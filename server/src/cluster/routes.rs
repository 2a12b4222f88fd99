//! One socket's routes, one for each room or solo play that it uses.

use std::cell::RefCell;
use std::mem::discriminant;
use std::rc::Rc;
use std::time::Instant;

use hunchless_schema::wire::{Accepted, Command, Order, Request};
use tokio_util::task::AbortOnDropHandle;

use super::link::by_deadline;
use super::node::Cluster;
use super::owner_route::{FORWARD_TIMEOUT, OwnerRoute};
use crate::games::{Caller, Following, parse_play_id, parse_room_code, room_named_by};
use crate::outbox::MAX_FOLLOWED;
use crate::runtime::Refused;
use crate::store::Unit;

struct WatchedRoute {
    route: Rc<OwnerRoute>,
    /// The route's `watch` task, once the socket follows its unit.
    watcher: Option<AbortOnDropHandle<()>>,
}

/// In the order in which they were last used.
#[derive(Default)]
pub struct OwnerRoutes(RefCell<Vec<WatchedRoute>>);

/// The unit whose owner must decide `command`. None if any node can answer it.
async fn unit_of(cluster: &Cluster, command: &Command) -> Result<Option<Unit>, Refused> {
    Ok(match command {
        Command::Start(_) | Command::Join { .. } | Command::Room { .. } => {
            room_named_by(command).and_then(|room| room.parse().ok()).map(Unit::Room)
        }
        Command::Tap { play, .. }
        | Command::Hint { play }
        | Command::Share { play, .. }
        | Command::Guess { play, .. }
        | Command::Resume { play, .. } => Some(cluster.unit_of(parse_play_id(play)?).await?),
        Command::Unfollow { .. } | Command::Ping => None,
    })
}

/// How the socket follows a unit once `command` has been accepted there.
fn following_after(command: &Command, before: Option<Following>) -> Option<Following> {
    match command {
        Command::Join { spectate, .. } => Some(Following { watching: *spectate, play: None }),
        Command::Resume { play, .. } => {
            Some(Following { play: play.parse().ok(), ..before.unwrap_or_default() })
        }
        Command::Room { order: Order::Leave, .. } => None,
        _ => before,
    }
}

impl OwnerRoutes {
    /// Whether the socket follows nothing through a route, and so loses nothing if this is dropped.
    pub fn is_idle(&self) -> bool {
        self.0.borrow().iter().all(|watched| watched.route.following().is_none())
    }

    /// Takes a command to the node that must decide it. A socket sends one at a time.
    pub async fn send(
        &self,
        cluster: &'static Cluster,
        caller: &Caller,
        request: Request,
    ) -> Result<Accepted, Refused> {
        if let Command::Unfollow { room } = &request.command {
            self.close(Unit::Room(parse_room_code(room)?)).await;
        }
        let deadline = Instant::now() + FORWARD_TIMEOUT;
        let Some(unit) = by_deadline(deadline, unit_of(cluster, &request.command)).await?? else {
            return cluster.games.execute(caller, request).await;
        };
        let route = self.get_or_insert(unit, || OwnerRoute::new(cluster, caller.clone(), unit));
        let accepted = route.send(&request, deadline).await?;
        let before = route.following();
        let after = following_after(&request.command, before);
        route.set_following(after);
        if before.is_none()
            && after.is_some()
            && let Some(last_used) = self.0.borrow_mut().last_mut()
        {
            last_used.watcher = Some(AbortOnDropHandle::new(actix::spawn(route.watch())));
        }
        Ok(accepted)
    }

    /// Ends the route to `unit`. If another node owns that, it then sees the socket close.
    async fn close(&self, unit: Unit) {
        let found = self.0.borrow_mut().extract_if(.., |other| other.route.unit == unit).next();
        if let Some(WatchedRoute { route, watcher }) = found {
            drop(watcher);
            route.close().await;
        }
    }

    /// The route to `unit`, which becomes the last used.
    fn get_or_insert(&self, unit: Unit, new: impl FnOnce() -> OwnerRoute) -> Rc<OwnerRoute> {
        let mut all = self.0.borrow_mut();
        let known = all.iter().position(|other| other.route.unit == unit).map(|index| all.remove(index));
        // A route whose unit is not followed lasts only until another is used.
        all.retain(|other| other.route.following().is_some());
        let is_same_kind = |other: &WatchedRoute| discriminant(&other.route.unit) == discriminant(&unit);
        if all.iter().filter(|other| is_same_kind(other)).count() >= MAX_FOLLOWED
            && let Some(oldest) = all.iter().position(is_same_kind)
        {
            all.remove(oldest);
        }
        let used = known.unwrap_or_else(|| WatchedRoute { route: Rc::new(new()), watcher: None });
        Rc::clone(&all.push_mut(used).route)
    }
}
