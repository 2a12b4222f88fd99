//! Acts on changes to accounts: at once on the node that made them, and at the next look on the others.

use std::collections::HashMap;

use futures_util::future::join_all;
use hunchless_engine::Millis;
use parking_lot::Mutex;

use crate::app::App;
use crate::clock;
use crate::room::Reread;
use crate::socket::Farewell;
use crate::store::{Bulletin, StoreError};

/// Each look goes back this far before the last, for slow commits and for clocks that disagree.
const OVERLAP_MS: i64 = 60_000;

pub struct Bulletins {
    last_look: Mutex<Millis>,
    /// Those that a look may still find, each with when it was last met.
    obeyed: Mutex<HashMap<i64, Millis>>,
}

impl Bulletins {
    pub fn new() -> Self {
        Self { last_look: clock::now().into(), obeyed: Mutex::default() }
    }

    pub async fn obey(&self, app: &'static App, bulletin: Bulletin) {
        if self.obeyed.lock().insert(bulletin.id, clock::now()).is_some() {
            return;
        }
        if !bulletin.sessions.is_empty() {
            app.sockets.each(|session, outbox| {
                if bulletin.sessions.contains(session) {
                    outbox.dismiss(Farewell::SignedOut);
                }
            });
        }
        join_all(bulletin.rooms.iter().map(|&room| app.rooms.tell_if_loaded(room, Reread))).await;
    }

    pub async fn look(&self, app: &'static App) -> Result<(), StoreError> {
        let (now, since) = (clock::now(), Millis(self.last_look.lock().0 - OVERLAP_MS));
        join_all(app.store.bulletins(since).await?.into_iter().map(|bulletin| self.obey(app, bulletin)))
            .await;
        self.obeyed.lock().retain(|_, met| *met >= since);
        *self.last_look.lock() = now;
        Ok(())
    }
}
