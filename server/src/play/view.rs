//! All that clients are ever told about a play. Only a revealed square's state and clue get out.

use bytestring::ByteString;
use hunchless_engine::Seq;
use hunchless_engine::help::Hint;
use hunchless_engine::play::Event;
use hunchless_schema::wire::{HintStep, Message, PlaySnapshot, Square};

use super::LivePlay;
use crate::clock;
use crate::socket::encode;

impl LivePlay {
    /// What brings a client up to date: the events after `after` if they are all at hand, or else a snapshot.
    pub(super) fn frames_after(&self, after: Option<Seq>) -> Vec<ByteString> {
        let missed = after.and_then(|after| self.journal.seq().0.checked_sub(after.0));
        match missed.and_then(|missed| self.recent.len().checked_sub(missed as usize)) {
            Some(seen) => {
                self.recent.range(seen..).map(|(seq, event)| encode(&self.message(*seq, event))).collect()
            }
            None => vec![encode(&Message::Play(self.snapshot()))],
        }
    }

    fn message(&self, seq: Seq, event: &Event) -> Message {
        let play = self.id;
        match *event {
            Event::Hinted { seat, step, ref hint } => {
                Message::Hinted { play, seq, seat, hint: so_far(step, hint) }
            }
            Event::Revealed { seat, cell, ends_hint } => Message::Revealed {
                play,
                seq,
                ends_hint,
                square: Square { revealed: self.play.board().reveal(cell), seat: Some(seat) },
            },
            Event::Mistake { seat, cell } => Message::Mistake { play, seq, seat, cell },
            Event::Finished(outcome) => Message::Finished { play, seq, outcome },
        }
    }

    fn snapshot(&self) -> PlaySnapshot {
        let (board, outcome) = (self.play.board(), self.play.outcome());
        PlaySnapshot {
            play: self.id,
            seq: self.journal.seq(),
            origin: self.origin.clone(),
            width: board.layout.grid.width(),
            height: board.layout.grid.height(),
            level: board.level,
            tags: board.layout.tags.clone(),
            theme: self.theme.clone(),
            label_seed: self.label_seed,
            opening: board.opening.clone(),
            revealed: self
                .play
                .showing()
                .map(|(cell, seat)| Square { revealed: board.reveal(cell), seat })
                .collect(),
            mistakes: self.play.mistakes(),
            hints_used: self.play.hints_used(),
            hint: self.play.hint().map(|(step, hint)| so_far(step, hint)),
            elapsed_ms: outcome
                .map_or_else(|| clock::now().since(self.play.started()), |outcome| outcome.elapsed_ms),
            outcome,
        }
    }
}

/// The part of a hint that has been counted.
fn so_far(step: u8, hint: &Hint) -> HintStep {
    HintStep {
        step,
        clues: hint.clues.clone(),
        cell: (step >= 2).then_some(hint.cell),
        state: (step >= 3).then_some(hint.state),
    }
}
