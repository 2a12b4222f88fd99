//! Applies account changes to sockets and loaded rooms: at once on the node that made them, and at the next poll on the others.

use std::collections::HashMap;

use futures_util::future::join_all;
use hunchless_engine::Millis;
use parking_lot::Mutex;

use crate::games::Games;
use crate::outbox::{CloseReason, OpenSockets};
use crate::runtime::clock;
use crate::store::{AccountChange, Store, StoreError};

/// Each poll goes back this far before the last, for slow commits and for clocks that disagree.
const OVERLAP_MS: u64 = 60_000;

pub struct AccountChanges {
    store: &'static Store,
    sockets: &'static OpenSockets,
    games: &'static Games,
    last_poll: Mutex<Millis>,
    /// Ids already applied, kept to de-duplicate overlapping polls. Each has the time when it was last seen.
    applied: Mutex<HashMap<i64, Millis>>,
}

impl AccountChanges {
    pub fn new(store: &'static Store, sockets: &'static OpenSockets, games: &'static Games) -> Self {
        Self { store, sockets, games, last_poll: clock::now().into(), applied: Mutex::default() }
    }

    /// Closes the sockets of the sessions that have ended, and has the rooms concerned read their members again.
    pub async fn apply(&self, change: AccountChange) {
        if self.applied.lock().insert(change.id, clock::now()).is_some() {
            return;
        }
        if !change.sessions.is_empty() {
            self.sockets.each(|session, outbox| {
                if change.sessions.contains(session) {
                    outbox.dismiss(CloseReason::SignedOut);
                }
            });
        }
        join_all(change.rooms.iter().map(|&room| self.games.reload_room(room))).await;
    }

    pub async fn poll(&self) -> Result<(), StoreError> {
        let now = clock::now();
        let since = self.last_poll.lock().minus(OVERLAP_MS);
        let changes = self.store.account_changes(since).await?;
        join_all(changes.into_iter().map(|change| self.apply(change))).await;
        self.applied.lock().retain(|_, seen| *seen >= since);
        *self.last_poll.lock() = now;
        Ok(())
    }
}
