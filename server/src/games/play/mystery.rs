//! All that clients are told about a play of Mystery. The country gets out only with the end.

use hunchless_engine::mystery::{Country, Feedback, HINTS, Mystery};
use hunchless_engine::play::{Event, Rules};
use hunchless_engine::{Millis, PlayId, Seat, Seq};
use hunchless_schema::wire::{Guess, Message, MysterySnapshot, Origin, Snapshot};

use super::view::GameView;

fn guess(play: &Mystery, country: Country, seat: Seat) -> Guess {
    Guess { seat, feedback: Feedback::on(country, play.target()) }
}

impl GameView for Mystery {
    fn rules(&self) -> &dyn Rules {
        self
    }

    fn apply(&mut self, event: &Event) {
        Rules::apply(self, event);
    }

    fn message(&self, play: PlayId, seq: Seq, event: &Event, _: Option<Seat>, _: Millis) -> Option<Message> {
        Some(match *event {
            Event::Guessed { seat, country } => Message::Guessed {
                play,
                seq,
                guess: guess(self, country, seat),
                hint: self.hint_after(country).cloned(),
            },
            Event::Finished(outcome) => Message::Finished { play, seq, outcome, answer: self.answer() },
            _ => return None,
        })
    }

    fn snapshot(&self, play: PlayId, seq: Seq, origin: Origin, _: Option<Seat>, now: Millis) -> Snapshot {
        let outcome = self.outcome();
        Snapshot::Mystery(MysterySnapshot {
            play,
            seq,
            origin,
            hints: self.hints().into(),
            guesses: self.guesses().iter().map(|&(country, seat)| guess(self, country, seat)).collect(),
            max_guesses: HINTS as u8,
            elapsed_ms: outcome.map_or_else(|| now.since(self.started()), |outcome| outcome.elapsed_ms),
            outcome,
            answer: self.answer(),
        })
    }
}
