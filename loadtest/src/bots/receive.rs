//! Handles each frame that a party receives: answers, snapshots and events.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hunchless_engine::PlayId;
use hunchless_engine::room::Mode;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use super::codec::{self, Body, Envelope, Kind};
use super::delivery::Event;
use super::party::{Party, Purpose};
use super::reasoning::{Knowledge, MoveKey};
use crate::{Error, Result};

impl Party {
    pub(super) fn receive(&mut self, member: usize, frame: &Message) -> Result<()> {
        let Some((envelope, body)) = codec::decode(frame)? else { return Ok(()) };
        let index = match envelope.kind {
            Kind::Other => return Ok(()),
            Kind::Ok | Kind::Refused => return self.receive_answer(member, &envelope),
            Kind::Play => self.receive_snapshot(member, &envelope, body)?,
            _ => self.receive_event(member, &envelope, body)?,
        };
        for due in self.plays[index].checker.delivered.drain(..) {
            self.connector.metrics.lock().record_move(due);
        }
        // A peer answers a tap with the event itself, which then carries the command's id.
        let command = envelope.id.and_then(|id| self.pending.get(&id.parse().ok()?));
        if command.is_some_and(|command| command.member == member) {
            self.receive_answer(member, &envelope)?;
        }
        Ok(())
    }

    fn index_of(&self, play: PlayId) -> Option<usize> {
        self.plays.iter().position(|tracked| tracked.play == play)
    }

    fn receive_answer(&mut self, member: usize, envelope: &Envelope<'_>) -> Result<()> {
        let id = envelope.id.and_then(|id| id.parse().ok()).unwrap_or_default();
        let Some(pending) = self.pending.get_mut(&id).filter(|pending| pending.member == member) else {
            return Err(Error::Violation(
                "a command was answered twice, or an answer matched no command".into(),
            ));
        };
        if envelope.kind == Kind::Refused {
            let cause = envelope.message.clone().unwrap_or_default();
            pending.send_at =
                Some(Instant::now() + codec::retry_delay(envelope.code, envelope.retry_after_ms, cause)?);
            self.connector.metrics.lock().put_off += 1;
            return Ok(());
        }
        match pending.purpose {
            Purpose::Move(play, key) => {
                if let Some(index) = self.index_of(play) {
                    self.plays[index].checker.acknowledged(key);
                }
            }
            Purpose::Start(since) => self.connector.metrics.lock().starts.record(since),
            Purpose::Other => {}
        }
        self.pending.remove(&id);
        Ok(())
    }

    /// Returns the index of the snapshot's play.
    fn receive_snapshot(&mut self, member: usize, envelope: &Envelope<'_>, body: Body<'_>) -> Result<usize> {
        let (play, seq) = envelope.play_and_seq()?;
        if self.following[member].replace(play) != Some(play) {
            self.plays.retain(|tracked| self.following.contains(&Some(tracked.play)));
        }
        let (knowledge, shown) = Knowledge::from_snapshot(self.spec.format.game(), body)?;
        let index = match self.index_of(play) {
            Some(index) => {
                self.plays[index].knowledge.pool(knowledge, &shown);
                index
            }
            None => self.track_play(play, knowledge),
        };
        let tracked = &mut self.plays[index];
        if self.spec.is_race() && !tracked.team.contains(&member) {
            tracked.team.push(member);
            tracked.checker.add_viewer();
            self.awaited = self.awaited.saturating_sub(1);
        }
        tracked.is_over |= shown.is_over;
        tracked.checker.snapshot(member, seq, &shown.keys).map(|()| index)
    }

    /// Returns the index of the event's play.
    fn receive_event(&mut self, member: usize, envelope: &Envelope<'_>, body: Body<'_>) -> Result<usize> {
        let (play, seq) = envelope.play_and_seq()?;
        let index = self
            .index_of(play)
            .ok_or_else(|| Error::Violation("an event came before its play's snapshot".into()))?;
        let tracked = &mut self.plays[index];
        let has_hands = self.spec.format.mode() == Some(Mode::Split);
        let key = match envelope.kind {
            Kind::Revealed => envelope.cell.map(MoveKey::Cell),
            Kind::Guessed => envelope.country.map(MoveKey::Country),
            Kind::Mistake => return Err(Error::Violation("a forced tap counted as a mistake".into())),
            _ => None,
        };
        // In split clues each player is sent different clues, so the bodies cannot be compared.
        let common = if has_hands { &[] } else { body.bytes() };
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(common);
        let is_first = tracked.checker.event(member, Event { seq, key, digest })?;
        if key.is_some() && (is_first || has_hands) {
            tracked.knowledge.learn(body)?;
        }
        if envelope.kind == Kind::Finished && !tracked.is_over {
            tracked.is_over = true;
            self.connector.metrics.lock().games += 1;
        }
        Ok(index)
    }
}
