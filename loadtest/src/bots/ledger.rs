//! The check on one play: every move reaches every viewer once, in order, and as the same event.

use std::collections::VecDeque;

use hunchless_engine::Seq;
use tokio::time::Instant;

use super::reasoning::Subject;
use crate::{Error, Result};

/// Events kept to compare with what slower viewers get. A board has fewer.
const KEPT: usize = 128;

/// A move that is yet to be acknowledged, or to reach someone.
struct Move {
    subject: Subject,
    due: Instant,
    is_acknowledged: bool,
    /// By member.
    has_reached: Vec<bool>,
    unreached: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Event {
    pub seq: Seq,
    pub subject: Option<Subject>,
    /// Of all that must be the same for every viewer.
    pub digest: u64,
}

pub(super) struct Ledger {
    viewers: usize,
    /// By member: how far each has come, once they have had a snapshot.
    seen: Vec<Option<Seq>>,
    latest: Seq,
    events: VecDeque<Event>,
    moves: Vec<Move>,
    /// When each move was due that has now reached its last viewer. The party takes these.
    pub delivered: Vec<Instant>,
}

fn broken<T>(how: String) -> Result<T> {
    Err(Error::Broken(how))
}

impl Ledger {
    pub fn new(members: usize, viewers: usize) -> Self {
        let (seen, latest) = (vec![None; members], Seq::default());
        Self { viewers, seen, latest, events: VecDeque::new(), moves: Vec::new(), delivered: Vec::new() }
    }

    pub fn seen_by(&self, member: usize) -> Option<Seq> {
        self.seen[member]
    }

    pub fn under_way(&self) -> impl Iterator<Item = Subject> + Clone {
        self.moves.iter().map(|open| open.subject)
    }

    /// Whether every viewer has all that anyone has.
    pub fn is_settled(&self) -> bool {
        self.moves.is_empty()
            && self.seen.iter().filter(|seen| **seen == Some(self.latest)).count() == self.viewers
    }

    /// What keeps it from being settled.
    pub fn complaint(&self) -> String {
        match self.moves.first() {
            Some(Move { is_acknowledged: false, .. }) => "a move was never answered".into(),
            Some(Move { unreached, .. }) => format!("an acknowledged move never reached {unreached} viewers"),
            None => format!("some viewers never got event {}", self.latest.0),
        }
    }

    pub fn sent(&mut self, subject: Subject, due: Instant) {
        let (has_reached, unreached) = (vec![false; self.seen.len()], self.viewers);
        self.moves.push(Move { subject, due, is_acknowledged: false, has_reached, unreached });
    }

    pub fn acknowledged(&mut self, subject: Subject) {
        self.moves
            .iter_mut()
            .filter(|open| open.subject == subject)
            .for_each(|open| open.is_acknowledged = true);
        self.close_moves();
    }

    /// False unless this is news of a move to this member.
    fn reach(&mut self, member: usize, subject: Subject) -> bool {
        let is_news = |open: &&mut Move| open.subject == subject && !open.has_reached[member];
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

    /// True if no other viewer has had this event.
    pub fn event(&mut self, member: usize, event: Event) -> Result<bool> {
        let (seq, seen) = (event.seq, self.seen[member].replace(event.seq));
        if seen.map(Seq::next) != Some(seq) {
            let before = seen.map_or("no snapshot".into(), |seen| format!("event {}", seen.0));
            return broken(format!("event {} came after {before}", seq.0));
        }
        if event.subject.is_some_and(|subject| !self.reach(member, subject)) {
            return broken(format!("event {} repeats a move, or is of none that was made", seq.0));
        }
        self.latest = self.latest.max(seq);
        match self.events.iter().rev().find(|earlier| earlier.seq == seq) {
            Some(earlier) if *earlier == event => Ok(false),
            Some(_) => broken(format!("two viewers got different events as {}", seq.0)),
            None => {
                self.events.drain(..self.events.len().saturating_sub(KEPT - 1));
                self.events.push_back(event);
                Ok(true)
            }
        }
    }

    /// `shown` is every move that the snapshot holds.
    pub fn snapshot(&mut self, member: usize, seq: Seq, shown: &[Subject]) -> Result<()> {
        if let Some(seen) = self.seen[member].replace(seq).filter(|seen| *seen > seq) {
            return broken(format!("a snapshot went back from event {} to {}", seen.0, seq.0));
        }
        let is_lost = |event: &&Event| {
            event.seq <= seq && event.subject.is_some_and(|subject| !shown.contains(&subject))
        };
        if let Some(lost) = self.events.iter().find(is_lost) {
            return broken(format!("a snapshot lacks the move of event {}", lost.seq.0));
        }
        self.latest = self.latest.max(seq);
        for &subject in shown {
            self.reach(member, subject);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn cell(number: i64) -> Subject {
        Subject::Cell(number.try_into().unwrap())
    }

    fn event(seq: u32, number: i64) -> Event {
        Event { seq: Seq(seq), subject: Some(cell(number)), digest: number as u64 }
    }

    /// Two viewers, and two acknowledged moves that the first has seen.
    fn ledger() -> Ledger {
        let mut ledger = Ledger::new(2, 2);
        (0..2).for_each(|member| ledger.snapshot(member, Seq(0), &[]).unwrap());
        for (seq, number) in [(1, 5), (2, 6)] {
            ledger.sent(cell(number), Instant::now());
            assert!(ledger.event(0, event(seq, number)).unwrap());
            ledger.acknowledged(cell(number));
        }
        ledger
    }

    fn complaint<T: std::fmt::Debug>(outcome: Result<T>) -> String {
        outcome.unwrap_err().to_string().replace("the server broke a promise: ", "")
    }

    #[test]
    fn a_move_is_delivered_when_its_last_viewer_has_it() {
        let mut ledger = ledger();
        assert!(ledger.delivered.is_empty() && !ledger.is_settled());
        assert_eq!(ledger.complaint(), "an acknowledged move never reached 1 viewers");
        assert!(!ledger.event(1, event(1, 5)).unwrap());
        assert_eq!(ledger.delivered.len(), 1);
        ledger.snapshot(1, Seq(2), &[cell(5), cell(6)]).unwrap();
        assert!(ledger.delivered.len() == 2 && ledger.is_settled());
    }

    #[test]
    fn a_gap_a_repeat_a_swap_and_a_loss_are_each_caught() {
        assert_eq!(complaint(ledger().event(1, event(2, 6))), "event 2 came after event 0");
        assert_eq!(complaint(ledger().event(0, event(2, 6))), "event 2 came after event 2");
        assert_eq!(
            complaint(ledger().event(0, event(3, 6))),
            "event 3 repeats a move, or is of none that was made"
        );
        assert_eq!(complaint(ledger().event(1, event(1, 6))), "two viewers got different events as 1");
        assert_eq!(
            complaint(ledger().event(1, Event { digest: 0, ..event(1, 5) })),
            "two viewers got different events as 1"
        );
        assert_eq!(
            complaint(ledger().snapshot(0, Seq(1), &[cell(5)])),
            "a snapshot went back from event 2 to 1"
        );
        assert_eq!(
            complaint(ledger().snapshot(1, Seq(2), &[cell(5)])),
            "a snapshot lacks the move of event 2"
        );
    }
}
