//! Whether a party is playing, and the longest that it was not. The time is an argument.

use std::time::Duration;

use tokio::time::Instant;

/// A countdown stands still during an outage, so it can span several faults. One that never ends must show as stuck.
const MAX_EXCUSES: u8 = 3;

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
    countdown_ends: Option<Instant>,
    /// How many times a countdown has stood in for a move since the last one.
    excuses: u8,
}

impl Progress {
    /// Adds the time since the last call to the stall, except during a countdown or while the bots are paused.
    pub fn advance(&mut self, now: Instant, is_paused: bool) {
        let Some(previous) = self.counted_until.replace(now) else { return };
        if self.last_move.is_some() && !is_paused {
            let from = self.countdown_ends.map_or(previous, |ends| ends.max(previous));
            self.stall += now.saturating_duration_since(from);
            self.longest_stall = self.longest_stall.max(self.stall);
        }
    }

    pub fn note_move(&mut self, sent: Instant) {
        self.last_move = self.last_move.max(Some(sent));
        self.stall = Duration::ZERO;
        self.excuses = 0;
    }

    pub fn note_countdown(&mut self, ends: Instant) {
        self.countdown_ends = Some(ends);
    }

    /// Whether a move that was first sent after `since` has been acknowledged, or the party is excused from one.
    pub fn check_recovery(&mut self, since: Instant, countdown: Countdown) -> bool {
        if self.last_move > Some(since) {
            return true;
        }
        let is_counting_down = self.countdown_ends > Some(since);
        let is_excused = countdown == Countdown::Excused && is_counting_down && self.excuses < MAX_EXCUSES;
        self.excuses += u8::from(is_excused);
        is_excused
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
        progress.note_countdown(start + SECOND * 4);
        progress.advance(start + SECOND * 5, false);
        progress.advance(start + SECOND * 9, true);
        progress.note_move(start + SECOND * 8);
        progress.advance(start + SECOND * 10, false);
        assert_eq!(progress.longest_stall, SECOND * 2);
    }

    #[test]
    fn only_a_move_that_was_sent_after_a_fault_shows_recovery() {
        let (mut progress, start) = after_one_move();
        assert!(!progress.check_recovery(start + SECOND, Countdown::Excused));
        progress.note_move(start + SECOND * 2);
        assert!(progress.check_recovery(start + SECOND, Countdown::Awaited));
    }

    #[test]
    fn a_countdown_excuses_a_party_only_while_it_runs_and_not_for_ever() {
        let (mut progress, start) = after_one_move();
        progress.note_countdown(start + SECOND * 4);
        assert!(!progress.check_recovery(start + SECOND * 5, Countdown::Excused));
        assert!(!progress.check_recovery(start + SECOND, Countdown::Awaited));
        let excused = [(); 4].map(|()| progress.check_recovery(start + SECOND, Countdown::Excused));
        assert_eq!(excused, [true, true, true, false]);
    }
}
