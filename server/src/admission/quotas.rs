//! Quotas on the sockets, rooms and plays that are open at once: on this node, and for each player and address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::time::Duration;

use hunchless_schema::wire::{Reason, RefusalCode};
use parking_lot::Mutex;

use super::rate_limits::{ChargedTo, rate_limit_key};
use crate::runtime::{METRICS, NodeLimits, Refused, Settings};
use crate::store::{AccountId, StoreError};

/// The most unfinished free plays and mysteries that are stored for one player, and the most rooms that they opened.
pub const MAX_STORED: i64 = 500;

/// How long a room or a play that nobody follows stays loaded, and so goes on counting against a quota.
pub const IDLE_TIMEOUT: Duration = Duration::from_secs(30);

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Resource {
    Socket,
    Room,
    Play,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum QuotaKey {
    Player(AccountId),
    Address(IpAddr),
    Node,
}

fn keys(charged_to: Option<ChargedTo>) -> impl Iterator<Item = QuotaKey> {
    let own = |ChargedTo { account, address }| {
        [QuotaKey::Player(account), QuotaKey::Address(rate_limit_key(address))]
    };
    charged_to.into_iter().flat_map(own).chain([QuotaKey::Node])
}

/// The most of one resource that may be open.
struct Allowance {
    /// The resource, in the words of a refusal.
    what: &'static str,
    per_player: u32,
    /// An address may be a school's.
    per_address: u32,
    per_node: u32,
}

impl Allowance {
    fn of(resource: Resource, limits: NodeLimits) -> Self {
        match resource {
            Resource::Socket => Self {
                what: "connections",
                per_player: 32,
                per_address: 2000.min(limits.open_files / 2),
                per_node: limits.max_sockets,
            },
            Resource::Room => {
                Self { what: "rooms", per_player: 64, per_address: 500, per_node: limits.max_rooms }
            }
            Resource::Play => {
                Self { what: "plays", per_player: 100, per_address: 4000, per_node: limits.max_plays }
            }
        }
    }

    /// Refuses one more for a `key` that has so many `open`.
    fn check(&self, key: QuotaKey, open: u32) -> Result<(), Refused> {
        let Self { what, per_player, per_address, per_node } = *self;
        let refuse = |reason, cause: String| {
            Err(at_the_cap(
                reason,
                &format!("{cause}, which is the limit; close some, and try again"),
                IDLE_TIMEOUT,
            ))
        };
        match key {
            QuotaKey::Player(_) if open >= per_player => {
                refuse(Reason::TooManyOpen, format!("you have {per_player} {what} open"))
            }
            QuotaKey::Address(_) if open >= per_address => {
                refuse(Reason::AddressFull, format!("your address has {per_address} {what} open"))
            }
            QuotaKey::Node if open >= per_node => {
                Err(Refused::overloaded(format_args!("the server has all the {what} that its limit allows")))
            }
            _ => Ok(()),
        }
    }
}

fn at_the_cap(reason: Reason, cause: &str, wait: Duration) -> Refused {
    METRICS.rate_limited.inc();
    Refused::retry_after(RefusalCode::RateLimited, cause, wait).because(reason)
}

pub struct Quotas {
    settings: &'static Settings,
    open: Mutex<HashMap<(Resource, QuotaKey), u32>>,
}

impl Quotas {
    pub fn new(settings: &'static Settings) -> Self {
        Self { settings, open: Mutex::default() }
    }

    /// Counts one more `resource`, or refuses it. What a room needs is charged to nobody: it is counted and never
    /// refused, so a round can always be finished.
    pub fn take(&'static self, resource: Resource, charged_to: Option<ChargedTo>) -> Result<Permit, Refused> {
        let may_refuse = charged_to.is_some();
        let charged_to = charged_to.filter(|charged_to| !self.settings.is_exempt(charged_to.address));
        let mut open = self.open.lock();
        if may_refuse {
            let allowance = Allowance::of(resource, self.settings.node_limits);
            for key in keys(charged_to) {
                allowance.check(key, open.get(&(resource, key)).copied().unwrap_or(0))?;
            }
        }
        for key in keys(charged_to) {
            *open.entry((resource, key)).or_default() += 1;
        }
        Ok(Permit { quotas: self, resource, charged_to })
    }

    /// Refuses a player who already has as many of `what` stored as anyone may.
    pub async fn check_stored(
        &self,
        address: IpAddr,
        what: &str,
        stored: impl Future<Output = Result<i64, StoreError>>,
    ) -> Result<(), Refused> {
        if self.settings.is_exempt(address) || stored.await? < MAX_STORED {
            return Ok(());
        }
        let cause = format!(
            "you have {MAX_STORED} {what}, which is the limit; go on with one, or wait until some expire"
        );
        Err(at_the_cap(Reason::TooManyStored, &cause, Duration::from_secs(3600)))
    }
}

/// One socket, room or play is counted for as long as this lives.
pub struct Permit {
    quotas: &'static Quotas,
    resource: Resource,
    /// Missing if it counts only against the node.
    charged_to: Option<ChargedTo>,
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut open = self.quotas.open.lock();
        for key in keys(self.charged_to) {
            match open.entry((self.resource, key)) {
                Entry::Occupied(count) if *count.get() == 1 => drop(count.remove()),
                other => drop(other.and_modify(|count| *count -= 1)),
            }
        }
    }
}
