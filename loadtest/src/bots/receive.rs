//! Handles each frame that a party receives: answers, snapshots, events and chat.

use hunchless_engine::PlayId;
use hunchless_engine::room::Mode;
use hunchless_schema::wire::RefusalCode;
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use super::codec::{self, Body, Envelope, Kind};
use super::delivery::Event;
use super::party::{Party, Purpose};
use super::reasoning::{Knowledge, MoveKey, SnapshotMoves};
use crate::{Error, Result, unreadable};

impl Party {
    pub(super) fn receive(&mut self, member: usize, frame: &Message) -> Result<()> {
        let Some((envelope, body)) = self.decoder.decode(frame)? else { return Ok(()) };
        match envelope.kind {
            Kind::Other => return Ok(()),
            Kind::Ok | Kind::Refused => return self.receive_answer(member, &envelope),
            Kind::Said => self.receive_line(member, &envelope)?,
            kind => {
                let receive = if kind == Kind::Play { Self::receive_snapshot } else { Self::receive_event };
                let index = receive(self, member, &envelope, body)?;
                for due in self.plays[index].checker.delivered.drain(..) {
                    self.connector.metrics.lock().record_move(due);
                }
            }
        }
        // A peer answers a tap or a line with the broadcast itself, which then carries the command's id.
        let command = envelope.id.and_then(|id| self.pending.get(&id));
        if command.is_some_and(|command| command.member == member) {
            self.receive_answer(member, &envelope)?;
        }
        Ok(())
    }

    fn index_of(&self, play: PlayId) -> Option<usize> {
        self.plays.iter().position(|tracked| tracked.play == play)
    }

    fn receive_answer(&mut self, member: usize, envelope: &Envelope) -> Result<()> {
        let id = envelope.id.unwrap_or_default();
        let Some(pending) = self.pending.get_mut(&id).filter(|pending| pending.member == member) else {
            return Err(Error::Violation(
                "a command was answered twice, or an answer matched no command".into(),
            ));
        };
        self.connector.metrics.lock().answers.record(pending.sent_at);
        let is_mistake = matches!(pending.purpose, Purpose::Move(_, MoveKey::Mistake(_)));
        if is_mistake && envelope.kind != Kind::Refused {
            return Err(Error::Violation("a wrong tap was accepted".into()));
        }
        if is_mistake && envelope.code == Some(RefusalCode::NotForced) {
            self.connector.metrics.lock().mistakes += 1;
        } else if envelope.kind == Kind::Refused {
            let cause = envelope.message.clone().unwrap_or_default();
            pending.send_at =
                Some(Instant::now() + codec::retry_delay(envelope.code, envelope.retry_after_ms, cause)?);
            let mut metrics = self.connector.metrics.lock();
            metrics.put_off += 1;
            metrics.starts_put_off += u64::from(matches!(pending.purpose, Purpose::Start(_)));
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

    fn receive_line(&mut self, member: usize, envelope: &Envelope) -> Result<()> {
        let line = envelope.room_seq.zip(envelope.text.as_deref());
        let (seq, text) = line.ok_or_else(|| unreadable("a line of chat has no room_seq or no text"))?;
        if let Some(due) = self.chat.received(member, seq, text)? {
            self.connector.metrics.lock().chat.record(due);
        }
        Ok(())
    }

    /// Learns what a snapshot shows, unless it is a copy of the play's latest. Returns the index of the play,
    /// and the moves that the snapshot includes.
    fn read_snapshot(&mut self, play: PlayId, digest: u64, body: Body<'_>) -> Result<(usize, SnapshotMoves)> {
        let index = self.index_of(play);
        if let Some(index) = index
            && let Some((_, shown)) = self.plays[index].snapshot.take_if(|(latest, _)| *latest == digest)
        {
            return Ok((index, shown));
        }
        let (knowledge, mut shown) = Knowledge::from_snapshot(self.spec.format.game(), body)?;
        let Some(index) = index else { return Ok((self.track_play(play, knowledge), shown)) };
        let tracked = &mut self.plays[index];
        tracked.knowledge.pool(knowledge, &shown);
        shown.keys.extend(tracked.mistakes.iter().take(shown.mistakes));
        Ok((index, shown))
    }

    /// Returns the index of the snapshot's play.
    fn receive_snapshot(&mut self, member: usize, envelope: &Envelope, body: Body<'_>) -> Result<usize> {
        let (play, seq) = envelope.play_and_seq()?;
        if self.following[member].replace(play) != Some(play) {
            self.plays.retain(|tracked| self.following.contains(&Some(tracked.play)));
        }
        let (index, shown) = self.read_snapshot(play, envelope.digest, body)?;
        let tracked = &mut self.plays[index];
        if self.spec.is_race() && !tracked.team.contains(&member) {
            tracked.team.push(member);
            tracked.checker.add_viewer();
            self.awaited = self.awaited.saturating_sub(1);
        }
        tracked.is_over |= shown.is_over;
        tracked.checker.snapshot(member, seq, &shown.keys)?;
        tracked.snapshot = Some((envelope.digest, shown));
        Ok(index)
    }

    /// Returns the index of the event's play.
    fn receive_event(&mut self, member: usize, envelope: &Envelope, body: Body<'_>) -> Result<usize> {
        let (play, seq) = envelope.play_and_seq()?;
        let index = self
            .index_of(play)
            .ok_or_else(|| Error::Violation("an event came before its play's snapshot".into()))?;
        let tracked = &mut self.plays[index];
        let has_hands = self.spec.format.mode() == Some(Mode::Split);
        let key = match envelope.kind {
            Kind::Revealed => envelope.cell.map(MoveKey::Cell),
            Kind::Guessed => envelope.country.map(MoveKey::Country),
            Kind::Mistake => {
                let made = envelope.cell.map(MoveKey::Mistake).filter(|key| tracked.mistakes.contains(key));
                Some(made.ok_or_else(|| Error::Violation("a forced tap counted as a mistake".into()))?)
            }
            _ => None,
        };
        // In split clues each player is sent different clues, so the bodies cannot be compared.
        let digest = if has_hands { 0 } else { envelope.digest };
        let is_first = tracked.checker.event(member, Event { seq, key, digest })?;
        if key.is_some() && envelope.kind != Kind::Mistake && (is_first || has_hands) {
            tracked.knowledge.learn(body)?;
        }
        if envelope.kind == Kind::Finished && !tracked.is_over {
            tracked.is_over = true;
            self.connector.metrics.lock().games += 1;
        }
        Ok(index)
    }
}
