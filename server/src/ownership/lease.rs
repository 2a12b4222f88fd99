//! This node's lease, which tells the others that what it owns is not theirs to claim.

use std::time::{Duration, Instant};

use parking_lot::Mutex;

use crate::app::App;
use crate::cluster::Cluster;
use crate::outbox::CloseReason;
use crate::store::{LeaseHolder, Renewal, StoreError};

/// Longer than Postgres lets a frozen node keep a transaction open, and than a silence takes to notice.
const LEASE_LENGTH: Duration = Duration::from_secs(4);

/// How long a node keeps its sockets while it cannot serve them and another node perhaps could.
const STRANDED_AFTER: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Lease {
    /// When the last renewal that worked was begun.
    renewed: Mutex<Option<Instant>>,
    cut_off_since: Mutex<Option<Instant>>,
    /// Held while the lease is changed, so that no renewal lands after a resignation.
    changing: tokio::sync::Mutex<()>,
}

impl Lease {
    pub fn is_held(&self) -> bool {
        self.renewed.lock().is_some_and(|renewed| renewed.elapsed() < LEASE_LENGTH)
    }

    pub fn is_stranded(&self) -> bool {
        self.cut_off_since.lock().is_some_and(|since| since.elapsed() > STRANDED_AFTER)
    }

    /// Sends the players elsewhere once this node is stranded. While every node is cut off, they may as well stay.
    pub async fn watch_for_stranding(&self, app: &App) {
        let is_worse_off =
            !self.is_held() && !app.store.leased_nodes().await.is_ok_and(|nodes| nodes.is_empty());
        {
            let mut since = self.cut_off_since.lock();
            *since = is_worse_off.then(|| since.unwrap_or_else(Instant::now));
        }
        if self.is_stranded() {
            app.sockets.each(|_, outbox| outbox.dismiss(CloseReason::Restarting));
        }
    }

    /// Renews the lease, unless no other node could reach this one or it cannot commit. If the lease has
    /// lapsed, all that was owned is given up.
    pub async fn keep(&self, app: &App, cluster: &Cluster) -> Result<(), StoreError> {
        if !cluster.bus.is_reachable() {
            if self.renewed.lock().is_some() {
                tracing::warn!("cut off from NATS, so giving up every room");
            }
            return self.resign(app, cluster).await;
        }
        if app.store.has_commit_failed()
            && let Err(error) = app.store.probe().await
        {
            self.resign(app, cluster).await?;
            return Err(error);
        }
        let _changing = self.changing.lock().await;
        if app.drain.has_begun() && self.renewed.lock().is_none() {
            return Ok(());
        }
        let begun = Instant::now();
        match app.store.renew_lease(LeaseHolder::Node(&app.node), LEASE_LENGTH).await {
            Ok(Renewal::Renewed) => {}
            Ok(Renewal::Begun) => cluster.holdings.lose_all(),
            Ok(Renewal::Refused(_)) => {
                cluster.holdings.lose_all();
                return Err(StoreError::Database("a server without NATS is using the database".into()));
            }
            Err(error) => {
                if !self.is_held() {
                    cluster.holdings.lose_all();
                }
                return Err(error);
            }
        }
        *self.renewed.lock() = Some(begun);
        Ok(())
    }

    /// The lease ends first, so that whoever hears of a loss can claim at once.
    pub async fn resign(&self, app: &App, cluster: &Cluster) -> Result<(), StoreError> {
        let _changing = self.changing.lock().await;
        if self.renewed.lock().take().is_none() {
            return Ok(());
        }
        let ended = app.store.end_lease(LeaseHolder::Node(&app.node)).await;
        cluster.holdings.lose_all();
        ended
    }
}
