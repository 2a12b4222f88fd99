//! How often a member may chat, and how often change their name or role. It follows from the log,
//! so neither a second socket nor a restart renews an allowance.

use super::{Command, Refusal, Role, Room};
use crate::{Millis, Seat};

/// So many at once, and then one more every `INTERVAL_MS`.
const BURST: u64 = 6;
const INTERVAL_MS: u64 = 1500;

/// The instant at which an allowance is full again.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Allowance(Millis);

impl Allowance {
    pub fn spend(&mut self, now: Millis) {
        self.0 = self.0.max(now).plus(INTERVAL_MS);
    }
}

impl Room {
    /// Refuses a command that comes too soon after others of its kind. Coming back to one's own
    /// place and leaving are never too soon.
    pub fn check_pace(&self, by: Seat, command: &Command, now: Millis) -> Result<(), Refusal> {
        let Some(member) = self.member(by) else { return Ok(()) };
        let Allowance(full) = match (command, member.role) {
            (Command::Say, _) => member.chat,
            (Command::Rename(seat), _) if *seat == by => member.changes,
            (Command::Join { .. }, Role::Left) | (Command::Join { spectate: false }, Role::Spectator) => {
                member.changes
            }
            _ => return Ok(()),
        };
        match full.since(now).saturating_sub((BURST - 1) * INTERVAL_MS) {
            0 => Ok(()),
            wait_ms => Err(Refusal::TooFast { wait_ms }),
        }
    }
}
