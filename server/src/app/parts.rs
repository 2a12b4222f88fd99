//! The parts of a running server, which every route and actor can reach.

use std::net::IpAddr;
use std::time::{Duration, Instant};

use hunchless_engine::{Millis, RoomCode};
use ipnet::IpNet;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use url::Url;

use crate::accounts::AccountChanges;
use crate::admission::{Drain, NodeLimits, OverloadDetector, Quotas, RateLimits, Switches};
use crate::cluster::{Cluster, Nats};
use crate::games::{Boards, PlayActor, Registry, RoomActor, Themes};
use crate::mail::Mailer;
use crate::operator::OperatorToken;
use crate::outbox::OpenSockets;
use crate::runtime::{ClockMark, FairQueue, Gauges, QueueLimits, Refused, Secret, TrustedClock, clock};
use crate::store::{AccountId, NodeId, Store, StoreError};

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
    pub node_limits: NodeLimits,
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
    pub replays: FairQueue<AccountId>,
    pub exports: FairQueue<AccountId>,
    /// By network. Codes are asked for and tried without a session, so that is all there is to tell askers apart.
    pub sign_ins: FairQueue<IpAddr>,
    pub boards: Boards,
    pub plays: Registry<PlayActor>,
    pub rooms: Registry<RoomActor>,
    pub sockets: OpenSockets,
    pub secret: Secret,
    pub mailer: Mailer,
    pub switches: Switches,
    pub account_changes: AccountChanges,
    pub limits: RateLimits,
    pub quotas: Quotas,
    pub overload: OverloadDetector,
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
        let mark = store.clock_mark().await?.unwrap_or_else(|| ClockMark::at(clock::now()));
        clock::resume_from(mark.latest);
        let (gauges, node, secret) = (Gauges::new(), NodeId::draw(), Secret(store.secret().await?));
        let first_day = store.first_day(clock::day(clock::now(), &settings.timezone)).await?;
        Ok(Box::leak(Box::new(Self {
            sockets: OpenSockets::default(),
            cluster: nats.map(|nats| Cluster::new(nats, node.clone(), &secret)),
            drain: Drain::default(),
            operator_token: OperatorToken::settle(&store, &secret, settings.operator_token.as_deref())
                .await?,
            switches: Switches::new(store.switches().await?, mailer.delivery()),
            account_changes: AccountChanges::new(),
            secret,
            mailer,
            boards: Boards::new(secret, first_day, Themes::of_client()),
            plays: Registry::new(gauges.play_actors.clone()),
            rooms: Registry::new(gauges.room_actors.clone()),
            limits: RateLimits::new(settings.rate_limit_exempt.clone()),
            quotas: Quotas::default(),
            overload: OverloadDetector::new(Instant::now()),
            settings,
            started: clock::now(),
            trusted_clock: TrustedClock::resume(mark),
            replays: FairQueue::new(QueueLimits { running: 2, per_player: 128, total: 512 }),
            exports: FairQueue::new(QueueLimits { running: 2, per_player: 16, total: 512 }),
            sign_ins: FairQueue::new(QueueLimits { running: 2, per_player: 1024, total: 4096 }),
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
