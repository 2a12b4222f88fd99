//! How many sockets, rooms and plays this node holds at once: in all, and for each player and address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::time::Duration;

use hunchless_schema::wire::{Reason, RefusalCode};
use parking_lot::Mutex;

use super::rate_limits::{ChargedTo, rate_limit_key};
use crate::app::App;
use crate::games::IDLE_TIMEOUT;
use crate::runtime::{METRICS, Refused};
use crate::store::{AccountId, StoreError};

/// The most unfinished free plays and mysteries that are stored for one player, and the most rooms that they opened.
pub const MAX_STORED: i64 = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Resource {
    Socket,
    Room,
    Play,
}

impl Resource {
    /// What it is called, and the most for one player and for one address, which may be a school's.
    const fn allowance(self) -> (&'static str, u32, u32) {
        match self {
            Self::Socket => ("connections", 32, 2000),
            Self::Room => ("rooms", 64, 500),
            Self::Play => ("plays", 100, 4000),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum QuotaKey {
    Player(AccountId),
    Address(IpAddr),
    Node,
}

#[derive(Clone, Copy, clap::Args)]
pub struct NodeLimits {
    /// The most websockets on this node. It is lowered to what the limit on open files allows
    #[arg(long, env = "HUNCHLESS_MAX_SOCKETS", value_name = "COUNT", default_value_t = 50_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub max_sockets: u32,
    /// The most rooms in use on this node
    #[arg(long, env = "HUNCHLESS_MAX_ROOMS", value_name = "COUNT", default_value_t = 20_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub max_rooms: u32,
    /// The most plays in use on this node. Those of rooms count, but a room can always start its next round
    #[arg(long, env = "HUNCHLESS_MAX_PLAYS", value_name = "COUNT", default_value_t = 100_000, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub max_plays: u32,
    /// The limit on open files, once `within_open_files` has read it.
    #[arg(skip = u32::MAX)]
    pub open_files: u32,
}

#[derive(Default)]
pub struct Quotas(Mutex<HashMap<(Resource, QuotaKey), u32>>);

/// One socket, room or play is counted for as long as this lives.
pub struct Permit {
    quotas: &'static Quotas,
    resource: Resource,
    /// Missing if only the node is charged.
    charged_to: Option<ChargedTo>,
}

fn keys(charged_to: Option<ChargedTo>) -> impl Iterator<Item = QuotaKey> {
    let own = |ChargedTo { account, address }| {
        [QuotaKey::Player(account), QuotaKey::Address(rate_limit_key(address))]
    };
    charged_to.into_iter().flat_map(own).chain([QuotaKey::Node])
}

impl Permit {
    /// What a room needs has no sponsor. It is counted and never refused, so a round can always be finished.
    pub fn take(
        app: &'static App,
        resource: Resource,
        charged_to: Option<ChargedTo>,
    ) -> Result<Self, Refused> {
        let charged = charged_to.filter(|charged_to| !app.limits.is_exempt(charged_to.address));
        let ((what, per_player, per_address), node_limits) = (resource.allowance(), app.settings.node_limits);
        let per_node = match resource {
            Resource::Socket => node_limits.max_sockets,
            Resource::Room => node_limits.max_rooms,
            Resource::Play => node_limits.max_plays,
        };
        let per_address = if resource == Resource::Socket {
            per_address.min(node_limits.open_files / 2)
        } else {
            per_address
        };
        let mut counts = app.quotas.0.lock();
        for key in keys(charged).filter(|_| charged_to.is_some()) {
            let held = counts.get(&(resource, key)).copied().unwrap_or(0);
            let (reason, cause) = match key {
                QuotaKey::Player(_) if held >= per_player => {
                    (Reason::TooManyOpen, format!("you have {per_player} {what} open"))
                }
                QuotaKey::Address(_) if held >= per_address => {
                    (Reason::AddressFull, format!("your address has {per_address} {what} open"))
                }
                QuotaKey::Node if held >= per_node => {
                    return Err(Refused::turned_away(format_args!(
                        "the server has all the {what} that it takes"
                    )));
                }
                _ => continue,
            };
            return Err(at_the_cap(
                reason,
                &format!("{cause}, which is the most; close some, and try again"),
                IDLE_TIMEOUT,
            ));
        }
        keys(charged).for_each(|key| *counts.entry((resource, key)).or_default() += 1);
        Ok(Self { quotas: &app.quotas, resource, charged_to: charged })
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut counts = self.quotas.0.lock();
        for key in keys(self.charged_to) {
            match counts.entry((self.resource, key)) {
                Entry::Occupied(held) if *held.get() == 1 => drop(held.remove()),
                other => drop(other.and_modify(|held| *held -= 1)),
            }
        }
    }
}

fn at_the_cap(reason: Reason, cause: &str, wait: Duration) -> Refused {
    METRICS.rate_limited.inc();
    Refused::for_now(RefusalCode::RateLimited, cause, wait).because(reason)
}

/// Refuses a player who already has as many of `what` stored as anyone may.
pub async fn check_stored(
    app: &App,
    address: IpAddr,
    what: &str,
    stored: impl Future<Output = Result<i64, StoreError>>,
) -> Result<(), Refused> {
    if app.limits.is_exempt(address) || stored.await? < MAX_STORED {
        return Ok(());
    }
    let cause =
        format!("you have {MAX_STORED} {what}, which is the most; go on with one, or wait until some expire");
    Err(at_the_cap(Reason::TooManyStored, &cause, Duration::from_secs(3600)))
}

impl NodeLimits {
    /// Raises the limit on open files as far as the system lets it, and takes no more sockets than fit under it.
    pub fn within_open_files(self) -> std::io::Result<Self> {
        let open_files = u32::try_from(rlimit::increase_nofile_limit(u64::MAX)?).unwrap_or(u32::MAX);
        // The rest is for the database and for HTTP, which must still be able to say that the server is full.
        let max_sockets = self.max_sockets.min(open_files - open_files / 8);
        Ok(Self { max_sockets, open_files, ..self })
    }

    /// The most HTTP connections from one address. A browser opens six, and a school has 300 browsers.
    pub fn connections_per_address(self) -> u32 {
        2048.min(self.open_files / 4)
    }
}
