//! One member of a party, and what their own screen shows.

use std::fmt;

use hunchless_engine::room::Game;
use hunchless_engine::{PlayId, Seq};
use hunchless_schema::wire::{Message, Request, RoomSnapshot, Round, Snapshot};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::Result;
use crate::bots::codec::Body;
use crate::bots::reasoning::Knowledge;

pub struct Member {
    pub requests: mpsc::UnboundedSender<Request>,
    pub room: Option<RoomSnapshot>,
    pub view: Option<View>,
}

/// A play as one member has been shown it.
pub struct View {
    pub play: PlayId,
    pub seq: Seq,
    pub is_over: bool,
    snapshot: Utf8Bytes,
    /// The squares revealed and the guesses made since the snapshot.
    moves: Vec<Utf8Bytes>,
}

impl Member {
    pub fn round(&self) -> Option<&Round> {
        self.room.as_ref()?.round.as_ref()
    }

    /// The play in which this member can move.
    pub fn open_play(&self) -> Option<PlayId> {
        let play = self.view.as_ref().filter(|view| !view.is_over)?.play;
        let is_in =
            |round: &Round| round.play == Some(play) || round.racers.iter().any(|racer| racer.play == play);
        self.round().is_none_or(|round| !round.over && is_in(round)).then_some(play)
    }

    /// Whether `message` is an event that comes after one which this member was never sent.
    pub fn has_missed_before(&self, message: &Message) -> bool {
        let Some((view, (play, seq))) = self.view.as_ref().zip(position(message)) else { return false };
        !matches!(message, Message::Play(_)) && view.play == play && seq > view.seq.next()
    }

    /// Takes in a push. An event that does not follow on from the view is left out.
    pub fn see(&mut self, message: Message, text: Utf8Bytes) {
        match (position(&message), message) {
            (_, Message::Room(room)) => self.room = Some(room),
            (Some((play, seq)), Message::Play(snapshot)) => {
                let outcome = match snapshot {
                    Snapshot::Deduction(board) => board.outcome,
                    Snapshot::Mystery(riddle) => riddle.outcome,
                };
                self.view =
                    Some(View { play, seq, is_over: outcome.is_some(), snapshot: text, moves: Vec::new() });
            }
            (Some((play, seq)), event) => {
                let follows_on = |view: &&mut View| view.play == play && view.seq.next() == seq;
                let Some(view) = self.view.as_mut().filter(follows_on) else { return };
                view.seq = seq;
                match event {
                    Message::Revealed { .. } | Message::Guessed { .. } => view.moves.push(text),
                    Message::Finished { .. } => view.is_over = true,
                    _ => {}
                }
            }
            (None, _) => {}
        }
    }
}

/// The play and the seq of a snapshot or an event.
pub const fn position(message: &Message) -> Option<(PlayId, Seq)> {
    match message {
        Message::Play(Snapshot::Deduction(board)) => Some((board.play, board.seq)),
        Message::Play(Snapshot::Mystery(riddle)) => Some((riddle.play, riddle.seq)),
        Message::Revealed { play, seq, .. }
        | Message::Guessed { play, seq, .. }
        | Message::Mistake { play, seq, .. }
        | Message::HandPassed { play, seq, .. }
        | Message::Finished { play, seq, .. } => Some((*play, *seq)),
        _ => None,
    }
}

/// What these views of one play show between them. It is worked out afresh, since a snapshot replaces whatever a
/// member knew.
pub fn pooled<'a>(game: Game, views: impl Iterator<Item = &'a View>) -> Result<Option<Knowledge>> {
    let mut pooled: Option<Knowledge> = None;
    for view in views {
        let (knowledge, shown) = Knowledge::from_snapshot(game, Body::Json(&view.snapshot))?;
        let known = match &mut pooled {
            Some(known) => {
                known.pool(knowledge, &shown);
                known
            }
            none => none.insert(knowledge),
        };
        view.moves.iter().try_for_each(|event| known.learn(Body::Json(event)))?;
    }
    Ok(pooled)
}

impl fmt::Display for Member {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let state = |is_over| if is_over { "over" } else { "open" };
        if let Some(round) = self.round() {
            write!(f, "round {} {}, ", round.number, state(round.over))?;
        }
        match &self.view {
            Some(view) => write!(f, "play {} {} at {}", view.play, state(view.is_over), view.seq.0),
            None => f.write_str("no play"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_an_event_past_the_next_of_the_same_play_shows_a_gap() {
        let [play, other] = ["0000000000000001", "0000000000000002"].map(|id| id.parse().unwrap());
        let view = View { play, seq: Seq(4), is_over: false, snapshot: "".into(), moves: Vec::new() };
        let member = Member { requests: mpsc::unbounded_channel().0, room: None, view: Some(view) };
        let shows_gap = |(play, seq)| {
            member.has_missed_before(&Message::HandPassed { play, seq: Seq(seq), to: Default::default() })
        };
        assert_eq!([(play, 4), (play, 5), (play, 6), (other, 6)].map(shows_gap), [false, false, true, false]);
    }
}
