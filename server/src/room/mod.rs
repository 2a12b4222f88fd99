//! The room actor's state: its members and rounds, and the play that each round owns.
//!
//! A room waits for its play, and a play never waits for its room, so the two cannot deadlock.

mod door;
mod rounds;

use std::sync::Arc;

pub use door::{create, join};
use hunchless_engine::room::{Event, Room};
use hunchless_engine::{RoomCode, Seat, Seq};
use hunchless_schema::wire::{self, Message, RoomSnapshot};
pub use rounds::{nudge, start_round};

use crate::app::App;
use crate::clock;
use crate::live::{Audience, Follower, Journal, Live, Logged};
use crate::play::Admit;
use crate::refused::Refused;
use crate::socket::encode;
use crate::store::{AccountId, Alongside, Author, Entry, Member};

pub struct LiveRoom {
    app: &'static App,
    code: RoomCode,
    room: Room,
    members: Vec<Member>,
    journal: Journal<Event>,
    /// The event that started the latest round.
    round_started: Seq,
    audience: Arc<Audience>,
}

impl Logged for Event {
    type Answer = ();

    fn answer(&self) {}
}

impl Live for LiveRoom {
    type Id = RoomCode;

    async fn load(app: &'static App, code: RoomCode, audience: Arc<Audience>) -> Result<Self, Refused> {
        let setup = app.store.room(code).await?.ok_or_else(|| Refused::not_found("room"))?;
        // The log goes first: a join that lands in between then fails this actor's next commit.
        let (journal, entries) = Journal::open(&app.store, code.to_string()).await?;
        let members = app.store.members(code).await?;
        let mut live = Self {
            app,
            code,
            room: Room::new(setup),
            members,
            journal,
            round_started: Seq::default(),
            audience,
        };
        live.publish(entries).await?;
        live.review().await?;
        Ok(live)
    }

    fn is_sound(&self) -> bool {
        self.journal.is_sound() && self.audience.told() == self.journal.seq()
    }
}

impl LiveRoom {
    fn seat_of(&self, account: AccountId) -> Option<Seat> {
        self.members.iter().find(|member| member.account == account).map(|member| member.seat)
    }

    async fn commit(
        &mut self,
        event: Event,
        author: Option<Author>,
        rows: Vec<Alongside>,
    ) -> Result<(), Refused> {
        let entries = self.journal.commit(&self.app.store, vec![event], (author, clock::now()), rows).await?;
        self.publish(entries).await
    }

    /// Folds in entries that are durable, and brings the followers up to date, with a new round too.
    async fn publish(&mut self, entries: Vec<Entry<Event>>) -> Result<(), Refused> {
        for entry in entries {
            self.room.apply(&entry.event);
            if let Event::RoundStarted { .. } = entry.event {
                self.round_started = entry.seq;
            }
        }
        let told = self.audience.told();
        if told != self.journal.seq() && !self.audience.is_empty() {
            self.audience.tell(&self.snapshot());
            if told < self.round_started {
                self.admit(self.audience.followers()).await?;
            }
        }
        self.audience.set_told(self.journal.seq());
        Ok(())
    }

    /// Lets `followers` into the latest round, if there has been one.
    async fn admit(&self, followers: Vec<Follower>) -> Result<(), Refused> {
        let Some(round) = self.room.round() else { return Ok(()) };
        let seats = self.members.iter().map(|member| (member.account, member.seat)).collect();
        self.app.plays.ask(self.app, round.play, Admit { seats, followers }).await
    }

    fn snapshot(&self) -> bytestring::ByteString {
        encode(&Message::Room(RoomSnapshot {
            room: self.code,
            room_seq: self.journal.seq(),
            setup: self.room.setup(),
            host: Room::HOST,
            members: self
                .members
                .iter()
                .map(|who| wire::Member { seat: who.seat, name: who.name.clone() })
                .collect(),
            round: self.room.round(),
        }))
    }
}
