//! All that clients are told about a play before it is over. Only a revealed square's state and clue
//! get out, and a clue that is dealt to someone goes to them alone.

use bytestring::ByteString;
use hunchless_engine::help::Hint;
use hunchless_engine::play::Event;
use hunchless_engine::{Cell, Seat, Seq};
use hunchless_schema::wire::{HintStep, Message, PlaySnapshot, Square};

use super::LivePlay;
use crate::clock;
use crate::live::Follower;
use crate::socket::encode;

/// What brings followers up to date, encoded once for each hand and once for all who hold none.
pub(super) struct Frames<'a> {
    live: &'a LivePlay,
    after: Option<Seq>,
    by_viewer: Vec<(Option<Seat>, Vec<ByteString>)>,
}

impl<'a> Frames<'a> {
    pub const fn after(live: &'a LivePlay, after: Option<Seq>) -> Self {
        Self { live, after, by_viewer: Vec::new() }
    }

    /// False if the follower is gone.
    pub fn send_to(&mut self, follower: &Follower) -> bool {
        let viewer = follower
            .viewer()
            .filter(|&seat| self.live.play.terms().hands.iter().any(|hand| hand.holder == seat));
        let place = self.by_viewer.iter().position(|(other, _)| *other == viewer).unwrap_or_else(|| {
            self.by_viewer
                .push((viewer, self.live.messages(self.after, viewer).iter().map(encode).collect()));
            self.by_viewer.len() - 1
        });
        self.by_viewer[place].1.iter().all(|frame| follower.outbox.send(frame.clone()))
    }
}

impl LivePlay {
    /// The events after `after` if they are all at hand. A snapshot takes their place if they are not,
    /// and follows them if a hand has changed hands.
    fn messages(&self, after: Option<Seq>, viewer: Option<Seat>) -> Vec<Message> {
        let missed = after.and_then(|after| self.journal.seq().0.checked_sub(after.0));
        let seen = missed.and_then(|missed| self.recent.len().checked_sub(missed as usize));
        let events = self.recent.range(seen.unwrap_or(self.recent.len())..);
        let needs_snapshot =
            seen.is_none() || events.clone().any(|(_, event)| matches!(event, Event::HandPassed { .. }));
        let snapshot = needs_snapshot.then(|| Message::Play(self.snapshot(viewer)));
        events.map(|(seq, event)| self.message(*seq, event, viewer)).chain(snapshot).collect()
    }

    fn square(&self, cell: Cell, seat: Option<Seat>, viewer: Option<Seat>) -> Square {
        let (mut revealed, holder) = (self.play.board().reveal(cell), self.play.terms().holder(cell));
        revealed.clue.take_if(|_| holder.is_some() && holder != viewer);
        Square { revealed, seat, holder }
    }

    fn message(&self, seq: Seq, event: &Event, viewer: Option<Seat>) -> Message {
        let play = self.id;
        match *event {
            Event::Revealed { seat, cell, ends_hint } => {
                Message::Revealed { play, seq, ends_hint, square: self.square(cell, Some(seat), viewer) }
            }
            Event::Mistake { seat, cell, locked_until } => Message::Mistake {
                play,
                seq,
                seat,
                cell,
                locked_ms: locked_until.map_or(0, |until| until.since(clock::now())),
            },
            Event::Hinted { seat, step, ref hint } => {
                Message::Hinted { play, seq, seat, hint: so_far(step, hint) }
            }
            Event::HandPassed { to, .. } => Message::HandPassed { play, seq, to },
            Event::Finished(outcome) => Message::Finished { play, seq, outcome },
        }
    }

    fn snapshot(&self, viewer: Option<Seat>) -> PlaySnapshot {
        let (board, outcome, now) = (self.play.board(), self.play.outcome(), clock::now());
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
            revealed: self.play.showing().map(|(cell, seat)| self.square(cell, seat, viewer)).collect(),
            mistakes: self.play.mistakes(),
            locked_ms: self.play.locked_ms(now),
            hints_used: self.play.hints_used(),
            hint: self.play.hint().map(|(step, hint)| so_far(step, hint)),
            elapsed_ms: outcome.map_or_else(|| now.since(self.play.started()), |outcome| outcome.elapsed_ms),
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
