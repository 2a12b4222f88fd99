//! What members ask of a room that they are in.

use std::time::Duration;

use hunchless_engine::room::{Command, Refusal, Settings};
use hunchless_engine::{Cell, Seat};
use hunchless_schema::wire::{CommandId, Message, Order};

use super::join::ask_by_code;
use super::state::{CHAT_KEPT, RoomActor};
use crate::app::App;
use crate::games::actor::{Handles, Priority, Scope};
use crate::games::caller::Caller;
use crate::runtime::{Refused, clock};
use crate::store::{ChatEntry, Member};

/// The least time between two pointings of one member.
const POINTING_MS: u64 = 500;

pub async fn order(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    typed: &str,
    order: Order,
) -> Result<(), Refused> {
    ask_by_code(app, caller, typed, GiveOrder { caller: caller.clone(), id: id.clone(), order })
        .await
        .map(drop)
}

struct GiveOrder {
    caller: Caller,
    id: CommandId,
    order: Order,
}

impl Handles<GiveOrder> for RoomActor {
    type Reply = ();

    fn priority(ordered: &GiveOrder) -> Priority {
        Priority::Of(ordered.caller.account)
    }

    async fn handle(&mut self, GiveOrder { caller, id, order }: GiveOrder) -> Result<(), Refused> {
        let idempotency_key = self.idempotency_key(&caller, id);
        if self.journal.answered(&idempotency_key).is_some() {
            return Ok(());
        }
        let (by, now) = (idempotency_key.seat, self.room.settings());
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
                locked: locked.unwrap_or(now.locked),
                approval: approval.unwrap_or(now.approval),
                chat_off: chat_off.unwrap_or(now.chat_off),
                pinned: pinned.unwrap_or(now.pinned),
            }),
            Order::EndRound => {
                // Closing the plays cannot be undone, so the room has its say first.
                self.room.decide(by, Command::EndRound(Vec::new()), &self.attendance)?;
                Command::EndRound(self.close_plays().await?)
            }
        };
        let is_chat = command == Command::Say;
        let was_onlooker = self.room.is_onlooker(by);
        let events = self.decide(&caller, by, command)?;
        if events.is_empty() {
            self.journal.guard.confirm(self.app).await?;
        }
        // What changes here is dropped with the actor if the commit fails.
        let rows = match order {
            Order::Say { text } => {
                let said = ChatEntry { number: self.journal.seq().next(), seat: by, text };
                let row = said.in_room(self.code, clock::now());
                self.chat.drain(..self.chat.len().saturating_sub(CHAT_KEPT - 1));
                self.chat.push_back(said);
                vec![row]
            }
            Order::Rename { seat, name } => {
                let member: &mut Member = &mut self.members[usize::from(seat.0)];
                member.name = name;
                vec![member.renamed(self.code)]
            }
            _ => Vec::new(),
        };
        self.commit(events, Some(idempotency_key), rows).await?;
        if is_chat || !was_onlooker { self.reconcile().await } else { self.reconcile_seat(by).await }
    }
}

impl RoomActor {
    /// Refuses a square unless it is on a board that everyone shares. In a race it would tell rivals something.
    fn check_shared(&self, cell: Cell) -> Result<(), Refused> {
        let shared = self.room.round().filter(|round| round.plan.plays.shared().is_some());
        let grid = shared
            .ok_or_else(|| Refused::forbidden("there is no shared board to show that on"))?
            .plan
            .size
            .grid();
        if grid.all().contains(cell) {
            Ok(())
        } else {
            Err(hunchless_engine::play::Refusal::OffBoard(cell).into())
        }
    }

    fn focus(&mut self, caller: &Caller, focus: Option<Cell>, hidden: bool) -> Result<(), Refused> {
        let seat = self.insider(caller.account)?;
        focus.map_or(Ok(()), |cell| self.check_shared(cell))?;
        let focus = focus.filter(|_| self.room.movers().any(|mover| mover == seat));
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
        self.room.check_voice(seat)?;
        self.check_shared(cell)?;
        if seat != self.room.host() && self.room.movers().all(|mover| mover != seat) {
            return Err(Refusal::NotPlaying.into());
        }
        let now = self.now();
        let page = self.pages.entry(seat).or_default();
        match page.pointed.plus(POINTING_MS).since(now) {
            _ if self.app.limits.is_exempt(caller.address) => {}
            0 => page.pointed = now,
            wait => return Err(Refused::rate_limited("pointings", Duration::from_millis(wait))),
        }
        self.tell_insiders(&Message::Pointed { room: self.code, seat, cell, clue });
        Ok(())
    }
}
