//! `hunchless serve`: reads the settings, opens the ports and the database, and runs until stopped.

use std::net::{SocketAddr, TcpListener};
use std::time::Duration;

use actix_web::dev::Server;
use futures_util::future::{OptionFuture, join_all, try_join_all};
use ipnet::IpNet;
use jiff::tz::TimeZone;
use lettre::message::Mailbox;
use url::{Host, Url};

use super::logging::Logging;
use super::{DatabaseFlag, Failure};
use crate::app::{App, Settings};
use crate::cluster::Nats;
use crate::mail::Mailer;
use crate::store::{Database, Store};
use crate::{drain, housekeeping, http, lan};

#[derive(clap::Args)]
pub struct Options {
    /// Where players connect [default: 127.0.0.1:8080, or 0.0.0.0:8080 with --lan]
    #[arg(long, env = "HUNCHLESS_LISTEN", value_name = "ADDRESS")]
    listen: Option<String>,
    /// Serve the local network, and print an address and a QR code for phones on it
    #[arg(long, env = "HUNCHLESS_LAN", value_parser = clap::builder::BoolishValueParser::new())]
    lan: bool,
    /// Where operators find the console and the metrics. Keep it private
    #[arg(long, env = "HUNCHLESS_ADMIN_LISTEN", value_name = "ADDRESS", default_value = "127.0.0.1:9090")]
    admin_listen: String,
    #[command(flatten)]
    database: DatabaseFlag,
    /// The most connections to the database, from 2 to 64
    #[arg(long, env = "HUNCHLESS_DATABASE_POOL", value_name = "COUNT", default_value_t = 4, value_parser = clap::value_parser!(u32).range(2..=64))]
    database_pool: u32,
    /// Be one of several nodes on a Postgres database, talking through NATS at these URLs, with commas between
    #[arg(long, env = "HUNCHLESS_NATS_URL", value_name = "URL", hide_env_values = true)]
    nats_url: Option<String>,
    /// What opens the console and the admin API: 16 to 200 ASCII characters [default: made and shown at the first start]
    #[arg(long, env = "HUNCHLESS_OPERATOR_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    operator_token: Option<String>,
    /// Days, up to 36500, that chat is kept, and that idle rooms, free play and Mystery are kept with their logs
    #[arg(long, env = "HUNCHLESS_RETENTION", value_name = "DAYS", default_value_t = 30, value_parser = clap::value_parser!(u64).range(1..=36_500))]
    retention: u64,
    /// The mail server for sign-in codes: smtps://USER:PASSWORD@HOST, smtp://USER:PASSWORD@HOST?tls=required, or smtp://HOST:PORT without TLS
    #[arg(long, env = "HUNCHLESS_SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,
    /// Who mail is from, such as "Hunchless <play@example.org>" [default: hunchless@ the host of --public-url, or localhost]
    #[arg(long, env = "HUNCHLESS_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<Mailbox>,
    /// The most mails in any hour. Half are kept for addresses that already have an account
    #[arg(long, env = "HUNCHLESS_MAIL_BUDGET", value_name = "COUNT", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(2..=1_000_000))]
    mail_budget: u32,
    /// The address that players see, when a proxy stands in front
    #[arg(long, env = "HUNCHLESS_PUBLIC_URL", value_name = "URL", value_parser = web_address)]
    public_url: Option<Url>,
    /// The time zone whose midnight brings the next daily board
    #[arg(long, env = "HUNCHLESS_TIMEZONE", value_name = "NAME", default_value = "America/New_York", value_parser = zone)]
    timezone: TimeZone,
    /// Believe X-Forwarded-For from these addresses. Repeat it, or separate with commas
    #[arg(long, env = "HUNCHLESS_TRUSTED_PROXY", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    trusted_proxy: Vec<IpNet>,
    /// Lift every rate limit for these addresses, for load tests
    #[arg(long, env = "HUNCHLESS_RATE_LIMIT_EXEMPT", value_name = "CIDR", value_delimiter = ',', value_parser = network)]
    rate_limit_exempt: Vec<IpNet>,
    /// Seconds between pings, up to 300. A socket that stays silent through two of them is closed
    #[arg(long, env = "HUNCHLESS_HEARTBEAT", value_name = "SECONDS", default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..=300))]
    heartbeat: u64,
    /// Seconds, up to 3600, that a seat, a hand and hosting wait for someone who has lost their connection
    #[arg(long, env = "HUNCHLESS_GRACE", value_name = "SECONDS", default_value_t = 120, value_parser = clap::value_parser!(u64).range(1..=3600))]
    grace: u64,
    #[command(flatten)]
    logging: Logging,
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

fn bind(address: &str, flag: &str) -> Result<(TcpListener, SocketAddr), Failure> {
    let listener = http::bind(address.trim()).map_err(|cause| {
        format!("cannot listen on {address}: {cause}. Choose another address with {flag}")
    })?;
    let bound = listener.local_addr()?;
    Ok((listener, bound))
}

/// The address of a listener as phones on the local network see it.
fn lan_url(bound: SocketAddr) -> Result<Url, Failure> {
    if bound.ip().is_loopback() {
        return Err(format!(
            "phones cannot reach {bound}; with --lan, leave out --listen or give it 0.0.0.0:PORT"
        )
        .into());
    }
    let host = if bound.ip().is_unspecified() { lan::address()?.into() } else { bound.ip() };
    Ok(format!("http://{}", SocketAddr::new(host, bound.port())).parse()?)
}

fn mailer(options: &Options, bound: SocketAddr) -> Result<Mailer, Failure> {
    let Some(url) = &options.smtp_url else {
        // Behind a proxy a server listens on loopback, but its players cannot see its terminal.
        let is_local = |url: &Url| match url.host() {
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            _ => url.host_str() == Some("[::1]"),
        };
        let is_private = bound.ip().is_loopback() && options.public_url.as_ref().is_none_or(is_local);
        return Ok(if is_private { Mailer::Terminal } else { Mailer::Off });
    };
    let host = options.public_url.as_ref().and_then(Url::domain).unwrap_or("localhost");
    let from =
        options.mail_from.clone().map_or_else(|| format!("Hunchless <hunchless@{host}>").parse(), Ok)?;
    Ok(Mailer::smtp(url, from)?)
}

pub fn run(mut options: Options) -> Result<(), Failure> {
    options.logging.start();
    if options
        .operator_token
        .as_ref()
        .is_some_and(|token| !token.is_ascii() || !(16..=200).contains(&token.trim().len()))
    {
        return Err("--operator-token takes from 16 to 200 ASCII characters".into());
    }
    let usual = if options.lan { "0.0.0.0:8080" } else { "127.0.0.1:8080" };
    let (players, address) = bind(options.listen.as_deref().unwrap_or(usual), "--listen")?;
    if options.lan && options.public_url.is_none() {
        options.public_url = Some(lan_url(address)?);
    }
    let (operators, admin_address) = bind(&options.admin_listen, "--admin-listen")?;
    let (database, mailer) = (options.database.parse()?, mailer(&options, address)?);
    if options.nats_url.is_some() && matches!(database, Database::Sqlite(_)) {
        return Err("--nats-url needs a postgres:// --database, which all the nodes share".into());
    }
    let opened =
        database.claim().and_then(|claim| Ok((claim, Store::open(&database, options.database_pool)?)));
    let (_claim, store) = opened.map_err(|cause| format!("cannot open {database}: {cause}"))?;
    let shown = options
        .public_url
        .as_ref()
        .map_or(format!("http://{address}"), |url| url.origin().ascii_serialization());
    let settings = Settings {
        public_url: options.public_url,
        timezone: options.timezone,
        trusted_proxies: options.trusted_proxy,
        rate_limit_exempt: options.rate_limit_exempt,
        heartbeat: Duration::from_secs(options.heartbeat),
        grace: Duration::from_secs(options.grace),
        mail_budget: options.mail_budget,
        retention: Duration::from_secs(options.retention * 24 * 3600),
        operator_token: options.operator_token,
    };
    actix::System::new().block_on(async {
let nats = OptionFuture::from(options.nats_url.as_deref().map(Nats::connect)).await.transpose()?;
let started = App::start(settings, store, mailer, nats).await;
let app = started.map_err(|cause| format!("cannot use {database}: {cause}"))?;
let stop_request = drain::stop_request()?;
if let Some(cluster) = &app.cluster {
cluster.join(app).await?;
}
housekeeping::start(app);
let servers = [http::serve_players(app, players)?, http::serve_operators(app, operators)?];
let handles = servers.each_ref().map(Server::handle);
println!("Hunchless is ready at {shown}");
if options.lan {
print!("{}", lan::qr_code(&shown)?);
}
tracing::info!(node = %app.node, "Listening on {address}. Metrics are at http://{admin_address}/metrics. Games are kept in {database}.");
actix::spawn(async move {
stop_request.await;
drain::run(app).await;
join_all(handles.iter().map(|handle| handle.stop(true))).await;
});
try_join_all(servers).await?;
Ok(())
})
}
