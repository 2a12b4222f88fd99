//! The row of a room. All that happens in it is in its log.

use diesel::prelude::*;
use hunchless_engine::room::Setup;
use hunchless_engine::{Millis, RoomCode};
use hunchless_schema::store::rooms;

use super::log_state;
use super::members::{self, Member};
use crate::store::db::{FORMAT, Store, StoreError, decode, encode, execute, first};

pub struct StoredRoom {
    pub setup: Setup,
    /// When anyone was last in it.
    pub seen: Millis,
    pub closed: bool,
}

impl Store {
    /// Opens a room with its creator seated. A conflict means that the code is taken.
    pub async fn create_room(
        &self,
        code: RoomCode,
        setup: Setup,
        creator: &Member,
        now: Millis,
    ) -> Result<(), StoreError> {
        let row =
            (rooms::code.eq(code.to_string()), rooms::setup.eq(encode(&setup)), rooms::seen_at.eq(now.0));
        let seat = creator.row(code);
        self.write(move |connection| {
            execute!(connection, diesel::insert_into(rooms::table).values(&row));
            members::insert(connection, std::slice::from_ref(&seat))
        })
        .await
    }

    pub async fn room(&self, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let query = rooms::table
            .find(code.to_string())
            .filter(rooms::log_state.eq(log_state::WHOLE))
            .select((rooms::setup, rooms::seen_at, rooms::closed));
        let row: Option<(String, i64, i32)> =
            self.read(move |connection| Ok(first!(connection, query))).await?;
        row.map(|(setup, seen, closed)| {
            Ok(StoredRoom { setup: decode(FORMAT, &setup)?, seen: Millis(seen), closed: closed != 0 })
        })
        .transpose()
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
