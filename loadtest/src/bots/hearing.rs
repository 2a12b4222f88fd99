//! What a party makes of each frame.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use hunchless_engine::{PlayId, Seq};
use tokio::time::Instant;
use tokio_tungstenite::tungstenite::Message;

use super::dialect::{self, Body, Head, Kind};
use super::ledger::Event;
use super::party::Purpose;
use super::reasoning::{Knowledge, Subject};
use super::{Format, Party};
use crate::{Error, Result, unreadable};

impl Party {
    pub(super) fn hear(&mut self, member: usize, frame: &Message) -> Result<()> {
        let Some((head, body)) = dialect::open(frame)? else { return Ok(()) };
        let place = || head.play.zip(head.seq).ok_or_else(|| unreadable("an event has no play or no seq"));
        let table = match head.kind {
            Kind::Other => return Ok(()),
            Kind::Ok | Kind::Refused => return self.hear_answer(member, &head),
            Kind::Play => self.hear_snapshot(member, place()?, body)?,
            _ => self.hear_event(member, place()?, &head, body)?,
        };
        for due in self.tables[table].ledger.delivered.drain(..) {
            self.venue.tally.lock().note_move(due);
        }
        let is_own = |id: &str| self.asked.get(&id.parse().ok()?).map(|asked| asked.member == member);
        if head.id.and_then(is_own) == Some(true) { self.hear_answer(member, &head) } else { Ok(()) }
    }

    fn table_of(&self, play: PlayId) -> Option<usize> {
        self.tables.iter().position(|table| table.play == play)
    }

    fn hear_answer(&mut self, member: usize, head: &Head<'_>) -> Result<()> {
        let id = head.id.and_then(|id| id.parse().ok()).unwrap_or_default();
        let Some(asked) = self.asked.get_mut(&id).filter(|asked| asked.member == member) else {
            return Err(Error::Broken("an answer came twice, or to no command".into()));
        };
        if head.kind == Kind::Refused {
            let cause = head.message.clone().unwrap_or_default();
            asked.send_at =
                Some(Instant::now() + dialect::wait_after(head.code, head.retry_after_ms, cause)?);
            self.venue.tally.lock().put_off += 1;
            return Ok(());
        }
        match asked.purpose {
            Purpose::Move(play, subject) => {
                let tables = self.tables.iter_mut().filter(|table| table.play == play);
                tables.for_each(|table| table.ledger.acknowledged(subject));
            }
            Purpose::Start(since) => self.venue.tally.lock().starts.note(since),
            Purpose::Other => {}
        }
        self.asked.remove(&id);
        Ok(())
    }

    fn hear_snapshot(&mut self, member: usize, (play, seq): (PlayId, Seq), body: Body<'_>) -> Result<usize> {
        if self.following[member].replace(play) != Some(play) {
            self.tables.retain(|table| self.following.contains(&Some(table.play)));
        }
        let (knowledge, shown) = Knowledge::from_snapshot(self.lineup.format.game(), body)?;
        let place = match self.table_of(play) {
            Some(place) => {
                self.tables[place].knowledge.pool(knowledge, &shown);
                place
            }
            None => self.lay_table(play, knowledge, member),
        };
        let table = &mut self.tables[place];
        table.is_over |= shown.is_over;
        table.ledger.snapshot(member, seq, &shown.subjects).map(|()| place)
    }

    fn hear_event(
        &mut self,
        member: usize,
        (play, seq): (PlayId, Seq),
        head: &Head<'_>,
        body: Body<'_>,
    ) -> Result<usize> {
        let place =
            self.table_of(play).ok_or_else(|| Error::Broken("an event came before its play".into()))?;
        let (table, has_hands) = (&mut self.tables[place], self.lineup.format == Format::Split);
        let subject = match head.kind {
            Kind::Revealed => head.cell.map(Subject::Cell),
            Kind::Guessed => head.country.map(Subject::Country),
            Kind::Mistake => return Err(Error::Broken("a forced tap counted as a mistake".into())),
            _ => None,
        };
        // Where each player holds their own clues, no two are told quite the same.
        let common = if has_hands { &[] } else { body.bytes() };
        let digest = BuildHasherDefault::<DefaultHasher>::default().hash_one(common);
        let is_first = table.ledger.event(member, Event { seq, subject, digest })?;
        if subject.is_some() && (is_first || has_hands) {
            table.knowledge.learn(body)?;
        }
        if head.kind == Kind::Finished && !std::mem::replace(&mut table.is_over, true) {
            self.venue.tally.lock().games += 1;
        }
        Ok(place)
    }
}
