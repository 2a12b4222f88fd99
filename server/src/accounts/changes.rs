//! Acts on changes to accounts: at once on the node that made them, and at the next look on the others.

use std::collections::HashMap;

use futures_util::future::join_all;
use hunchless_engine::Millis;
use parking_lot::Mutex;

use crate::app::App;
use crate::games::Reload;
use crate::outbox::CloseReason;
use crate::runtime::clock;
use crate::store::{AccountChange, StoreError};

/// Each look goes back this far before the last, for slow commits and for clocks that disagree.
const OVERLAP_MS: i64 = 60_000;

pub struct AccountChanges {
    last_poll: Mutex<Millis>,
    /// Those that a look may still find, each with when it was last met.
    applied: Mutex<HashMap<i64, Millis>>,
}

impl AccountChanges {
    pub fn new() -> Self {
        Self { last_poll: clock::now().into(), applied: Mutex::default() }
    }

    pub async fn apply(&self, app: &'static App, change: AccountChange) {
        if self.applied.lock().insert(change.id, clock::now()).is_some() {
            return;
        }
        if !change.sessions.is_empty() {
            app.sockets.each(|session, outbox| {
                if change.sessions.contains(session) {
                    outbox.dismiss(CloseReason::SignedOut);
                }
            });
        }
        join_all(change.rooms.iter().map(|&room| app.rooms.tell_if_loaded(room, Reload))).await;
    }

    pub async fn poll(&self, app: &'static App) -> Result<(), StoreError> {
        let (now, since) = (clock::now(), Millis(self.last_poll.lock().0 - OVERLAP_MS));
        join_all(app.store.account_changes(since).await?.into_iter().map(|change| self.apply(app, change)))
            .await;
        self.applied.lock().retain(|_, met| *met >= since);
        *self.last_poll.lock() = now;
        Ok(())
    }
}
