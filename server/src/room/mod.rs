//! The room actor's state: the engine's room, the people behind its seats, and the plays of its round.
//!
//! The room alone decides who may see or move in its plays. A room waits for its plays, and a play
//! never waits for its room, so the two cannot deadlock.

mod door;
mod news;
mod orders;
mod plays;
mod rereading;
mod rounds;
mod upkeep;
mod view;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

pub use door::{Entrance, Refollow, create, join, parse_code};
use hunchless_engine::play::Progress;
use hunchless_engine::room::{Attendance, Command, Event, Refusal, Role, Room, Setup};
use hunchless_engine::{Cell, Millis, PlayId, RoomCode, Seat, Seq};
use hunchless_schema::wire::Message;
use news::News;
pub use orders::order;
pub use plays::{Brief, Watch, check_replay, report};
pub use rereading::Reread;
pub use rounds::start_round;
pub use upkeep::nudge;

use crate::app::App;
use crate::capacity::Holding;
use crate::cluster::Grip;
use crate::limits::Action;
use crate::live::{Audience, Journal, Live, Logged, Scope, Summary, Versions};
use crate::play::Roster;
use crate::refused::Refused;
use crate::socket::Caller;
use crate::store::{AccountId, Alongside, Author, Entry, Member, Said, StoredRoom, Unit};

/// The lines of chat that someone who joins is shown.
const CHAT_KEPT: usize = 50;
/// In a room with more members or followers than this, what an onlooker does is not worth a visit to everyone.
const FEW: usize = 64;

/// What a member's page has said of itself. It is forgotten when they disconnect.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Glance {
    focus: Option<Cell>,
    pointed: Millis,
}

pub struct LiveRoom {
    app: &'static App,
    code: RoomCode,
    room: Room,
    /// By seat.
    members: Vec<Member>,
    chat: VecDeque<Said>,
    journal: Journal<Event>,
    audience: Arc<Audience>,
    attendance: Attendance,
    glances: BTreeMap<Seat, Glance>,
    /// How far each play of the latest round had come, at which of its events.
    progress: BTreeMap<PlayId, Progress>,
    reported: BTreeMap<PlayId, Seq>,
    /// What each of those plays was last told about who is who.
    briefed: BTreeMap<PlayId, Roster>,
    news: News,
    upkeep: upkeep::Upkeep,
}

impl Logged for Event {
    type Answer = ();

    fn answer(&self) {}
}

/// A room that is neither closed nor left for longer than rooms are kept.
async fn open_room(app: &App, code: RoomCode) -> Result<Option<StoredRoom>, Refused> {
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
fn insider(room: &Room, members: &[Member], account: AccountId) -> Result<Seat, Refused> {
    match seat_of(members, account).map(|seat| (seat, room.role(seat))) {
        Some((seat, role)) if role.is_inside() => Ok(seat),
        Some((_, Role::Kicked)) => Err(Refusal::Kicked.into()),
        _ => Err(Refusal::NotInside.into()),
    }
}

fn fold(setup: Setup, entries: &[Entry<Event>]) -> Room {
    let mut room = Room::new(setup);
    entries.iter().for_each(|entry| room.apply(&entry.event, entry.at));
    room
}

impl Live for LiveRoom {
    type Id = RoomCode;
    type Record = StoredRoom;

    const KIND: &str = "room";
    const HOLDING: Holding = Holding::Room;

    async fn read(app: &'static App, code: RoomCode) -> Result<StoredRoom, Refused> {
        open_room(app, code).await?.ok_or_else(|| Refused::not_found("room"))
    }

    async fn load(
        app: &'static App,
        code: RoomCode,
        stored: StoredRoom,
        audience: Arc<Audience>,
    ) -> Result<Self, Refused> {
        let grip = Grip::on(app, Unit::Room(code))?;
        // The log goes first: a commit that lands after it was read then fails this actor's next one.
        let entries = app.store.log(&code.to_string()).await?;
        let journal = Journal::new(code.to_string(), grip, Millis::default(), &entries);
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
            glances: BTreeMap::new(),
            progress: BTreeMap::new(),
            reported: BTreeMap::new(),
            briefed: BTreeMap::new(),
            news: News::new(),
            upkeep: upkeep::Upkeep::new(journal.clock.convert(stored.seen)),
            journal,
        };
        live.read_people().await?;
        // The plays' logs may move the clock on, and that must not use up anyone's grace.
        live.brief_plays().await?;
        // The review briefs them again, and so gives each the latest time that any has seen.
        live.briefed.clear();

        // A restart is nobody's fault, so everyone has the whole grace from then. Nor is a reload or a change of node.
        let emptied = if live.audience.is_empty() && !live.journal.grip.is_inherited() {
            live.journal.clock.convert(stored.seen.max(app.started))
        } else {
            live.now()
        };
        live.attendance = Attendance::new(grace_ms, emptied);
        live.review().await?;
        Ok(live)
    }

    fn farewell(room: RoomCode) -> Message {
        Message::Dismissed { room, kicked: false, closed: true }
    }

    fn is_sound(&self) -> bool {
        self.journal.is_sound() && !self.upkeep.unfinished
    }

    fn grip(&mut self) -> &mut Grip {
        &mut self.journal.grip
    }

    fn outline(code: RoomCode) -> Summary {
        Summary { room: Some(code), ..Summary::default() }
    }

    fn summary(&self) -> Summary {
        let Setup { game, mode, .. } = self.room.setup();
        Summary { game, mode: Some(mode), ..Self::outline(self.code) }
    }
}

impl LiveRoom {
    /// Reads what the log leaves out: who has each seat, and what they said.
    async fn read_people(&mut self) -> Result<(), Refused> {
        self.members = self.app.store.members(self.code).await?;
        self.members.truncate(self.room.next_seat().0.into());
        self.chat = self.app.store.chat(self.code, self.journal.seq(), CHAT_KEPT).await?.into();
        Ok(())
    }

    fn seat_of(&self, account: AccountId) -> Option<Seat> {
        seat_of(&self.members, account)
    }

    fn insider(&self, account: AccountId) -> Result<Seat, Refused> {
        insider(&self.room, &self.members, account)
    }

    fn now(&self) -> Millis {
        self.journal.clock.now()
    }

    fn is_crowded(&self) -> bool {
        self.members.len().max(self.audience.size()) > FEW
    }

    fn is_one_of_a_crowd(&self, seat: Seat) -> bool {
        self.is_crowded() && self.room.is_onlooker(seat)
    }

    fn decide(&mut self, caller: &Caller, by: Seat, command: Command) -> Result<Vec<Event>, Refused> {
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
            self.app.limits.spend(Action::RoomChange, caller.sponsor())?;
        }
        Ok(events)
    }

    /// Makes `events` durable and folds them in. A `review` then tells the followers.
    async fn commit(
        &mut self,
        events: Vec<Event>,
        author: Option<Author>,
        rows: Vec<Alongside>,
    ) -> Result<(), Refused> {
        if events.is_empty() {
            return Ok(());
        }
        for Entry { event, at, .. } in
            self.journal.commit(&self.app.store, events, (author, self.now()), rows).await?
        {
            if let Event::RoundStarted(_) = event {
                self.glances.values_mut().for_each(|glance| glance.focus = None);
                (self.progress, self.reported, self.briefed) = Default::default();
            }
            self.apply(&event, at);
        }
        Ok(())
    }
}
