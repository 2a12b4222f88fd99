//! The flags of `hunchless serve`, and the settings that they come to.

use std::net::SocketAddr;
use std::num::NonZeroU16;
use std::time::Duration;

use ipnet::IpNet;
use jiff::tz::TimeZone;
use lettre::message::Mailbox;
use url::Url;

use super::backup_flags::BackupFlags;
use super::database_flag::DatabaseFlag;
use super::logging::Logging;
use super::output::Failure;
use super::site_flags::SiteFlags;
use super::word_flags::WordFlags;
use crate::http::client;
use crate::mail::{Mailer, is_loopback};
use crate::runtime::{Networks, NodeLimits, Settings};

#[derive(clap::Args)]
pub struct Options {
    /// Where players connect [default: 127.0.0.1:8080, or 0.0.0.0:8080 with --lan]
    #[arg(long, env = "HUNCHLESS_LISTEN", value_name = "ADDRESS")]
    listen: Option<String>,
    /// Serve the local network, and print an address and a QR code for phones on it
    #[arg(long, env = "HUNCHLESS_LAN", value_parser = clap::builder::BoolishValueParser::new())]
    pub(super) lan: bool,
    /// Where operators find the console and the metrics. Keep it private
    #[arg(long, env = "HUNCHLESS_ADMIN_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:9090")]
    pub(super) admin_listen: String,
    #[command(flatten)]
    pub(super) database: DatabaseFlag,
    /// The most connections to the database, from 2 to 64
    #[arg(long, env = "HUNCHLESS_DATABASE_POOL", value_name = "COUNT", default_value_t = 8, value_parser = clap::value_parser!(u32).range(2..=64))]
    pub(super) database_pool: u32,
    #[command(flatten)]
    pub(super) backups: BackupFlags,
    /// Be one of several nodes on a Postgres database, talking through NATS at these URLs, with commas between
    #[arg(long, env = "HUNCHLESS_NATS_URL", value_name = "URL", hide_env_values = true)]
    pub(super) nats_url: Option<String>,
    /// What opens the console and the admin API: 16 to 200 ASCII characters [default: made and shown at the first start]
    #[arg(
        long,
        env = "HUNCHLESS_OPERATOR_TOKEN",
        value_name = "TOKEN",
        hide_env_values = true,
        allow_hyphen_values = true
    )]
    operator_token: Option<String>,
    /// Days, up to 36500, that chat, idle rooms, and the moves of free play and Mystery are kept
    #[arg(long, env = "HUNCHLESS_RETENTION", value_name = "DAYS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=36_500))]
    retention: u64,
    /// The mail server for sign-in codes: smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST:PORT with STARTTLS, or smtp://HOST:PORT without TLS
    #[arg(long, env = "HUNCHLESS_SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,
    /// Who mail is from, such as "Hunchless <play@example.org>" [default: hunchless@ the host of --public-url, or localhost]
    #[arg(long, env = "HUNCHLESS_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<Mailbox>,
    /// Mails in any hour. Half are kept for addresses that have an account, each of which can always get one
    #[arg(long, env = "HUNCHLESS_MAIL_BUDGET", value_name = "COUNT", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    mail_budget: u32,
    /// The address that players see, when a proxy stands in front. It takes no path
    #[arg(long, env = "HUNCHLESS_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    pub(super) public_url: Option<Url>,
    #[command(flatten)]
    site: SiteFlags,
    /// The time zone whose midnight brings the next daily board
    #[arg(long, env = "HUNCHLESS_TIMEZONE", value_name = "NAME", default_value = "America/New_York", value_parser = zone)]
    timezone: TimeZone,
    /// Believe X-Forwarded-For from these addresses. Repeat it, or separate with commas
    #[arg(long, env = "HUNCHLESS_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    pub(super) trusted_proxy: Vec<IpNet>,
    /// Lift every rate limit, and the caps for one player or address, for these addresses. It is for load tests
    #[arg(long, env = "HUNCHLESS_RATE_LIMIT_EXEMPT", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    rate_limit_exempt: Vec<IpNet>,
    /// Deal only the boards of this many seeds, in turn. It is for benchmarks
    #[arg(long, value_name = "COUNT", hide = true)]
    fixed_boards: Option<NonZeroU16>,
    /// Seconds between pings, up to 300. A socket that stays silent through two of them is closed
    #[arg(long, env = "HUNCHLESS_HEARTBEAT", value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=300))]
    heartbeat: u64,
    /// Seconds, up to 3600, that a seat, a hand and hosting wait for someone who has lost their connection
    #[arg(long, env = "HUNCHLESS_GRACE", value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u64).range(1..=3600))]
    grace: u64,
    #[command(flatten)]
    words: WordFlags,
    #[command(flatten)]
    node_limits: NodeLimits,
    #[command(flatten)]
    pub(super) logging: Logging,
}

fn web_address(text: &str) -> Result<Url, &'static str> {
    let is_site = |url: &Url| matches!(url.scheme(), "http" | "https") && url.path() == "/";
    text.parse()
        .ok()
        .filter(is_site)
        .ok_or("give a scheme and a host with no path, such as https://play.example.org")
}

fn zone(text: &str) -> Result<TimeZone, &'static str> {
    TimeZone::get(text.trim()).map_err(|_| "give an IANA time zone, such as Europe/Lisbon")
}

fn network(text: &str) -> Result<IpNet, &'static str> {
    let alone = || text.trim().parse::<std::net::IpAddr>().map(IpNet::from);
    text.trim().parse().or_else(|_| alone()).map_err(|_| "give an address or a range, such as 10.0.0.0/8")
}

impl Options {
    pub(super) fn listen_address(&self) -> &str {
        let usual = if self.lan { "0.0.0.0:8080" } else { "127.0.0.1:8080" };
        self.listen.as_deref().map_or(usual, str::trim)
    }

    pub(super) fn mailer(&self, bound: SocketAddr) -> Result<Mailer, Failure> {
        let public_host = self.public_url.as_ref().and_then(Url::host);
        let Some(url) = &self.smtp_url else {
            // Behind a proxy a server listens on loopback, but its players cannot see its terminal.
            let is_private = bound.ip().is_loopback() && public_host.as_ref().is_none_or(is_loopback);
            return Ok(if is_private { Mailer::Terminal } else { Mailer::Off });
        };
        let host = self.public_url.as_ref().and_then(Url::domain).unwrap_or("localhost");
        let from =
            self.mail_from.clone().map_or_else(|| format!("Hunchless <hunchless@{host}>").parse(), Ok)?;
        Ok(Mailer::smtp(url, from, public_host)?)
    }

    pub(super) fn settings(&self) -> Result<Settings, Failure> {
        let is_weak = |token: &String| !token.is_ascii() || !(16..=200).contains(&token.trim().len());
        if self.operator_token.as_ref().is_some_and(is_weak) {
            return Err("--operator-token takes from 16 to 200 ASCII characters".into());
        }
        Ok(Settings {
            public_url: self.public_url.clone(),
            timezone: self.timezone.clone(),
            trusted_proxies: Networks(self.trusted_proxy.clone()),
            rate_limit_exempt: Networks(self.rate_limit_exempt.clone()),
            heartbeat: Duration::from_secs(self.heartbeat),
            grace: Duration::from_secs(self.grace),
            mail_budget: self.mail_budget,
            retention: Duration::from_secs(self.retention * 24 * 3600),
            operator_token: self.operator_token.clone(),
            node_limits: self.node_limits.within_open_files()?,
            themes: client::themes(),
            words: self.words.filter()?,
            site: self.site.settings()?,
            backups: self.backups.settings(&self.database.parse()?)?,
            fixed_boards: self.fixed_boards,
        })
    }
}
