//! A loaded room's state, and committing to its log.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use hunchless_engine::play::Progress;
use hunchless_engine::room::{Attendance, Command, Event, Names, Refusal, Role, Room, Setup};
use hunchless_engine::{Cell, Millis, PlayId, RoomCode, Seat, Seq};
use hunchless_schema::wire::CommandId;

use super::chat::Chat;
use super::schedule::Schedule;
use super::updates::{CROWD, Updates};
use crate::admission::RateLimit;
use crate::games::actor::{ActorState, ActorSummary, Audience, Journal, LogEvent, Registry, Scope};
use crate::games::caller::Caller;
use crate::games::context::GameContext;
use crate::games::play::{PlayActor, Roster};
use crate::ownership::OwnershipGuard;
use crate::runtime::Refused;
use crate::store::{AccountId, ExtraWrite, IdempotencyKey, Member, StoredEvent};

/// What a member's page has said of itself. It is forgotten when they disconnect.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PageState {
    pub focus: Option<Cell>,
    pub pointed: Millis,
    pub reacted: Millis,
}

/// What came with a play's last report of its progress.
pub(super) struct Report {
    pub seq: Seq,
    pub advanced_at: Millis,
}

/// Who has been shown the latest round's board, if it is a stored one. An actor that is reloaded asks the store again.
#[derive(Default)]
pub(super) struct Sightings {
    /// Those whose sighting is stored.
    pub noted: BTreeSet<Seat>,
    /// The players among them who had seen the board before.
    pub earlier: BTreeSet<Seat>,
}

pub struct RoomActor {
    pub(super) context: &'static GameContext,
    /// Its own registry, through which its timer and its plays reach it.
    pub(super) rooms: &'static Registry<Self>,
    pub(super) plays: &'static Registry<PlayActor>,
    pub(super) code: RoomCode,
    pub(super) room: Room,
    /// By seat.
    pub(super) members: Vec<Member>,
    pub(super) names: Names,
    /// The language of a class's generated names.
    pub(super) language: String,
    pub(super) chat: Chat,
    /// The `seq` at which the latest round started.
    pub(super) round_seq: Seq,
    pub(super) journal: Journal<Event>,
    pub(super) audience: Arc<Audience>,
    pub(super) attendance: Attendance,
    pub(super) pages: BTreeMap<Seat, PageState>,
    /// The last reported progress of each play of the latest round.
    pub(super) progress: BTreeMap<PlayId, Progress>,
    pub(super) reports: BTreeMap<PlayId, Report>,
    /// The roster that each of those plays was last sent.
    pub(super) sent_rosters: BTreeMap<PlayId, Roster>,
    pub(super) sightings: Sightings,
    pub(super) updates: Updates,
    pub(super) schedule: Schedule,
}

impl LogEvent for Event {
    type Answer = ();

    fn answer(&self) {}
}

impl ActorState for RoomActor {
    const KIND: &str = "room";

    fn is_consistent(&self) -> bool {
        self.journal.is_consistent() && !self.schedule.unfinished
    }

    fn guard(&mut self) -> &mut OwnershipGuard {
        &mut self.journal.guard
    }

    fn summary(&self) -> ActorSummary {
        let Setup { game, mode, .. } = self.room.setup();
        ActorSummary { room: Some(self.code), play: None, game, mode: Some(mode), has_ended: false }
    }
}

impl RoomActor {
    pub(super) fn seat_of(&self, account: AccountId) -> Option<Seat> {
        Member::seat_of(&self.members, account)
    }

    pub(super) fn account_at(&self, seat: Seat) -> Option<AccountId> {
        self.members.get(usize::from(seat.0))?.account
    }

    /// The seat of someone who may see the game and the chat.
    pub(super) fn insider(&self, account: AccountId) -> Result<Seat, Refused> {
        let seat = self.seat_of(account).ok_or(Refusal::NotInside)?;
        self.room.check_inside(seat)?;
        Ok(seat)
    }

    /// A stranger gets the seat that they would have.
    pub(super) fn idempotency_key(&self, caller: &Caller, command: CommandId) -> IdempotencyKey {
        IdempotencyKey { seat: self.seat_of(caller.account).unwrap_or(self.room.next_seat()), command }
    }

    pub(super) fn now(&self) -> Millis {
        self.journal.clock.now()
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.members.len().max(self.audience.size()) > CROWD
    }

    pub(super) fn is_one_of_a_crowd(&self, seat: Seat) -> bool {
        self.is_crowded() && self.room.is_onlooker(seat)
    }

    pub(super) fn decide(
        &mut self,
        caller: &Caller,
        by: Seat,
        command: Command,
    ) -> Result<Vec<Event>, Refused> {
        if self.is_one_of_a_crowd(by) {
            self.attendance.advance(self.now());
        } else {
            self.update_attendance();
        }
        let events = self.room.decide(by, command.clone(), &self.attendance)?;
        if !self.context.settings.is_exempt(caller.address) {
            self.room.check_rate_limit(by, &command, self.attendance.now())?;
        }
        if !events.is_empty() {
            self.context.admission.rate_limits.spend(RateLimit::RoomChange, caller.charged_to())?;
        }
        Ok(events)
    }

    /// Makes `events` durable and folds them in. A `reconcile` then tells the followers.
    pub(super) async fn commit(
        &mut self,
        events: Vec<Event>,
        idempotency_key: Option<IdempotencyKey>,
        mut rows: Vec<ExtraWrite>,
    ) -> Result<(), Refused> {
        if events.is_empty() {
            return Ok(());
        }
        rows.extend(self.kept_streaks(&events));
        rows.extend(self.public_runs(&events));
        rows.extend(events.iter().filter_map(|event| self.leaving(event)));
        let entries = self.journal.stage(events, idempotency_key, self.now());
        self.journal.commit(self.context.event_writer, &entries, rows).await?;
        for StoredEvent { seq, event, at, .. } in entries {
            if let Event::RoundStarted(_) = event {
                self.forget_round();
                self.round_seq = seq;
            }
            self.apply(&event, at);
        }
        Ok(())
    }

    /// The row for an event by which a member leaves or comes back.
    fn leaving(&self, event: &Event) -> Option<ExtraWrite> {
        let &Event::RoleChanged { seat, role } = event else { return None };
        let is_out = |role| matches!(role, Role::Left | Role::Kicked);
        (is_out(self.room.member(seat)?.role) != is_out(role))
            .then(|| ExtraWrite::left(self.code, seat, is_out(role)))
    }

    fn forget_round(&mut self) {
        self.pages.values_mut().for_each(|page| page.focus = None);
        self.progress.clear();
        self.reports.clear();
        self.sent_rosters.clear();
        self.sightings = Sightings::default();
        if self.chat.forget_teams() {
            self.audience.for_each(Scope::All, |follower| follower.stale_chat = true);
        }
    }
}
