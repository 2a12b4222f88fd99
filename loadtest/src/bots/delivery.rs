//! Checks delivery in one play: every move must reach every viewer exactly once, in order, and as the same
//! event.

use std::collections::VecDeque;

use hunchless_engine::Seq;
use tokio::time::Instant;

use super::reasoning::MoveKey;
use crate::{Error, Result};

/// How many recent events are kept to compare with what slower viewers receive. It is more than a board has.
const KEPT_EVENTS: usize = 128;

/// A move in flight: not yet acknowledged, or not yet received by every viewer.
struct Move {
    key: MoveKey,
    due: Instant,
    is_acknowledged: bool,
    /// Indexed by member.
    has_reached: Vec<bool>,
    unreached: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Event {
    pub seq: Seq,
    pub key: Option<MoveKey>,
    /// A hash of everything in the event that must be the same for every viewer.
    pub digest: u64,
}

pub(super) struct DeliveryChecker {
    viewers: usize,
    /// The last sequence number that each member has received. `None` before their first snapshot.
    seen: Vec<Option<Seq>>,
    latest: Seq,
    events: VecDeque<Event>,
    moves: Vec<Move>,
    /// The scheduled time of each move that has reached its last viewer. The party drains these into the
    /// metrics.
    pub delivered: Vec<Instant>,
}

pub(super) fn violation<T>(how: String) -> Result<T> {
    Err(Error::Violation(how))
}

impl DeliveryChecker {
    pub fn new(members: usize, viewers: usize) -> Self {
        let seen = vec![None; members];
        let latest = Seq::default();
        Self { viewers, seen, latest, events: VecDeque::new(), moves: Vec::new(), delivered: Vec::new() }
    }

    /// Counts one more viewer. Call it before any move is sent.
    pub const fn add_viewer(&mut self) {
        self.viewers += 1;
    }

    pub fn seen_by(&self, member: usize) -> Option<Seq> {
        self.seen[member]
    }

    pub fn in_flight(&self) -> impl Iterator<Item = MoveKey> + Clone {
        self.moves.iter().map(|open| open.key)
    }

    /// Whether no move is in flight, and every viewer has the latest event.
    pub fn is_settled(&self) -> bool {
        self.moves.is_empty()
            && self.seen.iter().filter(|seen| **seen == Some(self.latest)).count() == self.viewers
    }

    /// Describes why the play is not settled, for an error message.
    pub fn describe_problem(&self) -> String {
        match self.moves.first() {
            Some(Move { is_acknowledged: false, .. }) => "a move was never answered".into(),
            Some(Move { unreached, .. }) => format!("an acknowledged move never reached {unreached} viewers"),
            None => format!("some viewers never got event {}", self.latest.0),
        }
    }

    pub fn sent(&mut self, key: MoveKey, due: Instant) {
        let has_reached = vec![false; self.seen.len()];
        let unreached = self.viewers;
        self.moves.push(Move { key, due, is_acknowledged: false, has_reached, unreached });
    }

    pub fn acknowledged(&mut self, key: MoveKey) {
        for open in self.moves.iter_mut().filter(|open| open.key == key) {
            open.is_acknowledged = true;
        }
        self.close_moves();
    }

    /// Records that `member` has received a move. False if the move is not in flight, or they already had it.
    fn reach(&mut self, member: usize, key: MoveKey) -> bool {
        let is_news = |open: &&mut Move| open.key == key && !open.has_reached[member];
        let Some(open) = self.moves.iter_mut().find(is_news) else { return false };
        open.has_reached[member] = true;
        open.unreached -= 1;
        if open.unreached == 0 {
            self.delivered.push(open.due);
            self.close_moves();
        }
        true
    }

    fn close_moves(&mut self) {
        self.moves.retain(|open| !open.is_acknowledged || open.unreached > 0);
    }

    /// Checks and records an event that `member` received. Returns whether they are the first to receive it.
    pub fn event(&mut self, member: usize, event: Event) -> Result<bool> {
        let seq = event.seq;
        let seen = self.seen[member].replace(event.seq);
        if seen.map(Seq::next) != Some(seq) {
            let before = seen.map_or("no snapshot".into(), |seen| format!("event {}", seen.0));
            return violation(format!("event {} came after {before}", seq.0));
        }
        if event.key.is_some_and(|key| !self.reach(member, key)) {
            return violation(format!("event {} repeats a move, or is of none that was made", seq.0));
        }
        self.latest = self.latest.max(seq);
        match self.events.iter().rev().find(|earlier| earlier.seq == seq) {
            Some(earlier) if *earlier == event => Ok(false),
            Some(_) => violation(format!("two viewers got different events as {}", seq.0)),
            None => {
                self.events.drain(..self.events.len().saturating_sub(KEPT_EVENTS - 1));
                self.events.push_back(event);
                Ok(true)
            }
        }
    }

    /// Checks and records a snapshot that `member` received. `shown` is every move that the snapshot
    /// includes.
    pub fn snapshot(&mut self, member: usize, seq: Seq, shown: &[MoveKey]) -> Result<()> {
        if let Some(seen) = self.seen[member].replace(seq).filter(|seen| *seen > seq) {
            return violation(format!("a snapshot went back from event {} to {}", seen.0, seq.0));
        }
        let is_lost = |event: &&Event| event.seq <= seq && event.key.is_some_and(|key| !shown.contains(&key));
        if let Some(lost) = self.events.iter().find(is_lost) {
            return violation(format!("a snapshot lacks the move of event {}", lost.seq.0));
        }
        self.latest = self.latest.max(seq);
        for &key in shown {
            self.reach(member, key);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(number: i64) -> MoveKey {
        MoveKey::Cell(number.try_into().unwrap())
    }

    fn event(seq: u32, number: i64) -> Event {
        Event { seq: Seq(seq), key: Some(cell(number)), digest: number as u64 }
    }

    /// Two viewers, and two acknowledged moves that the first has seen.
    fn checker() -> DeliveryChecker {
        let mut checker = DeliveryChecker::new(2, 2);
        (0..2).for_each(|member| checker.snapshot(member, Seq(0), &[]).unwrap());
        for (seq, number) in [(1, 5), (2, 6)] {
            checker.sent(cell(number), Instant::now());
            assert!(checker.event(0, event(seq, number)).unwrap());
            checker.acknowledged(cell(number));
        }
        checker
    }

    fn describe_problem<T: std::fmt::Debug>(outcome: Result<T>) -> String {
        outcome.unwrap_err().to_string().replace("the server broke a promise: ", "")
    }

    #[test]
    fn a_move_is_delivered_when_its_last_viewer_has_it() {
        let mut checker = checker();
        assert!(checker.delivered.is_empty() && !checker.is_settled());
        assert_eq!(checker.describe_problem(), "an acknowledged move never reached 1 viewers");
        assert!(!checker.event(1, event(1, 5)).unwrap());
        assert_eq!(checker.delivered.len(), 1);
        checker.snapshot(1, Seq(2), &[cell(5), cell(6)]).unwrap();
        assert!(checker.delivered.len() == 2 && checker.is_settled());
    }

    #[test]
    fn a_gap_a_repeat_a_swap_and_a_loss_are_each_caught() {
        assert_eq!(describe_problem(checker().event(1, event(2, 6))), "event 2 came after event 0");
        assert_eq!(describe_problem(checker().event(0, event(2, 6))), "event 2 came after event 2");
        assert_eq!(
            describe_problem(checker().event(0, event(3, 6))),
            "event 3 repeats a move, or is of none that was made"
        );
        assert_eq!(
            describe_problem(checker().event(1, event(1, 6))),
            "two viewers got different events as 1"
        );
        assert_eq!(
            describe_problem(checker().event(1, Event { digest: 0, ..event(1, 5) })),
            "two viewers got different events as 1"
        );
        assert_eq!(
            describe_problem(checker().snapshot(0, Seq(1), &[cell(5)])),
            "a snapshot went back from event 2 to 1"
        );
        assert_eq!(
            describe_problem(checker().snapshot(1, Seq(2), &[cell(5)])),
            "a snapshot lacks the move of event 2"
        );
    }
}
