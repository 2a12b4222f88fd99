//! How many sockets, rooms and plays this node holds at once: in all, and for each player and address.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::time::Duration;

use hunchless_schema::wire::{Reason, RefusalCode};
use parking_lot::Mutex;

use crate::app::App;
pub use crate::limits::Sponsor;
use crate::limits::household;
use crate::live::IDLE;
use crate::metrics::METERS;
use crate::refused::Refused;
use crate::store::{AccountId, StoreError};

/// The most unfinished free plays and mysteries that are stored for one player, and the most rooms that they opened.
pub const MAX_STORED: i64 = 500;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holding {
    Socket,
    Room,
    Play,
}

impl Holding {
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
enum Holder {
    Player(AccountId),
    Address(IpAddr),
    Node,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Maxima {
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
pub struct Census(Mutex<HashMap<(Holding, Holder), u32>>);

/// One socket, room or play is counted for as long as this lives.
pub struct Lodging {
    census: &'static Census,
    holding: Holding,
    /// Missing if only the node is charged.
    sponsor: Option<Sponsor>,
}

fn holders(sponsor: Option<Sponsor>) -> impl Iterator<Item = Holder> {
    let own = |Sponsor { account, address }| [Holder::Player(account), Holder::Address(household(address))];
    sponsor.into_iter().flat_map(own).chain([Holder::Node])
}

impl Lodging {
    /// What a room needs has no sponsor. It is counted and never refused, so a round can always be finished.
    pub fn take(app: &'static App, holding: Holding, sponsor: Option<Sponsor>) -> Result<Self, Refused> {
        let charged = sponsor.filter(|sponsor| !app.limits.is_exempt(sponsor.address));
        let ((what, per_player, per_address), maxima) = (holding.allowance(), app.settings.maxima);
        let per_node = match holding {
            Holding::Socket => maxima.max_sockets,
            Holding::Room => maxima.max_rooms,
            Holding::Play => maxima.max_plays,
        };
        let per_address =
            if holding == Holding::Socket { per_address.min(maxima.open_files / 2) } else { per_address };
        let mut counts = app.census.0.lock();
        for holder in holders(charged).filter(|_| sponsor.is_some()) {
            let held = counts.get(&(holding, holder)).copied().unwrap_or(0);
            let (reason, cause) = match holder {
                Holder::Player(_) if held >= per_player => {
                    (Reason::TooManyOpen, format!("you have {per_player} {what} open"))
                }
                Holder::Address(_) if held >= per_address => {
                    (Reason::AddressFull, format!("your address has {per_address} {what} open"))
                }
                Holder::Node if held >= per_node => {
                    return Err(Refused::turned_away(format_args!(
                        "the server has all the {what} that it takes"
                    )));
                }
                _ => continue,
            };
            return Err(at_the_cap(
                reason,
                &format!("{cause}, which is the most; close some, and try again"),
                IDLE,
            ));
        }
        holders(charged).for_each(|holder| *counts.entry((holding, holder)).or_default() += 1);
        Ok(Self { census: &app.census, holding, sponsor: charged })
    }
}

impl Drop for Lodging {
    fn drop(&mut self) {
        let mut counts = self.census.0.lock();
        for holder in holders(self.sponsor) {
            match counts.entry((self.holding, holder)) {
                Entry::Occupied(held) if *held.get() == 1 => drop(held.remove()),
                other => drop(other.and_modify(|held| *held -= 1)),
            }
        }
    }
}

fn at_the_cap(reason: Reason, cause: &str, wait: Duration) -> Refused {
    METERS.rate_limited.inc();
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

impl Maxima {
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
