//! Rebuilding a room from its log.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use hunchless_engine::room::{Attendance, Event, Names, Room, Setup};
use hunchless_engine::{Millis, RoomCode};
use hunchless_schema::wire::{Message, Reason, RefusalCode};

use super::chat::Chat;
use super::schedule::Schedule;
use super::state::{RoomActor, Sightings};
use super::updates::Updates;
use crate::admission::Resource;
use crate::games::actor::{ActorSummary, Audience, Journal, Load, Registry, Scope, Versions};
use crate::games::context::GameContext;
use crate::games::play::PlayActor;
use crate::runtime::Refused;
use crate::store::{StoredEvent, StoredRoom, Unit};

pub fn fold_room(setup: Setup, entries: &[StoredEvent<Event>]) -> Room {
    let mut room = Room::new(setup);
    for entry in entries {
        room.apply(&entry.event, entry.at);
    }
    room
}

impl Load for RoomActor {
    type Id = RoomCode;
    type Record = StoredRoom;
    type Retained = ();
    type Children = &'static Registry<PlayActor>;

    const RESOURCE: Resource = Resource::Room;

    /// A room that is closed, or has been unused for longer than rooms are kept, is not found.
    async fn read(context: &GameContext, code: RoomCode) -> Result<StoredRoom, Refused> {
        let is_kept = |room: &StoredRoom| {
            Duration::from_millis(context.trusted_clock.now().since(room.seen)) < context.settings.retention
        };
        let room =
            context.store.room(code).await?.filter(is_kept).ok_or_else(|| Refused::not_found("room"))?;
        if room.closed {
            let closed = Refused::new(RefusalCode::NotFound, "the operator has closed this room");
            return Err(closed.because(Reason::Closed));
        }
        Ok(room)
    }

    async fn load(
        registry: &'static Registry<Self>,
        code: RoomCode,
        stored: StoredRoom,
        audience: Arc<Audience>,
        _: Arc<()>,
    ) -> Result<Self, Refused> {
        let context = registry.context;
        let guard = context.guard(Unit::Room(code))?;
        // The log goes first: a commit that lands after it was read then fails this actor's next one.
        let entries = context.store.log(&code.to_string()).await?;
        let journal = Journal::new(code.to_string(), guard, Millis::default(), &entries);
        let grace_ms = context.settings.grace.as_millis() as u64;
        // Followers that outlived the last actor may have missed something.
        audience.for_each(Scope::All, |follower| follower.seen = Versions::default());
        let last_start = entries.iter().rfind(|entry| matches!(entry.event, Event::RoundStarted(_)));
        let mut actor = Self {
            context,
            rooms: registry,
            plays: registry.children,
            code,
            room: fold_room(stored.setup, &entries),
            members: Vec::new(),
            names: Names::default(),
            language: stored.language.clone().unwrap_or_default(),
            chat: Chat::default(),
            round_seq: last_start.map(|entry| entry.seq).unwrap_or_default(),
            audience,
            attendance: Attendance::new(grace_ms, Millis::default()),
            pages: BTreeMap::new(),
            progress: BTreeMap::new(),
            reports: BTreeMap::new(),
            sent_rosters: BTreeMap::new(),
            sightings: Sightings::default(),
            updates: Updates::new(),
            schedule: Schedule::new(journal.clock.convert(stored.seen)),
            journal,
        };
        actor.read_people().await?;
        // The plays' logs may move the clock on, and that must not use up anyone's grace.
        actor.send_changed_rosters().await?;
        // `reconcile` sends the rosters again, and so gives each play the latest time that any has seen.
        actor.sent_rosters.clear();

        // After a restart, a reload or a change of node, all who were there have the whole grace from then.
        let emptied = if actor.audience.is_empty() && actor.journal.guard.orphaned().is_none() {
            actor.journal.clock.convert(stored.seen.max(context.started))
        } else {
            actor.now()
        };
        let absent = actor.room.playing().map(|round| round.absent.clone()).unwrap_or_default();
        actor.attendance = Attendance::new(grace_ms, emptied).without(absent);
        actor.pause_for_restart().await?;
        actor.merge_seats().await?;
        actor.reconcile().await?;
        Ok(actor)
    }

    fn gone_message(room: RoomCode) -> Message {
        Message::Dismissed { room, kicked: false, closed: true }
    }

    fn unloaded_summary(code: RoomCode) -> ActorSummary {
        ActorSummary { room: Some(code), ..ActorSummary::default() }
    }
}
