//! Enters in the ledger whatever a message shows to a player.

use hunchless_engine::play::Outcome;
use hunchless_engine::{PlayId, RoomCode};
use hunchless_schema::wire::{ChatLine, Guess, Message, RoomSnapshot, Snapshot, Square};

use crate::chaos::ledger::{Detail, Fact, Ledger};

pub fn record(ledger: &mut Ledger, message: &Message) {
    match message {
        Message::Revealed { play, seq, square, .. } => {
            revealed(ledger, *play, square, Some(Detail::Seq(*seq)))
        }
        Message::Guessed { play, seq, guess, .. } => guessed(ledger, *play, guess, Some(Detail::Seq(*seq))),
        Message::Finished { play, seq, outcome, .. } => finished(ledger, *play, outcome, Detail::Seq(*seq)),
        Message::Mistake { play, seq, seat, cell, .. } => {
            ledger.acknowledge(play, Fact::Mistake { cell: *cell }, [Detail::Seq(*seq), Detail::Seat(*seat)]);
        }
        Message::Play(Snapshot::Deduction(board)) => {
            board.revealed.iter().for_each(|square| revealed(ledger, board.play, square, None));
            board
                .outcome
                .iter()
                .for_each(|outcome| finished(ledger, board.play, outcome, Detail::Seq(board.seq)));
        }
        Message::Play(Snapshot::Mystery(riddle)) => {
            riddle.guesses.iter().for_each(|guess| guessed(ledger, riddle.play, guess, None));
            riddle
                .outcome
                .iter()
                .for_each(|outcome| finished(ledger, riddle.play, outcome, Detail::Seq(riddle.seq)));
        }
        Message::Said { room, line, .. } => said(ledger, *room, line),
        Message::Chat { room, lines } => lines.iter().for_each(|line| said(ledger, *room, line)),
        Message::Room(RoomSnapshot { room, round: Some(round), .. }) if round.over => {
            let placings = round.placings.iter().map(|placing| Detail::Placing {
                seat: placing.seat,
                place: placing.place,
                points: placing.points,
            });
            ledger.acknowledge(room, Fact::RoundEnded { number: round.number }, placings);
        }
        _ => {}
    }
}

fn revealed(ledger: &mut Ledger, play: PlayId, square: &Square, seq: Option<Detail>) {
    // A square with no seat was showing from the start.
    if let Some(seat) = square.seat {
        let fact = Fact::Revealed { cell: square.revealed.cell };
        ledger.acknowledge(play, fact, seq.into_iter().chain([Detail::Seat(seat)]));
    }
}

fn guessed(ledger: &mut Ledger, play: PlayId, guess: &Guess, seq: Option<Detail>) {
    let fact = Fact::Guessed { country: guess.feedback.country };
    ledger.acknowledge(play, fact, seq.into_iter().chain([Detail::Seat(guess.seat)]));
}

fn finished(ledger: &mut Ledger, play: PlayId, outcome: &Outcome, seq: Detail) {
    let Outcome { solved, elapsed_ms, mistakes, hints_used, score } = *outcome;
    let outcome = Detail::Outcome { solved, elapsed_ms, mistakes, hints_used, score };
    ledger.acknowledge(play, Fact::Finished, [seq, outcome]);
}

fn said(ledger: &mut Ledger, room: RoomCode, line: &ChatLine) {
    let fact = Fact::Said { text: line.text.to_string() };
    ledger.acknowledge(room, fact, [Detail::Seq(line.number), Detail::Seat(line.seat)]);
}
