//! What members ask of a room that they are in.

use std::time::Duration;

use hunchless_engine::room::{ChatText, Command, Event, Reaction, Settings};
use hunchless_engine::{Cell, Millis, Seat};
use hunchless_schema::wire::{Message, Order};
use rand::RngExt;

use super::messages::GiveOrder;
use super::state::{PageState, RoomActor};
use crate::admission::check_name;
use crate::games::actor::{Handles, Priority, Scope};
use crate::games::caller::Caller;
use crate::runtime::{Refused, clock, test_hooks};
use crate::store::{ChatEntry, ExtraWrite};

/// The least time between two pointings of one member, and between two reactions.
const GESTURE_MS: u64 = 500;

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
            Order::React { reaction } => return self.react(&caller, by, reaction),
            Order::Oversee => return self.oversee(by, &caller.outbox).await,
            Order::Say { everyone, .. } => Command::Say { everyone },
            Order::ChooseAvatar { avatar } => Command::ChooseAvatar(avatar),
            Order::MoveToTeam { seat, team } => Command::MoveToTeam(seat, team),
            Order::DealTeams { teams } => {
                Command::DealTeams { count: teams, seed: test_hooks::rng().random() }
            }
            Order::StartMatch { ref rounds, handicap } => {
                Command::StartMatch { playlist: rounds.clone(), handicap }
            }
            Order::EndMatch => Command::EndMatch,
            Order::Stand => Command::Stand,
            Order::Leave => Command::Leave,
            Order::GiveUp => Command::GiveUp,
            Order::Rename { seat, ref name } => {
                check_name(&self.context.settings.words, name)?;
                Command::Rename(seat)
            }
            Order::Approve { seat } => Command::Approve(seat),
            Order::Kick { seat } => Command::Kick(seat),
            Order::Mute { seat, muted } => Command::Mute(seat, muted),
            Order::HandOver { seat } => Command::HandOver(seat),
            Order::PassHand { from, to } => Command::PassHand { from, to },
            Order::Configure {
                locked,
                approval,
                chat_off,
                pinned,
                choose_teams,
                race_hints,
                top_five,
                reactions_off,
            } => Command::Configure(Settings {
                locked: locked.unwrap_or(current.locked),
                approval: approval.unwrap_or(current.approval),
                chat_off: chat_off.unwrap_or(current.chat_off),
                pinned: pinned.unwrap_or(current.pinned),
                choose_teams: choose_teams.unwrap_or(current.choose_teams),
                race_hints: race_hints.unwrap_or(current.race_hints),
                top_five: top_five.unwrap_or(current.top_five),
                reactions_off: reactions_off.unwrap_or(current.reactions_off),
            }),
            Order::EndRound => {
                // Closing the plays cannot be undone, so the command is checked first.
                self.room.decide(by, Command::EndRound(Vec::new()), &self.attendance)?;
                Command::EndRound(self.close_plays().await?)
            }
        };
        let is_chat = matches!(command, Command::Say { .. });
        let was_onlooker = self.room.is_onlooker(by);
        let events = self.decide(&caller, by, command)?;
        if events.is_empty() {
            self.journal.guard.confirm().await?;
        }
        // What changes here is dropped with the actor if the commit fails.
        let rows = match (order, events.first()) {
            (Order::Say { text, .. }, Some(&Event::Said { seat, team })) => {
                let said =
                    ChatEntry { number: self.journal.seq().next(), seat, text: self.moderated(text)?, team };
                let row = ExtraWrite::chat(self.code, &said, clock::now());
                self.chat.push(said);
                vec![row]
            }
            (Order::Rename { seat, name }, _) => {
                vec![ExtraWrite::rename(self.code, &self.rename(seat, name))]
            }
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

    /// Refuses a gesture that comes too soon after the member's last of its kind, whose time `last` picks out.
    fn pace(
        &mut self,
        caller: &Caller,
        seat: Seat,
        what: &str,
        last: fn(&mut PageState) -> &mut Millis,
    ) -> Result<(), Refused> {
        let now = self.now();
        let last = last(self.pages.entry(seat).or_default());
        match last.plus(GESTURE_MS).since(now) {
            _ if self.context.settings.is_exempt(caller.address) => {}
            0 => *last = now,
            wait => return Err(Refused::rate_limited(what, Duration::from_millis(wait))),
        }
        Ok(())
    }

    fn point(&mut self, caller: &Caller, seat: Seat, cell: Cell, clue: bool) -> Result<(), Refused> {
        self.room.check_point(seat, cell)?;
        self.pace(caller, seat, "pointings", |page| &mut page.pointed)?;
        self.tell_insiders(
            self.room.private_team(seat),
            &Message::Pointed { room: self.code, seat, cell, clue },
        );
        Ok(())
    }

    fn react(&mut self, caller: &Caller, seat: Seat, reaction: Reaction) -> Result<(), Refused> {
        self.room.check_react(seat)?;
        // Each reaction goes to everyone, so a crowd's would cost the square of its size.
        if self.is_one_of_a_crowd(seat) {
            return Err(Refused::forbidden("in a room this full, only the players and the host can react"));
        }
        self.pace(caller, seat, "reactions", |page| &mut page.reacted)?;
        self.tell_insiders(None, &Message::Reacted { room: self.code, seat, reaction });
        Ok(())
    }

    /// What is stored and sent of a line of chat.
    fn moderated(&self, text: ChatText) -> Result<ChatText, Refused> {
        if !self.room.is_class() {
            return Ok(text);
        }
        self.context.settings.words.mask(&text.to_string()).parse().map_err(Refused::bad_request)
    }
}
