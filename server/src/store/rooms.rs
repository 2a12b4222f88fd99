//! Rooms, and who sits in which seat. A log names only seats; these rows tie seats to people.

use diesel::prelude::*;
use hunchless_engine::room::Setup;
use hunchless_engine::{Millis, Name, RoomCode, Seat};
use hunchless_schema::store::{room_members, rooms};

use super::{AccountId, Alongside, FORMAT, Store, StoreError, decode, encode, on_either, unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub seat: Seat,
    pub account: AccountId,
    pub name: Name,
}

impl Member {
    /// The row that seats this member in `room`.
    pub fn in_room(&self, room: RoomCode) -> Alongside {
        let row = (
            room_members::room.eq(room.to_string()),
            room_members::seat.eq(i32::from(self.seat.0)),
            room_members::account.eq(self.account.0),
            room_members::name.eq(self.name.to_string()),
        );
        Alongside(Box::new(move |connection| {
            let insert = diesel::insert_into(room_members::table).values(&row);
            Ok(on_either!(connection, |db| insert.execute(db)).map(drop)?)
        }))
    }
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
            (rooms::code.eq(code.to_string()), rooms::setup.eq(encode(&setup)), rooms::created_at.eq(now.0));
        let seated = creator.in_room(code);
        self.write(move |connection| {
            on_either!(connection, |db| diesel::insert_into(rooms::table).values(&row).execute(db))?;
            seated.0(connection)
        })
        .await
    }

    pub async fn room(&self, code: RoomCode) -> Result<Option<Setup>, StoreError> {
        let query = rooms::table.find(code.to_string()).select(rooms::setup);
        let setup = self
            .read(move |connection| Ok(on_either!(connection, |db| query.first::<String>(db)).optional()?));
        setup.await?.map(|setup| decode(FORMAT, &setup)).transpose()
    }

    /// In order of arrival.
    pub async fn members(&self, code: RoomCode) -> Result<Vec<Member>, StoreError> {
        let query = room_members::table
            .filter(room_members::room.eq(code.to_string()))
            .order(room_members::seat)
            .select((room_members::seat, room_members::account, room_members::name));
        let rows = self.read(move |connection| Ok(on_either!(connection, |db| query.load(db))?)).await?;
        let member = |(seat, account, name): (i32, i64, String)| {
            let (seat, name) =
                (Seat(seat.try_into().map_err(unreadable)?), name.try_into().map_err(unreadable)?);
            Ok(Member { seat, account: AccountId(account), name })
        };
        rows.into_iter().map(member).collect()
    }
}
