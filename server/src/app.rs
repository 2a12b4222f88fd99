//! The parts of a running server, which every route and actor can reach.

use std::time::{Duration, Instant};

use hunchless_engine::{Millis, RoomCode};
use ipnet::IpNet;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use url::Url;

use crate::boards::{Boards, Themes};
use crate::clock;
use crate::limits::Limits;
use crate::live::Registry;
use crate::metrics::Metrics;
use crate::play::LivePlay;
use crate::room::{self, LiveRoom};
use crate::store::{Store, StoreError};

pub struct Settings {
    pub public_url: Option<Url>,
    pub timezone: TimeZone,
    pub trusted_proxies: Vec<IpNet>,
    pub rate_limit_exempt: Vec<IpNet>,
    pub heartbeat: Duration,
    /// How long seats, hands and hosting wait for someone who is not connected.
    pub grace: Duration,
}

impl Settings {
    pub fn room_link(&self, code: RoomCode) -> Option<String> {
        self.public_url.as_ref().map(|url| format!("{}/r/{code}", url.origin().ascii_serialization()))
    }
}

pub struct App {
    pub settings: Settings,
    pub started: Millis,
    pub store: Store,
    pub boards: Boards,
    pub plays: Registry<LivePlay>,
    pub rooms: Registry<LiveRoom>,
    pub limits: Limits,
    pub metrics: Metrics,
}

impl App {
    /// The result lasts as long as the process.
    pub async fn start(settings: Settings, store: Store) -> Result<&'static Self, StoreError> {
        let metrics = Metrics::new();
        let first_day = store.first_day(clock::day(clock::now(), &settings.timezone)).await?;
        Ok(Box::leak(Box::new(Self {
            boards: Boards::new(store.secret().await?, first_day, Themes::of_client()),
            plays: Registry::new(metrics.play_actors.clone()),
            rooms: Registry::new(metrics.room_actors.clone()),
            limits: Limits::new(settings.rate_limit_exempt.clone()),
            settings,
            started: clock::now(),
            store,
            metrics,
        })))
    }

    pub fn today(&self) -> Date {
        clock::day(clock::now(), &self.settings.timezone)
    }

    /// Keeps today's and tomorrow's boards made, for ever.
    pub async fn prepare_editions(&self) {
        loop {
            if let Err(error) = self.boards.prepare(&self.store, self.today()).await {
                tracing::warn!(%error, "cannot make the next boards ahead of time");
            }
            tokio::time::sleep(Duration::from_secs(60)).await;
        }
    }

    /// Removes the rooms that have expired, every hour for ever.
    pub async fn remove_expired_rooms(&self) {
        const HOUR: Duration = Duration::from_secs(3600);
        loop {
            // An hour late, so that a room which loaded just before it expired has noted that it is in use.
            let before = Millis(clock::now().0 - (room::LIFETIME + HOUR).as_millis() as i64);
            match self.store.remove_abandoned_room(before).await {
                Ok(true) => continue,
                Ok(false) => {}
                Err(error) => tracing::warn!(error = ?error.to_string(), "cannot remove an expired room"),
            }
            tokio::time::sleep(HOUR).await;
        }
    }

    /// Unloads idle actors, replaces stopped ones and forgets quiet addresses, for ever.
    pub async fn keep_house(&'static self) {
        loop {
            tokio::time::sleep(Duration::from_secs(2)).await;
            self.plays.sweep(self, Instant::now());
            self.rooms.sweep(self, Instant::now());
            self.limits.sweep();
        }
    }
}
