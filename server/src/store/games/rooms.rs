//! The row of a room. All that happens in it is in its log.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use hunchless_engine::room::{Event, Room, Setup};
use hunchless_engine::{Millis, RoomCode, Seq};
use hunchless_schema::store::{events, public_rooms, room_members, rooms};
use hunchless_schema::wire::OwnRoom;

use super::events::{Row, StoredEvent};
use super::log_state;
use super::members::{self, Member};
use crate::store::accounts::AccountId;
use crate::store::db::{
    Connection, FORMAT, Store, StoreError, decode, encode, execute, first, load, unreadable,
};
use crate::store::node::NodeId;

/// The most rooms that a player is listed.
const MAX_LISTED: i64 = 50;

pub struct StoredRoom {
    pub setup: Setup,
    /// When anyone was last in it.
    pub seen: Millis,
    pub closed: bool,
    /// The language of a class's generated names.
    pub language: Option<String>,
}

/// A conflict means that the code is taken.
pub(super) fn insert(
    connection: &mut Connection,
    code: RoomCode,
    setup: Setup,
    language: Option<&str>,
    now: Millis,
) -> Result<(), StoreError> {
    let row = (
        rooms::code.eq(code.to_string()),
        rooms::setup.eq(encode(&setup)),
        rooms::seen_at.eq(now.0),
        rooms::language.eq(language),
    );
    execute!(connection, diesel::insert_into(rooms::table).values(row));
    if setup.preset.is_some() {
        let opened = StoredEvent { seq: Seq(1), event: Event::Opened, idempotency_key: None, at: now };
        let entry = Row::new(&code.to_string(), &opened);
        execute!(connection, diesel::insert_into(events::table).values(entry));
    }
    Ok(())
}

impl Store {
    /// Opens a room with its creator seated. A conflict means that the code is taken.
    pub async fn create_room(
        &self,
        code: RoomCode,
        setup: Setup,
        language: Option<&'static str>,
        creator: &Member,
        now: Millis,
    ) -> Result<(), StoreError> {
        let seat = creator.row(code);
        self.write(move |connection| {
            insert(connection, code, setup, language, now)?;
            members::insert(connection, std::slice::from_ref(&seat))
        })
        .await
    }

    pub async fn room(&self, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let query = rooms::table
            .find(code.to_string())
            .filter(rooms::log_state.eq(log_state::WHOLE))
            .select((rooms::setup, rooms::seen_at, rooms::closed, rooms::language));
        let row: Option<(String, i64, i32, Option<String>)> =
            self.read(move |connection| Ok(first!(connection, query))).await?;
        row.map(|(setup, seen, closed, language)| {
            Ok(StoredRoom {
                setup: decode(FORMAT, &setup)?,
                seen: Millis(seen),
                closed: closed != 0,
                language,
            })
        })
        .transpose()
    }

    /// With several nodes, the one that last claimed the room.
    pub async fn room_owner(&self, code: RoomCode) -> Result<Option<NodeId>, StoreError> {
        let query = rooms::table.find(code.to_string()).select(rooms::owner);
        let owner: Option<Option<String>> =
            self.read(move |connection| Ok(first!(connection, query))).await?;
        Ok(owner.flatten().map(NodeId))
    }

    /// The open rooms that have been in use `since`, and that this account opened or is still in. Public rooms are
    /// left out.
    pub async fn own_rooms(&self, account: AccountId, since: Millis) -> Result<Vec<OwnRoom>, StoreError> {
        let creator = i32::from(Room::CREATOR.0);
        let own = diesel::alias!(room_members as own);
        let own_rooms = own
            .filter(own.field(room_members::account).eq(account.0))
            .filter(own.field(room_members::has_left).eq(0).or(own.field(room_members::seat).eq(creator)))
            .select(own.field(room_members::room));
        let query = room_members::table
            .inner_join(rooms::table)
            .filter(room_members::seat.eq(creator).and(room_members::room.eq_any(own_rooms)))
            .filter(
                rooms::log_state
                    .eq(log_state::WHOLE)
                    .and(rooms::closed.eq(0))
                    .and(rooms::seen_at.gt(since.0)),
            )
            .filter(not(exists(public_rooms::table.filter(public_rooms::room.eq(rooms::code)))))
            .order((rooms::seen_at.desc(), rooms::code))
            .limit(MAX_LISTED)
            .select((rooms::code, rooms::setup, rooms::seen_at, room_members::account, room_members::name));
        let parse = move |(code, setup, seen, opener, name): (String, String, i64, Option<i64>, String)| {
            Ok(OwnRoom {
                code: code.try_into().map_err(unreadable)?,
                preset: decode::<Setup>(FORMAT, &setup)?.preset,
                opened: opener == Some(account.0),
                opened_by: name.try_into().map_err(unreadable)?,
                seen_at: Millis(seen),
            })
        };
        self.read_slowly(move |connection| load!(connection, query).into_iter().map(parse).collect()).await
    }

    /// A clock that is behind cannot make the room look older than it is.
    pub async fn note_room_seen(&self, code: RoomCode, now: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            let room = rooms::table.find(code.to_string()).filter(rooms::seen_at.lt(now.0));
            execute!(connection, diesel::update(room).set(rooms::seen_at.eq(now.0)));
            Ok(())
        })
        .await
    }
}
