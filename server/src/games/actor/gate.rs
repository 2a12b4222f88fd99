//! Priority for a room's players. Everyone else's messages pass one at a time, so a player's message
//! finds at most one of those ahead of it in the mailbox. Their commands are also paced, so that a crowd
//! which arrives at once leaves the processor to the other rooms.

use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::MutexGuard;
use tokio::time::Instant;

use crate::runtime::{Refused, timeout_while_awake};
use crate::store::AccountId;

/// How long a message waits for its turn before it is refused, with no effect.
const GATE_TIMEOUT: Duration = Duration::from_secs(60);
/// The same in a cluster, where a command is sent again after 1.8 s. With a longer wait, every answer
/// would come too late, and the repeats would keep the queue full.
const CLUSTER_GATE_TIMEOUT: Duration = Duration::from_secs(1);

/// The time from one command that is not favoured to the next: 250 a second.
const PACE: Duration = Duration::from_millis(4);

#[derive(Clone, Copy)]
pub enum Priority {
    High,
    /// High if the gate favours this account.
    Of(AccountId),
    /// For a message that only asks the actor to reconcile. One that is waiting stands for any number of later ones.
    Reminder,
}

#[derive(Default)]
pub struct PriorityGate {
    favoured: Mutex<Vec<AccountId>>,
    /// First come, first served. It holds the earliest time for the next paced command.
    turn: tokio::sync::Mutex<Option<Instant>>,
    /// Held while a reminder waits for its turn.
    reminder: tokio::sync::Mutex<()>,
}

/// A message's right to enter the mailbox. Hold it until the message is answered.
pub struct Pass<'a> {
    /// Missing for a message of high priority, which holds up no other.
    _turn: Option<MutexGuard<'a, Option<Instant>>>,
}

impl PriorityGate {
    pub fn favour(&self, accounts: Vec<AccountId>) {
        *self.favoured.lock() = accounts;
    }

    fn is_open_to(&self, priority: Priority) -> bool {
        match priority {
            Priority::High => true,
            Priority::Of(account) => self.favoured.lock().contains(&account),
            Priority::Reminder => false,
        }
    }

    /// Waits for the turn of a message that needs no answer. None if an earlier reminder stands for it.
    pub(super) async fn pass(&self, priority: Priority) -> Option<Pass<'_>> {
        if self.is_open_to(priority) {
            return Some(Pass { _turn: None });
        }
        let _waiting = match priority {
            Priority::Reminder => Some(self.reminder.try_lock().ok()?),
            _ => None,
        };
        Some(Pass { _turn: Some(self.turn.lock().await) })
    }

    /// Waits for the turn of a command, whose sender waits for the answer.
    pub(super) async fn pass_in_time(
        &self,
        priority: Priority,
        is_in_cluster: bool,
    ) -> Result<Pass<'_>, Refused> {
        if self.is_open_to(priority) {
            return Ok(Pass { _turn: None });
        }
        let timeout = if is_in_cluster { CLUSTER_GATE_TIMEOUT } else { GATE_TIMEOUT };
        // Boxed, so that the timer does not enlarge every tap's future.
        let turn = Box::pin(timeout_while_awake(timeout, self.paced_turn())).await;
        turn.map_err(|_| Refused::unavailable("many others are waiting for this room; try again shortly"))
    }

    async fn paced_turn(&self) -> Pass<'_> {
        let mut turn = self.turn.lock().await;
        let now = Instant::now();
        let due = turn.map_or(now, |earliest| earliest.max(now));
        if due > now {
            tokio::time::sleep_until(due).await;
        }
        *turn = Some(due + PACE);
        Pass { _turn: Some(turn) }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn commands_that_come_at_once_pass_no_sooner_than_the_pace_allows() {
        let gate = PriorityGate::default();
        let began = Instant::now();
        let pass = async |_| {
            let _turn = gate.paced_turn().await;
            began.elapsed()
        };
        for (ahead, passed) in (0..).zip(join_all((0..20).map(pass)).await) {
            assert!(passed >= PACE * ahead, "{passed:?} with {ahead} ahead");
        }
    }

    #[tokio::test]
    async fn a_waiting_reminder_stands_for_later_ones_but_one_that_has_passed_does_not() {
        let gate = PriorityGate::default();
        let passed = gate.pass(Priority::Reminder).await;
        let mut waiting = Box::pin(gate.pass(Priority::Reminder));
        assert!(waiting.as_mut().now_or_never().is_none());
        assert!(gate.pass(Priority::Reminder).await.is_none());
        drop(passed);
        assert!(waiting.await.is_some());
    }
}
