//! The per-member rate limit on chat and on changes of name or role. Its state is derived from the room's
//! log, so neither a second socket nor a restart resets it.

use crate::ids::Millis;

/// How many actions are allowed in a burst. After that, one more is allowed every `INTERVAL_MS`.
const BURST: u64 = 6;
const INTERVAL_MS: u64 = 1500;

/// A token bucket, stored as the time at which it is full again (the generic cell rate algorithm).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TokenBucket(Millis);

impl TokenBucket {
    pub fn spend(&mut self, now: Millis) {
        self.0 = self.0.max(now).plus(INTERVAL_MS);
    }

    /// How long until the next action is allowed, or 0 if it is allowed now.
    pub const fn wait_ms(self, now: Millis) -> u64 {
        self.0.since(now).saturating_sub((BURST - 1) * INTERVAL_MS)
    }
}
