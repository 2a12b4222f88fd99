//! What members ask of a room that they are in.

use std::time::Duration;

use hunchless_engine::room::{Command, Settings};
use hunchless_engine::{Cell, Seat};
use hunchless_schema::wire::{Message, Order};

use super::messages::GiveOrder;
use super::state::{CHAT_KEPT, RoomActor};
use crate::games::actor::{Handles, Priority, Scope};
use crate::games::caller::Caller;
use crate::runtime::{Refused, clock};
use crate::store::{ChatEntry, ExtraWrite};

/// The least time between two pointings of one member.
const POINTING_MS: u64 = 500;

impl Handles<GiveOrder> for RoomActor {
    type Reply = ();

    fn priority(message: &GiveOrder) -> Priority {
        Priority::Of(message.caller.account)
    }

    async fn handle(&mut self, GiveOrder { caller, id, order }: GiveOrder) -> Result<(), Refused> {
        let idempotency_key = self.idempotency_key(&caller, id);
        if self.journal.answered(&idempotency_key).is_some() {
            return Ok(());
        }
        let by = idempotency_key.seat;
        let current = self.room.settings();
        let command = match order {
            Order::Focus { cell, hidden } => return self.focus(&caller, cell, hidden),
            Order::Point { cell, clue } => return self.point(&caller, by, cell, clue),
            Order::Say { .. } => Command::Say,
            Order::Stand => Command::Stand,
            Order::Leave => Command::Leave,
            Order::GiveUp => Command::GiveUp,
            Order::Rename { seat, .. } => Command::Rename(seat),
            Order::Approve { seat } => Command::Approve(seat),
            Order::Kick { seat } => Command::Kick(seat),
            Order::Mute { seat, muted } => Command::Mute(seat, muted),
            Order::HandOver { seat } => Command::HandOver(seat),
            Order::PassHand { from, to } => Command::PassHand { from, to },
            Order::Configure { locked, approval, chat_off, pinned } => Command::Configure(Settings {
                locked: locked.unwrap_or(current.locked),
                approval: approval.unwrap_or(current.approval),
                chat_off: chat_off.unwrap_or(current.chat_off),
                pinned: pinned.unwrap_or(current.pinned),
            }),
            Order::EndRound => {
                // Closing the plays cannot be undone, so the command is checked first.
                self.room.decide(by, Command::EndRound(Vec::new()), &self.attendance)?;
                Command::EndRound(self.close_plays().await?)
            }
        };
        let is_chat = command == Command::Say;
        let was_onlooker = self.room.is_onlooker(by);
        let events = self.decide(&caller, by, command)?;
        if events.is_empty() {
            self.journal.guard.confirm().await?;
        }
        // What changes here is dropped with the actor if the commit fails.
        let rows = match order {
            Order::Say { text } => {
                let said = ChatEntry { number: self.journal.seq().next(), seat: by, text };
                let row = ExtraWrite::chat(self.code, &said, clock::now());
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT - 1));
                self.chat.push_back(said);
                vec![row]
            }
            Order::Rename { seat, name } => vec![ExtraWrite::rename(self.code, &self.rename(seat, name))],
            _ => Vec::new(),
        };
        self.commit(events, Some(idempotency_key), rows).await?;
        if is_chat || !was_onlooker { self.reconcile().await } else { self.reconcile_seat(by).await }
    }
}

impl RoomActor {
    fn focus(&mut self, caller: &Caller, focus: Option<Cell>, hidden: bool) -> Result<(), Refused> {
        let seat = self.insider(caller.account)?;
        let focus = self.room.shown_focus(seat, focus)?;
        self.pages.entry(seat).or_default().focus = focus;
        self.audience.for_each(Scope::Seat(seat), |follower| {
            if follower.outbox == caller.outbox {
                follower.hidden = hidden;
            }
        });
        self.pulse_soon();
        Ok(())
    }

    fn point(&mut self, caller: &Caller, seat: Seat, cell: Cell, clue: bool) -> Result<(), Refused> {
        self.room.check_point(seat, cell)?;
        let now = self.now();
        let page = self.pages.entry(seat).or_default();
        match page.pointed.plus(POINTING_MS).since(now) {
            _ if self.context.settings.is_exempt(caller.address) => {}
            0 => page.pointed = now,
            wait => return Err(Refused::rate_limited("pointings", Duration::from_millis(wait))),
        }
        self.tell_insiders(&Message::Pointed { room: self.code, seat, cell, clue });
        Ok(())
    }
}
