//! The settings that a server runs with. `cli/serve_options.rs` makes them from the flags.

use std::net::IpAddr;
use std::num::NonZeroU16;
use std::path::PathBuf;
use std::time::Duration;

use hunchless_engine::{LinkId, RoomCode};
use hunchless_words::WordFilter;
use ipnet::IpNet;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use url::Url;

use super::clock;

pub struct Settings {
    pub public_url: Option<Url>,
    pub timezone: TimeZone,
    pub trusted_proxies: Networks,
    pub rate_limit_exempt: Networks,
    pub heartbeat: Duration,
    /// How long seats, hands and hosting wait for someone who is not connected.
    pub grace: Duration,
    /// The most mails in any hour.
    pub mail_budget: u32,
    /// How long chat, idle rooms and the moves of plays on undated boards are kept.
    pub retention: Duration,
    pub operator_token: Option<String>,
    pub node_limits: NodeLimits,
    /// The ids of the client's themes. There is at least one.
    pub themes: Vec<String>,
    pub words: WordFilter,
    pub site: SiteSettings,
    /// Missing if no backups are scheduled.
    pub backups: Option<BackupSettings>,
    /// For benchmarks: how many boards are dealt in turn, in place of new ones.
    pub fixed_boards: Option<NonZeroU16>,
}

impl Settings {
    pub fn today(&self) -> Date {
        clock::day(clock::now(), &self.timezone)
    }

    /// Whether rate limits and quotas are lifted for `address`.
    pub fn is_exempt(&self, address: IpAddr) -> bool {
        self.rate_limit_exempt.contains(address)
    }

    pub fn is_trusted_proxy(&self, address: IpAddr) -> bool {
        self.trusted_proxies.contains(address)
    }

    pub fn room_link(&self, code: RoomCode) -> Option<String> {
        self.public_origin().map(|origin| format!("{origin}/r/{code}"))
    }

    pub fn board_link(&self, id: LinkId) -> Option<String> {
        self.public_origin().map(|origin| format!("{origin}/b/{id}"))
    }

    pub fn public_origin(&self) -> Option<String> {
        self.public_url.as_ref().map(|url| url.origin().ascii_serialization())
    }
}

/// What the operator says of their site.
#[derive(Default)]
pub struct SiteSettings {
    pub name: Option<String>,
    /// An email address or an `https://` URL.
    pub contact: Option<String>,
    pub terms: Option<String>,
}

pub struct BackupSettings {
    /// Absolute, with no symbolic link in it.
    pub folder: PathBuf,
    pub interval: Duration,
    pub keep: u32,
}

impl BackupSettings {
    /// For how many days a backup is kept at most. It goes only once `keep` later ones have been taken and
    /// checked, which is a little after that many intervals.
    pub fn retention_days(&self) -> u32 {
        ((self.interval * self.keep).as_secs() / (24 * 3600)) as u32 + 1
    }
}

#[derive(Clone, Default)]
pub struct Networks(pub Vec<IpNet>);

impl Networks {
    pub fn contains(&self, address: IpAddr) -> bool {
        self.0.iter().any(|network| network.contains(&address))
    }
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
