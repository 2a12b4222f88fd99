//! The room actor's state: the engine's room, the people behind its seats, and the plays of its round.
//!
//! The room alone decides who may see or move in its plays. A room waits for its plays, and a play
//! never waits for its room, so the two cannot deadlock.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use hunchless_engine::play::Progress;
use hunchless_engine::room::{Attendance, Command, Event, Refusal, Role, Room, Setup};
use hunchless_engine::{Cell, Millis, PlayId, RoomCode, Seat, Seq};
use hunchless_schema::wire::Message;

use super::reconcile::Schedule;
use super::updates::Updates;
use crate::admission::{RateLimit, Resource};
use crate::app::App;
use crate::games::actor::{ActorState, ActorSummary, Audience, Journal, LogEvent, Scope, Versions};
use crate::games::caller::Caller;
use crate::games::play::Roster;
use crate::ownership::OwnershipGuard;
use crate::runtime::Refused;
use crate::store::{AccountId, ChatEntry, Entry, ExtraWrite, IdempotencyKey, Member, StoredRoom, Unit};

/// The lines of chat that someone who joins is shown.
pub(super) const CHAT_KEPT: usize = 50;
/// In a room with more members or followers than this, what an onlooker does is not worth a visit to everyone.
pub(super) const FEW: usize = 64;

/// What a member's page has said of itself. It is forgotten when they disconnect.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct PageState {
    pub focus: Option<Cell>,
    pub pointed: Millis,
}

pub struct RoomActor {
    pub(super) app: &'static App,
    pub(super) code: RoomCode,
    pub(super) room: Room,
    /// By seat.
    pub(super) members: Vec<Member>,
    pub(super) chat: VecDeque<ChatEntry>,
    pub(super) journal: Journal<Event>,
    pub(super) audience: Arc<Audience>,
    pub(super) attendance: Attendance,
    pub(super) pages: BTreeMap<Seat, PageState>,
    /// How far each play of the latest round had come, at which of its events.
    pub(super) progress: BTreeMap<PlayId, Progress>,
    pub(super) reported: BTreeMap<PlayId, Seq>,
    /// What each of those plays was last told about who is who.
    pub(super) sent_rosters: BTreeMap<PlayId, Roster>,
    pub(super) updates: Updates,
    pub(super) schedule: Schedule,
}

impl LogEvent for Event {
    type Answer = ();

    fn answer(&self) {}
}

/// A room that is neither closed nor left for longer than rooms are kept.
pub(super) async fn open_room(app: &App, code: RoomCode) -> Result<Option<StoredRoom>, Refused> {
    let is_open = |room: &StoredRoom| {
        !room.closed
            && u128::from(app.trusted_clock.now().since(room.seen)) < app.settings.retention.as_millis()
    };
    Ok(app.store.room(code).await?.filter(is_open))
}

fn seat_of(members: &[Member], account: AccountId) -> Option<Seat> {
    members.iter().find(|member| member.account == Some(account)).map(|member| member.seat)
}

/// The seat of someone who may see what goes on inside.
pub(super) fn insider(room: &Room, members: &[Member], account: AccountId) -> Result<Seat, Refused> {
    match seat_of(members, account).map(|seat| (seat, room.role(seat))) {
        Some((seat, role)) if role.is_inside() => Ok(seat),
        Some((_, Role::Kicked)) => Err(Refusal::Kicked.into()),
        _ => Err(Refusal::NotInside.into()),
    }
}

pub(super) fn fold(setup: Setup, entries: &[Entry<Event>]) -> Room {
    let mut room = Room::new(setup);
    entries.iter().for_each(|entry| room.apply(&entry.event, entry.at));
    room
}

impl ActorState for RoomActor {
    type Id = RoomCode;
    type Record = StoredRoom;

    const KIND: &str = "room";
    const RESOURCE: Resource = Resource::Room;

    async fn read(app: &'static App, code: RoomCode) -> Result<StoredRoom, Refused> {
        open_room(app, code).await?.ok_or_else(|| Refused::not_found("room"))
    }

    async fn load(
        app: &'static App,
        code: RoomCode,
        stored: StoredRoom,
        audience: Arc<Audience>,
    ) -> Result<Self, Refused> {
        let guard = OwnershipGuard::on(app, Unit::Room(code))?;
        // The log goes first: a commit that lands after it was read then fails this actor's next one.
        let entries = app.store.log(&code.to_string()).await?;
        let journal = Journal::new(code.to_string(), guard, Millis::default(), &entries);
        let grace_ms = app.settings.grace.as_millis() as u64;
        // Followers that outlived the last actor may have missed something.
        audience.for_each(Scope::All, |follower| follower.seen = Versions::default());
        let mut live = Self {
            app,
            code,
            room: fold(stored.setup, &entries),
            members: Vec::new(),
            chat: VecDeque::new(),
            audience,
            attendance: Attendance::new(grace_ms, Millis::default()),
            pages: BTreeMap::new(),
            progress: BTreeMap::new(),
            reported: BTreeMap::new(),
            sent_rosters: BTreeMap::new(),
            updates: Updates::new(),
            schedule: Schedule::new(journal.clock.convert(stored.seen)),
            journal,
        };
        live.read_people().await?;
        // The plays' logs may move the clock on, and that must not use up anyone's grace.
        live.send_changed_rosters().await?;
        // The review briefs them again, and so gives each the latest time that any has seen.
        live.sent_rosters.clear();

        // A restart is nobody's fault, so everyone has the whole grace from then. Nor is a reload or a change of node.
        let emptied = if live.audience.is_empty() && !live.journal.guard.is_inherited() {
            live.journal.clock.convert(stored.seen.max(app.started))
        } else {
            live.now()
        };
        live.attendance = Attendance::new(grace_ms, emptied);
        live.reconcile().await?;
        Ok(live)
    }

    fn gone_message(room: RoomCode) -> Message {
        Message::Dismissed { room, kicked: false, closed: true }
    }

    fn is_consistent(&self) -> bool {
        self.journal.is_consistent() && !self.schedule.unfinished
    }

    fn guard(&mut self) -> &mut OwnershipGuard {
        &mut self.journal.guard
    }

    fn unloaded_summary(code: RoomCode) -> ActorSummary {
        ActorSummary { room: Some(code), ..ActorSummary::default() }
    }

    fn summary(&self) -> ActorSummary {
        let Setup { game, mode, .. } = self.room.setup();
        ActorSummary { game, mode: Some(mode), ..Self::unloaded_summary(self.code) }
    }
}

impl RoomActor {
    /// Reads what the log leaves out: who has each seat, and what they said.
    pub(super) async fn read_people(&mut self) -> Result<(), Refused> {
        self.members = self.app.store.members(self.code).await?;
        self.members.truncate(self.room.next_seat().0.into());
        self.chat = self.app.store.chat(self.code, self.journal.seq(), CHAT_KEPT).await?.into();
        Ok(())
    }

    pub(super) fn seat_of(&self, account: AccountId) -> Option<Seat> {
        seat_of(&self.members, account)
    }

    pub(super) fn insider(&self, account: AccountId) -> Result<Seat, Refused> {
        insider(&self.room, &self.members, account)
    }

    pub(super) fn now(&self) -> Millis {
        self.journal.clock.now()
    }

    pub(super) fn is_crowded(&self) -> bool {
        self.members.len().max(self.audience.size()) > FEW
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
            self.call_roll();
        }
        let events = self.room.decide(by, command.clone(), &self.attendance)?;
        if !self.app.limits.is_exempt(caller.address) {
            self.room.check_pace(by, &command, self.attendance.now())?;
        }
        if !events.is_empty() {
            self.app.limits.spend(RateLimit::RoomChange, caller.charged_to())?;
        }
        Ok(events)
    }

    /// Makes `events` durable and folds them in. A `reconcile` then tells the followers.
    pub(super) async fn commit(
        &mut self,
        events: Vec<Event>,
        idempotency_key: Option<IdempotencyKey>,
        rows: Vec<ExtraWrite>,
    ) -> Result<(), Refused> {
        if events.is_empty() {
            return Ok(());
        }
        for Entry { event, at, .. } in
            self.journal.commit(&self.app.store, events, (idempotency_key, self.now()), rows).await?
        {
            if let Event::RoundStarted(_) = event {
                self.pages.values_mut().for_each(|page| page.focus = None);
                (self.progress, self.reported, self.sent_rosters) = Default::default();
            }
            self.apply(&event, at);
        }
        Ok(())
    }
}
