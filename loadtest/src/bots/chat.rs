//! Checks delivery of a room's chat: every line must reach every member exactly once, and in the same order.

use hunchless_engine::Seq;
use tokio::time::Instant;

use super::delivery::violation;
use crate::Result;

/// A line that has not reached every member yet.
struct Line {
    text: String,
    due: Instant,
    /// The `room_seq` with which the first member received it.
    seq: Option<Seq>,
    unreached: Vec<usize>,
}

pub(super) struct ChatChecker {
    /// The `room_seq` of the last line that each member has received.
    seen: Vec<Option<Seq>>,
    in_flight: Vec<Line>,
}

impl ChatChecker {
    pub fn new(members: usize) -> Self {
        Self { seen: vec![None; members], in_flight: Vec::new() }
    }

    pub const fn is_settled(&self) -> bool {
        self.in_flight.is_empty()
    }

    /// Records a line as sent. Its text must differ from that of every other line.
    pub fn sent(&mut self, text: String, due: Instant) {
        self.in_flight.push(Line { text, due, seq: None, unreached: (0..self.seen.len()).collect() });
    }

    /// Checks and records a line that `member` received. Returns when it was due, if they were the last.
    pub fn received(&mut self, member: usize, seq: Seq, text: &str) -> Result<Option<Instant>> {
        let is_news = |line: &Line| line.text == text && line.unreached.contains(&member);
        let Some(index) = self.in_flight.iter().position(is_news) else {
            return violation("a line of chat came twice, or was never said".into());
        };
        let line = &mut self.in_flight[index];
        let is_in_order = self.seen[member].replace(seq) < Some(seq);
        if !is_in_order || *line.seq.get_or_insert(seq) != seq {
            return violation("two members got the chat in different orders".into());
        }
        line.unreached.retain(|other| *other != member);
        Ok(line.unreached.is_empty().then(|| self.in_flight.remove(index).due))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two members, and two lines that the first has received.
    fn checker() -> ChatChecker {
        let mut checker = ChatChecker::new(2);
        for (seq, text) in [(4, "one"), (7, "two")] {
            checker.sent(text.into(), Instant::now());
            assert_eq!(checker.received(0, Seq(seq), text).unwrap(), None);
        }
        checker
    }

    #[test]
    fn a_line_is_delivered_when_its_last_member_has_it() {
        let mut checker = checker();
        assert!(checker.received(1, Seq(4), "one").unwrap().is_some() && !checker.is_settled());
        assert!(checker.received(1, Seq(7), "two").unwrap().is_some() && checker.is_settled());
    }

    #[test]
    fn a_repeat_an_invention_a_renumbering_and_a_swap_are_each_caught() {
        assert!(checker().received(0, Seq(8), "two").is_err());
        assert!(checker().received(1, Seq(4), "three").is_err());
        assert!(checker().received(1, Seq(5), "one").is_err());
        let mut swapped = checker();
        swapped.received(1, Seq(7), "two").unwrap();
        assert!(swapped.received(1, Seq(4), "one").is_err());
    }
}
