//! The parts of a running server, which every route and actor can reach.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use hunchless_engine::{Millis, RoomCode};
use ipnet::IpNet;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use url::Url;

use crate::boards::{Boards, Themes};
use crate::bulletins::Bulletins;
use crate::capacity::{Census, Maxima};
use crate::clock::{self, Mark, TrustedClock};
use crate::cluster::{Cluster, Nats};
use crate::drain::Drain;
use crate::limits::Limits;
use crate::live::Registry;
use crate::mail::Mailer;
use crate::metrics::Gauges;
use crate::operator::OperatorToken;
use crate::play::LivePlay;
use crate::refused::Refused;
use crate::room::LiveRoom;
use crate::secret::Secret;
use crate::socket::Connected;
use crate::store::{AccountId, NodeId, Store, StoreError};
use crate::strain::Strain;
use crate::switches::Switches;
use crate::turns::{Capacity, Turns};

pub struct Settings {
    pub public_url: Option<Url>,
    pub timezone: TimeZone,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limit_exempt: Vec<IpNet>,
    pub heartbeat: Duration,
    /// How long seats, hands and hosting wait for someone who is not connected.
    pub grace: Duration,
    /// The most mails in any hour.
    pub mail_budget: u32,
    /// How long chat, idle rooms and the moves of plays on undated boards are kept.
    pub retention: Duration,
    pub operator_token: Option<String>,
    pub maxima: Maxima,
}

impl Settings {
    pub fn room_link(&self, code: RoomCode) -> Option<String> {
        self.public_origin().map(|origin| format!("{origin}/r/{code}"))
    }

    pub fn public_origin(&self) -> Option<String> {
        self.public_url.as_ref().map(|url| url.origin().ascii_serialization())
    }
}

pub struct App {
    pub settings: Settings,
    pub started: Millis,
    pub trusted_clock: TrustedClock,
    pub store: Store,
    pub replays: Turns<AccountId>,
    pub exports: Turns<AccountId>,
    /// By network. Codes are asked for and tried without a session, so that is all there is to tell askers apart.
    pub sign_ins: Turns<IpAddr>,
    pub boards: Boards,
    pub plays: Registry<LivePlay>,
    pub rooms: Registry<LiveRoom>,
    pub sockets: Connected,
    pub secret: Secret,
    pub mailer: Mailer,
    pub switches: Switches,
    pub bulletins: Bulletins,
    pub limits: Limits,
    pub census: Census,
    pub strain: Strain,
    pub gauges: Gauges,
    pub node: NodeId,
    /// Missing on a server that is alone.
    pub cluster: Option<Cluster>,
    pub drain: Drain,
    pub operator_token: OperatorToken,
}

impl App {
    /// The result lasts as long as the process.
    pub async fn start(
        settings: Settings,
        store: Store,
        mailer: Mailer,
        nats: Option<Nats>,
    ) -> Result<&'static Self, StoreError> {
        let mark = store.clock_mark().await?.unwrap_or_else(|| Mark::at(clock::now()));
        clock::resume_from(mark.latest);
        let (gauges, node, secret) = (Gauges::new(), NodeId::draw(), Secret(store.secret().await?));
        let first_day = store.first_day(clock::day(clock::now(), &settings.timezone)).await?;
        Ok(Box::leak(Box::new(Self {
            sockets: Connected::default(),
            cluster: nats.map(|nats| Cluster::new(nats, node.clone(), &secret)),
            drain: Drain::default(),
            operator_token: OperatorToken::settle(&store, &secret, settings.operator_token.as_deref())
                .await?,
            switches: Switches::new(store.switches().await?, mailer.delivery()),
            bulletins: Bulletins::new(),
            secret,
            mailer,
            boards: Boards::new(secret, first_day, Themes::of_client()),
            plays: Registry::new(gauges.play_actors.clone()),
            rooms: Registry::new(gauges.room_actors.clone()),
            limits: Limits::new(settings.rate_limit_exempt.clone()),
            census: Census::default(),
            strain: Strain::new(Instant::now()),
            settings,
            started: clock::now(),
            trusted_clock: TrustedClock::resume(mark),
            replays: Turns::new(Capacity { running: 2, per_player: 128, total: 512 }),
            exports: Turns::new(Capacity { running: 2, per_player: 16, total: 512 }),
            sign_ins: Turns::new(Capacity { running: 2, per_player: 1024, total: 4096 }),
            store,
            gauges,
            node,
        })))
    }

    /// Refuses unless a move can be committed here.
    pub async fn check_ready(&self) -> Result<(), Refused> {
        drop(self.drain.admit()?);
        tokio::try_join!(self.store.probe(), self.store.check())?;
        let is_cut_off = self.cluster.as_ref().is_some_and(|cluster| !cluster.lease.is_held());
        if is_cut_off { Err(Refused::cut_off()) } else { Ok(()) }
    }

    pub fn today(&self) -> Date {
        clock::day(clock::now(), &self.settings.timezone)
    }
}
