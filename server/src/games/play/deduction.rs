//! All that clients are told about a board before it is over. Only a revealed square's state, clue
//! and line get out, and a clue that is dealt to someone goes to them alone until they share it.

use std::sync::Arc;

use hunchless_engine::help::Hint;
use hunchless_engine::play::{Event, Play, Rules};
use hunchless_engine::studio::BoardText;
use hunchless_engine::{Cell, Millis, PlayId, Seat, Seq};
use hunchless_schema::wire::{HintStep, Message, Origin, PlaySnapshot, Snapshot, Square};

use super::view::GameView;

pub(super) struct Deduction {
    pub play: Play,
    pub theme: String,
    pub label_seed: u32,
    pub text: Option<Arc<BoardText>>,
}

impl Deduction {
    fn square(&self, cell: Cell, seat: Option<Seat>, viewer: Option<Seat>) -> Square {
        let mut revealed = self.play.board().reveal(cell);
        if !self.play.shows_clue(cell, viewer) {
            revealed.clue = None;
        }
        Square {
            revealed,
            seat,
            holder: self.play.options().holder(cell),
            shared_by: self.play.shared_by(cell),
            line: self.text.as_ref().and_then(|text| text.line(cell)).map(String::from),
        }
    }
}

impl GameView for Deduction {
    fn rules(&self) -> &dyn Rules {
        &self.play
    }

    fn apply(&mut self, event: &Event) {
        self.play.apply(event);
    }

    fn set_text(&mut self, text: Option<Arc<BoardText>>) {
        self.text = text;
    }

    fn message(
        &self,
        play: PlayId,
        seq: Seq,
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
                Message::Hinted { play, seq, seat, hint: hint_step(step, hint) }
            }
            Event::HandPassed { to, .. } => Message::HandPassed { play, seq, to },
            Event::Shared { seat, cell } => {
                Message::Shared { play, seq, seat, cell, clue: self.play.board().clue(cell).cloned() }
            }
            Event::Finished(outcome) => Message::Finished { play, seq, outcome, answer: None },
            Event::Guessed { .. } => return None,
        })
    }

    fn snapshot(
        &self,
        play: PlayId,
        seq: Seq,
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
            labels: self.text.as_ref().map(|text| text.labels.clone().into()).unwrap_or_default(),
            opening: board.opening.clone(),
            revealed: self.play.showing().map(|(cell, seat)| self.square(cell, seat, viewer)).collect(),
            mistakes: self.play.mistakes(),
            locked_ms: self.play.locked_ms(now),
            hints_used: self.play.hints_used(),
            hint: self.play.hint().map(|(step, hint)| hint_step(step, hint)),
            elapsed_ms: outcome.map_or_else(|| now.since(self.play.started()), |outcome| outcome.elapsed_ms),
            outcome,
        })
    }
}

/// As much of a hint as its `step` shows.
fn hint_step(step: u8, hint: &Hint) -> HintStep {
    HintStep { step, clues: hint.clues.clone(), cell: hint.cell_at(step), state: hint.state_at(step) }
}
