//! Handles what a party receives: it enters answers and pushes in the ledger, and notes the party's progress.

use std::time::Duration;

use hunchless_engine::PlayId;
use hunchless_schema::wire::{Command, Message, Order, RefusalCode, Start};
use tokio::time::Instant;

use super::client::Received;
use super::party::{Party, Pending, play_of};
use super::record::record;
use crate::chaos::ledger::{Detail, Fact};
use crate::{Result, unreadable};

impl Party<'_> {
    pub(super) fn receive(&mut self, Received { member, text, message }: Received) -> Result<()> {
        let message = message.map_err(|cause| unreadable(format!("{cause} in {text}")))?;
        record(&mut self.context.ledger.lock(), &message);
        match &message {
            Message::Ok { id, accepted } => self.acknowledge(id.as_str(), accepted.play, false),
            Message::Refused { id: Some(id), refusal } if refusal.code == RefusalCode::NotForced => {
                self.acknowledge(id, None, true);
            }
            Message::Refused { id, .. } => {
                self.context.log.write("bots", format!("{:?} got {text}", self.format));
                if let Some((id, _)) = id.as_ref().and_then(|id| self.pending.remove_entry(id)) {
                    self.context.ledger.lock().refuse(id, text.to_string());
                }
            }
            Message::Room(room) => {
                if let Some(left) = room.round.as_ref().and_then(|round| round.starts_in_ms) {
                    self.progress.lock().note_countdown(Instant::now() + Duration::from_millis(left));
                }
            }
            _ => {}
        }
        let member = &mut self.members[member];
        if member.has_missed_before(&message) {
            self.context.ledger.lock().skipped.push(format!("a member who saw {member} was sent {text}"));
        }
        member.see(message, text);
        Ok(())
    }

    /// Takes the answer to a command that must have been stored. A solo start's names the `started` play.
    fn acknowledge(&mut self, id: &str, started: Option<PlayId>, is_mistake: bool) {
        let Some(Pending { member, command, sent, is_wrong }) = self.pending.remove(id) else { return };
        if is_mistake != is_wrong {
            let verdict =
                if is_mistake { "was forced, but counted as a mistake" } else { "was wrong, but accepted" };
            self.context.ledger.lock().note_misjudged(format!("{id}, {command:?}, {verdict}"));
            // The server has another board than this member sees, who would only make the same move again.
            self.members[member].view = None;
        }
        if play_of(&command).is_some() {
            let mut progress = self.progress.lock();
            progress.advance(Instant::now(), self.context.is_paused());
            progress.note_move(sent);
        }
        let (log, fact) = match command {
            Command::Tap { play, cell, .. } if is_mistake => (play, Fact::Mistake { cell }),
            Command::Tap { play, cell, .. } => (play, Fact::Revealed { cell }),
            Command::Guess { play, country } => {
                (play, Fact::Guessed { country: country.try_into().expect("the bots guess by code") })
            }
            Command::Room { room, order: Order::Say { text, .. } } => {
                (room, Fact::Said { text: text.into() })
            }
            Command::Start(Start { room, .. }) => {
                self.rounds_left -= 1;
                (room.or(started.map(String::from)).unwrap_or_default(), Fact::Started { command: id.into() })
            }
            _ => return,
        };
        self.context.ledger.lock().acknowledge(log, fact, [Detail::Command(id.into())]);
    }
}
