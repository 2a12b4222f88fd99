//! Whether a party is playing, and the longest that it was not. The time is an argument.

use std::time::Duration;

use tokio::time::Instant;

/// Whether a party that is counting down to a race must make a move before it counts as playing.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Countdown {
    Awaited,
    Excused,
}

#[derive(Default)]
pub struct Progress {
    /// Says what the party is waiting for.
    pub state: String,
    pub longest_stall: Duration,
    /// When the newest of the acknowledged moves was first sent.
    last_move: Option<Instant>,
    /// The time without an acknowledged move, up to `counted_until`.
    stall: Duration,
    counted_until: Option<Instant>,
    countdown: Option<Announcement>,
}

#[derive(Clone, Copy)]
struct Announcement {
    heard: Instant,
    ends: Instant,
}

impl Progress {
    /// Adds the time since the last call to the stall, except during a countdown or while the bots are paused.
    pub fn advance(&mut self, now: Instant, is_paused: bool) {
        let Some(previous) = self.counted_until.replace(now) else { return };
        if self.last_move.is_some() && !is_paused {
            let from = self.countdown.map_or(previous, |countdown| countdown.ends.max(previous));
            self.stall += now.saturating_duration_since(from);
            self.longest_stall = self.longest_stall.max(self.stall);
        }
    }

    pub fn note_move(&mut self, sent: Instant) {
        self.last_move = self.last_move.max(Some(sent));
        self.stall = Duration::ZERO;
    }

    /// Only the first word of a countdown excuses a party from moving, so one that never ends shows as stuck.
    pub fn note_countdown(&mut self, now: Instant, left: Duration) {
        let is_new = self.countdown.is_none_or(|countdown| Some(countdown.heard) < self.last_move);
        if is_new {
            self.countdown = Some(Announcement { heard: now, ends: now + left });
        }
    }

    /// Whether a move that was first sent after `since` has been acknowledged.
    pub fn has_played(&self, since: Instant, countdown: Countdown) -> bool {
        let is_counting_down = self.countdown.is_some_and(|countdown| countdown.ends > since);
        self.last_move > Some(since) || countdown == Countdown::Excused && is_counting_down
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    fn after_one_move() -> (Progress, Instant) {
        let start = Instant::now();
        let mut progress = Progress::default();
        progress.advance(start, false);
        progress.note_move(start);
        (progress, start)
    }

    #[test]
    fn a_stall_leaves_out_countdowns_and_pauses() {
        let (mut progress, start) = after_one_move();
        progress.advance(start + SECOND, false);
        progress.note_countdown(start + SECOND, SECOND * 3);
        progress.advance(start + SECOND * 5, false);
        progress.advance(start + SECOND * 9, true);
        progress.note_move(start + SECOND * 8);
        progress.advance(start + SECOND * 10, false);
        assert_eq!(progress.longest_stall, SECOND * 2);
    }

    #[test]
    fn only_a_move_that_was_sent_after_a_fault_shows_recovery() {
        let (mut progress, start) = after_one_move();
        assert!(!progress.has_played(start + SECOND, Countdown::Excused));
        progress.note_move(start + SECOND * 2);
        assert!(progress.has_played(start + SECOND, Countdown::Awaited));
    }

    #[test]
    fn a_countdown_that_keeps_starting_again_is_no_excuse() {
        let (mut progress, start) = after_one_move();
        progress.note_countdown(start + SECOND, SECOND * 3);
        assert!(progress.has_played(start + SECOND * 2, Countdown::Excused));
        assert!(!progress.has_played(start + SECOND * 2, Countdown::Awaited));
        progress.note_countdown(start + SECOND * 4, SECOND * 3);
        assert!(!progress.has_played(start + SECOND * 5, Countdown::Excused));
    }
}
