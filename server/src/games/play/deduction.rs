//! All that clients are told about a board before it is over. Only a revealed square's state and clue
//! get out, and a clue that is dealt to someone goes to them alone.

use hunchless_engine::help::Hint;
use hunchless_engine::play::{Event, Play, Rules};
use hunchless_engine::{Cell, Millis, PlayId, Seat, Seq};
use hunchless_schema::wire::{HintStep, Message, Origin, PlaySnapshot, Snapshot, Square};

use super::view::GameView;

pub(super) struct Deduction {
    pub play: Play,
    pub theme: String,
    pub label_seed: u32,
}

impl Deduction {
    fn square(&self, cell: Cell, seat: Option<Seat>, viewer: Option<Seat>) -> Square {
        let (mut revealed, holder) = (self.play.board().reveal(cell), self.play.terms().holder(cell));
        revealed.clue.take_if(|_| holder.is_some() && holder != viewer);
        Square { revealed, seat, holder }
    }
}

impl GameView for Deduction {
    fn rules(&self) -> &dyn Rules {
        &self.play
    }

    fn apply(&mut self, event: &Event) {
        self.play.apply(event);
    }

    fn message(
        &self,
        (play, seq): (PlayId, Seq),
        event: &Event,
        viewer: Option<Seat>,
        now: Millis,
    ) -> Option<Message> {
        Some(match *event {
            Event::Revealed { seat, cell, ends_hint } => {
                Message::Revealed { play, seq, ends_hint, square: self.square(cell, Some(seat), viewer) }
            }
            Event::Mistake { seat, cell, locked_until } => Message::Mistake {
                play,
                seq,
                seat,
                cell,
                locked_ms: locked_until.map_or(0, |until| until.since(now)),
            },
            Event::Hinted { seat, step, ref hint } => {
                Message::Hinted { play, seq, seat, hint: so_far(step, hint) }
            }
            Event::HandPassed { to, .. } => Message::HandPassed { play, seq, to },
            Event::Finished(outcome) => Message::Finished { play, seq, outcome, answer: None },
            Event::Guessed { .. } => return None,
        })
    }

    fn snapshot(
        &self,
        (play, seq): (PlayId, Seq),
        origin: Origin,
        viewer: Option<Seat>,
        now: Millis,
    ) -> Snapshot {
        let board = self.play.board();
        let outcome = self.play.outcome();
        Snapshot::Deduction(PlaySnapshot {
            play,
            seq,
            origin,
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
        })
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
