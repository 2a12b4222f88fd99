//! Whether a party is playing, and the longest that it was not. The time is an argument.

use std::time::Duration;

use tokio::time::Instant;

/// A countdown stands still during an outage, so it can span several faults. One that never ends must show as stuck.
const MAX_EXCUSES: u8 = 3;

/// What shows that a party is playing.
#[derive(Clone, Copy)]
pub enum Evidence {
    MoveOrCountdown,
    Move,
    /// A move, and then every member has seen its round end. The others can move while one hears nothing.
    RoundEnd,
}

#[derive(Default)]
pub struct Progress {
    /// Says what the party is waiting for.
    pub state: String,
    pub longest_stall: Duration,
    /// When the newest of the acknowledged moves was first sent.
    last_move: Option<Instant>,
    /// The same, among the rounds that every member has seen end.
    last_move_of_ended_round: Option<Instant>,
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

    pub fn note_round_end(&mut self) {
        self.last_move_of_ended_round = self.last_move;
    }

    /// Whether there is `evidence` from after `since`. A move counts from when it was first sent.
    pub fn check_recovery(&mut self, since: Instant, evidence: Evidence) -> bool {
        match evidence {
            Evidence::MoveOrCountdown => self.last_move > Some(since) || self.excuse_countdown(since),
            Evidence::Move => self.last_move > Some(since),
            Evidence::RoundEnd => self.last_move_of_ended_round > Some(since),
        }
    }

    fn excuse_countdown(&mut self, since: Instant) -> bool {
        let is_excused = self.countdown_ends > Some(since) && self.excuses < MAX_EXCUSES;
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
        assert!(!progress.check_recovery(start + SECOND, Evidence::MoveOrCountdown));
        progress.note_move(start + SECOND * 2);
        assert!(progress.check_recovery(start + SECOND, Evidence::Move));
    }

    #[test]
    fn only_the_end_of_a_round_with_a_new_move_shows_that_every_member_hears() {
        let (mut progress, start) = after_one_move();
        progress.note_round_end();
        progress.note_move(start + SECOND * 2);
        assert!(!progress.check_recovery(start + SECOND, Evidence::RoundEnd));
        progress.note_round_end();
        assert!(progress.check_recovery(start + SECOND, Evidence::RoundEnd));
    }

    #[test]
    fn a_countdown_excuses_a_party_only_while_it_runs_and_not_for_ever() {
        let (mut progress, start) = after_one_move();
        progress.note_countdown(start + SECOND * 4);
        assert!(!progress.check_recovery(start + SECOND * 5, Evidence::MoveOrCountdown));
        assert!(!progress.check_recovery(start + SECOND, Evidence::Move));
        let excused = [(); 4].map(|()| progress.check_recovery(start + SECOND, Evidence::MoveOrCountdown));
        assert_eq!(excused, [true, true, true, false]);
    }
}
