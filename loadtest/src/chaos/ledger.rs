//! What the players were told had happened, and how that compares with what is stored.

use std::collections::{BTreeMap, BTreeSet};

use hunchless_engine::mystery::Country;
use hunchless_engine::{Cell, Seat, Seq};
use serde::Deserialize;

/// Something that may happen at most once in the log of a play or a room. The bots see to that: no two of their
/// lines have the same text, and they make no mistake twice.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Fact {
    Revealed {
        cell: Cell,
    },
    Mistake {
        cell: Cell,
    },
    Guessed {
        country: Country,
    },
    Finished,
    Said {
        text: String,
    },
    /// The start of a solo play or of a round.
    Started {
        command: String,
    },
    RoundEnded {
        number: u32,
    },
}

/// Something more that was said of a fact, with which the stored one must agree.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Detail {
    Seq(Seq),
    Seat(Seat),
    /// The id of the command that caused it.
    Command(String),
    Outcome {
        solved: bool,
        elapsed_ms: u64,
        mistakes: u32,
        hints_used: u32,
        score: Option<u32>,
    },
    Placing {
        seat: Seat,
        place: u16,
        points: u32,
    },
}

#[derive(Clone, Debug, Deserialize)]
pub struct Stored {
    pub log: String,
    pub fact: Fact,
    pub details: BTreeSet<Detail>,
}

#[derive(Default)]
pub struct Ledger {
    acknowledged: BTreeMap<(String, Fact), BTreeSet<Detail>>,
    /// The commands whose final answer said that they had no effect, each with that answer.
    refused: BTreeMap<String, String>,
    misjudged: Vec<String>,
    /// Describes each event that reached a player who had not been sent the one before it.
    pub skipped: Vec<String>,
}

/// Each entry describes one case.
#[derive(Debug, Default)]
pub struct Discrepancies {
    pub lost: Vec<String>,
    pub doubled: Vec<String>,
    pub misanswered: Vec<String>,
}

impl Ledger {
    /// Notes a fact that an answer, an event or a snapshot has told of. It counts once, however often it is told.
    pub fn acknowledge(&mut self, log: impl ToString, fact: Fact, details: impl IntoIterator<Item = Detail>) {
        self.acknowledged.entry((log.to_string(), fact)).or_default().extend(details);
    }

    pub fn refuse(&mut self, command: String, answer: String) {
        self.refused.insert(command, answer);
    }

    /// Notes a tap whose answer does not follow from what its player had been shown.
    pub fn note_misjudged(&mut self, description: String) {
        self.misjudged.push(description);
    }

    pub fn facts(&self) -> impl Iterator<Item = &Fact> {
        self.acknowledged.keys().map(|(_, fact)| fact)
    }

    /// A stored fact that nobody was told of is no discrepancy, since its answer may have been on its way.
    pub fn compare(&self, stored: &[Stored]) -> Discrepancies {
        let mut copies: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let mut commands = BTreeSet::new();
        let mut found = Discrepancies { misanswered: self.misjudged.clone(), ..Discrepancies::default() };
        for Stored { log, fact, details } in stored {
            let earlier = copies.entry((log.clone(), fact.clone())).or_default();
            let mut is_repeat = !earlier.is_empty();
            earlier.push(details);
            for detail in details {
                let Detail::Command(id) = detail else { continue };
                is_repeat |= !commands.insert(id);
                if let Some(answer) = self.refused.get(id) {
                    found.misanswered.push(format!("{fact:?} in {log} is stored, but {id} got {answer}"));
                }
            }
            if is_repeat {
                found.doubled.push(format!("{fact:?} in {log} is stored again, with {details:?}"));
            }
        }
        for (key @ (log, fact), told) in &self.acknowledged {
            let kept = copies.get(key).map_or(&[][..], Vec::as_slice);
            if !kept.iter().any(|details| told.is_subset(details)) {
                found.lost.push(format!("{fact:?} in {log} was told with {told:?}; stored: {kept:?}"));
            }
        }
        found
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(cell: i64) -> Fact {
        Fact::Revealed { cell: cell.try_into().unwrap() }
    }

    fn stored(cell: i64, seq: u32, command: &str) -> Stored {
        let details = [Detail::Seq(Seq(seq)), Detail::Command(command.into())].into();
        Stored { log: "play".into(), fact: square(cell), details }
    }

    /// Square 5 was shown as event 1, and its command `a` was accepted. The command `no` was refused.
    fn ledger() -> Ledger {
        let mut ledger = Ledger::default();
        ledger.acknowledge("play", square(5), [Detail::Seq(Seq(1))]);
        ledger.acknowledge("play", square(5), [Detail::Command("a".into())]);
        ledger.refuse("no".into(), "already_revealed".into());
        ledger
    }

    /// How many are lost, doubled and misanswered.
    fn counts(stored: &[Stored]) -> [usize; 3] {
        let found = ledger().compare(stored);
        [found.lost.len(), found.doubled.len(), found.misanswered.len()]
    }

    #[test]
    fn a_move_that_was_told_twice_and_stored_once_is_in_order() {
        assert_eq!(ledger().facts().count(), 1);
        assert_eq!(counts(&[stored(5, 1, "a")]), [0, 0, 0]);
    }

    #[test]
    fn a_move_may_be_stored_without_having_been_acknowledged() {
        assert_eq!(counts(&[stored(5, 1, "a"), stored(6, 2, "b")]), [0, 0, 0]);
    }

    #[test]
    fn a_move_that_is_missing_from_its_log_is_lost() {
        assert_eq!(counts(&[]), [1, 0, 0]);
        assert_eq!(counts(&[Stored { log: "another".into(), ..stored(5, 1, "a") }]), [1, 0, 0]);
    }

    #[test]
    fn a_lost_move_is_not_made_good_by_playing_it_again() {
        assert_eq!(counts(&[stored(5, 1, "b")]), [1, 0, 0]);
        assert_eq!(counts(&[stored(5, 2, "a")]), [1, 0, 0]);
    }

    #[test]
    fn a_second_copy_of_a_fact_or_a_second_effect_of_a_command_is_doubled() {
        assert_eq!(counts(&[stored(5, 1, "a"), stored(5, 2, "a")]), [0, 1, 0]);
        assert_eq!(counts(&[stored(5, 1, "a"), stored(5, 2, "b")]), [0, 1, 0]);
        assert_eq!(counts(&[stored(5, 1, "a"), stored(6, 2, "a")]), [0, 1, 0]);
    }

    #[test]
    fn a_refused_command_that_took_effect_is_misanswered() {
        assert_eq!(counts(&[stored(5, 1, "a"), stored(6, 2, "no")]), [0, 0, 1]);
    }

    #[test]
    fn a_result_that_is_stored_with_another_time_is_lost() {
        let outcome = |elapsed_ms| Detail::Outcome {
            solved: true,
            elapsed_ms,
            mistakes: 0,
            hints_used: 0,
            score: None,
        };
        let result =
            |ms| [Stored { log: "play".into(), fact: Fact::Finished, details: [outcome(ms)].into() }];
        let mut ledger = Ledger::default();
        ledger.acknowledge("play", Fact::Finished, [outcome(900)]);
        assert_eq!(ledger.compare(&result(900)).lost.len(), 0);
        assert_eq!(ledger.compare(&result(901)).lost.len(), 1);
    }
}
