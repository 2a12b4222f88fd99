//! Builds each part of a running server from the parts below it.

use crate::accounts::{AccountChanges, Accounts};
use crate::admission::{Admission, Switches};
use crate::backups::Backups;
use crate::cluster::{Bus, Cluster, Nats};
use crate::games::{Boards, GameContext, Games};
use crate::mail::Mailer;
use crate::operator::{Operator, OperatorToken};
use crate::outbox::OpenSockets;
use crate::ownership::Ownership;
use crate::runtime::{
    ClockMark, GameThreads, Gauges, Refused, Secret, Settings, TrustedClock, Uptime, clock,
};
use crate::store::{EventWriter, NodeId, SessionLookups, Store, StoreError};

/// Every part lasts as long as the process, so parts refer to each other by plain references.
fn leak<T>(part: T) -> &'static T {
    Box::leak(Box::new(part))
}

pub struct App {
    pub settings: &'static Settings,
    pub node: NodeId,
    pub threads: &'static GameThreads,
    pub trusted_clock: &'static TrustedClock,
    pub uptime: &'static Uptime,
    pub gauges: &'static Gauges,
    pub store: &'static Store,
    pub event_writer: &'static EventWriter,
    pub backups: &'static Backups,
    pub sessions: SessionLookups,
    pub sockets: &'static OpenSockets,
    pub admission: &'static Admission,
    pub games: &'static Games,
    /// Missing on a server without NATS.
    pub cluster: Option<&'static Cluster>,
    pub account_changes: &'static AccountChanges,
    pub accounts: Accounts,
    pub operator: Operator,
}

impl App {
    pub async fn build(
        settings: Settings,
        threads: GameThreads,
        store: Store,
        event_writer: EventWriter,
        mailer: Mailer,
        nats: Option<Nats>,
    ) -> Result<&'static Self, StoreError> {
        let settings = leak(settings);
        let store = leak(store);
        let event_writer = leak(event_writer);
        let mark = store.clock_mark().await?.unwrap_or_else(|| ClockMark::at(clock::now()));
        clock::resume_from(mark.latest);
        let trusted_clock = leak(TrustedClock::resume(mark));
        let secret = Secret(store.secret().await?);
        let node = NodeId::draw();
        let gauges = leak(Gauges::new());

        let sockets = leak(OpenSockets::default());
        let ownership = nats.is_some().then(|| leak(Ownership::new(node.clone(), store, event_writer)));
        let admission =
            leak(Admission::new(settings, Switches::load(store, sockets, mailer.delivery()).await?));
        let boards = Boards::new(settings, store, admission, gauges, secret).await?;
        let uptime = leak(Uptime::resume(store.outages().await?, mark.latest));
        let threads = leak(threads);
        let context = GameContext {
            settings,
            threads,
            store,
            event_writer,
            admission,
            ownership,
            trusted_clock,
            uptime,
            secret,
            boards,
            started: clock::now(),
        };
        let games = leak(Games::new(leak(context), gauges));
        let cluster = nats.zip(ownership).map(|(nats, ownership)| {
            let bus = Bus::new(nats, node.clone(), &secret, games.context.threads);
            leak(Cluster::new(bus, ownership, games, sockets))
        });
        let account_changes = leak(AccountChanges::new(store, sockets, games));
        let accounts = Accounts::new(settings, store, &admission.switches, account_changes, secret, mailer);
        let token = OperatorToken::load(store, &secret, settings.operator_token.as_deref()).await?;
        let backups = leak(Backups::new(settings.backups.as_ref(), store, trusted_clock));
        let operator = Operator {
            token,
            node: node.clone(),
            store,
            backups,
            admission,
            games,
            cluster,
            account_changes,
            gauges,
        };
        let sessions = SessionLookups::new(store);
        Ok(leak(Self {
            settings,
            node,
            threads,
            trusted_clock,
            uptime,
            gauges,
            store,
            event_writer,
            backups,
            sessions,
            sockets,
            admission,
            games,
            cluster,
            account_changes,
            accounts,
            operator,
        }))
    }

    /// Refuses unless a move can be committed here.
    pub async fn check_ready(&self) -> Result<(), Refused> {
        drop(self.admission.drain.admit()?);
        tokio::try_join!(self.event_writer.probe(), self.store.check())?;
        let is_cut_off = self.cluster.is_some_and(|cluster| !cluster.ownership.holds_lease());
        if is_cut_off { Err(Refused::cut_off()) } else { Ok(()) }
    }
}
