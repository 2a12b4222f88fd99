//! Priority for a room's players. Everyone else's messages pass one at a time, so a player's message
//! finds at most one of those ahead of it in the mailbox.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::MutexGuard;

use crate::app::App;
use crate::refused::Refused;
use crate::store::AccountId;

/// How long a message waits for its turn before it is refused, with no effect.
const PATIENCE: Duration = Duration::from_secs(60);
/// The same in a cluster, where a command is sent again after 1.8 s. With a longer wait, every answer
/// would come too late, and the repeats would keep the queue full.
const CLUSTER_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Priority {
    High,
    /// High if the gate favours this account.
    Of(AccountId),
    Low,
}

#[derive(Default)]
pub struct Gate {
    favoured: Mutex<Vec<AccountId>>,
    /// First come, first served.
    turn: tokio::sync::Mutex<()>,
}

/// Held until the message is answered. One of high priority needs none.
type Turn<'a> = Option<MutexGuard<'a, ()>>;

impl Gate {
    pub fn favour(&self, accounts: Vec<AccountId>) {
        *self.favoured.lock() = accounts;
    }

    fn is_open_to(&self, priority: Priority) -> bool {
        match priority {
            Priority::High => true,
            Priority::Of(account) => self.favoured.lock().contains(&account),
            Priority::Low => false,
        }
    }

    pub(super) async fn pass(&self, priority: Priority) -> Turn<'_> {
        if self.is_open_to(priority) { None } else { Some(self.turn.lock().await) }
    }

    /// As `pass`, for a message whose sender waits for the answer.
    pub(super) async fn pass_in_time(&self, app: &App, priority: Priority) -> Result<Turn<'_>, Refused> {
        if self.is_open_to(priority) {
            return Ok(None);
        }
        let patience = if app.cluster.is_some() { CLUSTER_PATIENCE } else { PATIENCE };
        // Boxed, or every tap would carry room for a timer.
        let turn = Box::pin(tokio::time::timeout(patience, self.turn.lock())).await;
        turn.map(Some)
            .map_err(|_| Refused::unavailable("many others are waiting for this room; try again shortly"))
    }
}
