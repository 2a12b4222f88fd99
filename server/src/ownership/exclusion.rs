//! Keeps servers that do not talk to each other off one Postgres database. Each would hold its own copy of a room.

use std::time::Duration;

use tokio::time::sleep;

use crate::store::{LeaseHolder, NodeId, Renewal, Rival, Store, StoreError};

/// The lease of a server that is alone. After a crash, its successor waits at most this long.
const LENGTH: Duration = Duration::from_secs(2);
const RENEWAL: Duration = Duration::from_millis(500);

#[derive(Debug, thiserror::Error)]
pub enum DatabaseInUse {
    #[error("another server is using it without NATS. Stop that one, or give both a --nats-url")]
    ByLoneServer,
    #[error("other nodes are using it; give this one their --nats-url")]
    ByNodes,
    #[error(transparent)]
    Store(#[from] StoreError),
}

impl From<Rival> for DatabaseInUse {
    fn from(rival: Rival) -> Self {
        if rival.is_alone { Self::ByLoneServer } else { Self::ByNodes }
    }
}

/// Takes a first lease. It waits out that of a server which has died, and refuses if the lease is being renewed.
pub async fn take_first_lease(store: &Store, holder: LeaseHolder<'_>) -> Result<(), DatabaseInUse> {
    let mut first_seen = None;
    while let Renewal::Refused(rival) = store.renew_lease(holder, LENGTH).await? {
        if rival.expires_at > *first_seen.get_or_insert(rival.expires_at) {
            return Err(rival.into());
        }
        sleep(Duration::from_millis(50)).await;
    }
    Ok(())
}

/// Renews a lone server's lease. It returns only if the lease has lapsed and another server has come.
pub async fn renew_exclusive_lease(store: &Store, node: &NodeId) -> DatabaseInUse {
    loop {
        sleep(RENEWAL).await;
        // A database that is away is logged by everything else that needs it.
        if let Ok(Renewal::Refused(rival)) = store.renew_lease(LeaseHolder::Alone(node), LENGTH).await {
            return rival.into();
        }
    }
}
