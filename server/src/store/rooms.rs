//! Rooms, and who sits in which seat. A log names only seats; these rows tie seats to people.

use diesel::prelude::*;
use hunchless_engine::room::Setup;
use hunchless_engine::{Millis, Name, RoomCode, Seat};
use hunchless_schema::store::{boards, chat, events, plays, results, room_members, rooms};

use super::{AccountId, Alongside, FORMAT, Store, StoreError, decode, encode, on_either, unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub seat: Seat,
    pub account: AccountId,
    pub name: Name,
}

impl Member {
    /// The row that seats this member in `room`, or renames them there.
    pub fn in_room(&self, room: RoomCode) -> Alongside {
        let row = (
            room_members::room.eq(room.to_string()),
            room_members::seat.eq(i32::from(self.seat.0)),
            room_members::account.eq(self.account.0),
            room_members::name.eq(self.name.to_string()),
        );
        Alongside(Box::new(move |connection| {
            let insert = diesel::insert_into(room_members::table).values(&row);
            let upsert =
                insert.on_conflict((room_members::room, room_members::seat)).do_update().set(row.3.clone());
            Ok(on_either!(connection, |db| upsert.execute(db)).map(drop)?)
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
            (rooms::code.eq(code.to_string()), rooms::setup.eq(encode(&setup)), rooms::seen_at.eq(now.0));
        let seated = creator.in_room(code);
        self.write(move |connection| {
            on_either!(connection, |db| diesel::insert_into(rooms::table).values(&row).execute(db))?;
            seated.0(connection)
        })
        .await
    }

    /// A room's setup, and when anyone was last in it.
    pub async fn room(&self, code: RoomCode) -> Result<Option<(Setup, Millis)>, StoreError> {
        let query = rooms::table.find(code.to_string()).select((rooms::setup, rooms::seen_at));
        let row = self.read(move |connection| {
            Ok(on_either!(connection, |db| query.first::<(String, i64)>(db)).optional()?)
        });
        row.await?.map(|(setup, seen)| Ok((decode(FORMAT, &setup)?, Millis(seen)))).transpose()
    }

    pub async fn note_room_seen(&self, code: RoomCode, now: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            let update = diesel::update(rooms::table.find(code.to_string())).set(rooms::seen_at.eq(now.0));
            Ok(on_either!(connection, |db| update.execute(db)).map(drop)?)
        })
        .await
    }

    /// Removes one room that nobody has been in since `before`, with all that belongs to it. False if
    /// there is none. One at a time, so that no move waits long behind it.
    pub async fn remove_abandoned_room(&self, before: Millis) -> Result<bool, StoreError> {
        self.write(move |connection| {
            on_either!(connection, |db| {
                let abandoned = rooms::table.filter(rooms::seen_at.lt(before.0)).select(rooms::code);
                let Some(code) = abandoned.first::<String>(db).optional()? else { return Ok(false) };
                let own_plays = plays::table.filter(plays::room.eq(&code));
                for (play, board) in
                    own_plays.select((plays::id, plays::board)).load::<(String, String)>(db)?
                {
                    diesel::delete(events::table.filter(events::log.eq(&play))).execute(db)?;
                    diesel::delete(results::table.find(&play)).execute(db)?;
                    diesel::delete(plays::table.find(&play)).execute(db)?;
                    // The plays of a race share a board, which goes with the last of them.
                    if plays::table.filter(plays::board.eq(&board)).count().get_result::<i64>(db)? == 0 {
                        diesel::delete(boards::table.find(&board)).execute(db)?;
                    }
                }
                diesel::delete(events::table.filter(events::log.eq(&code))).execute(db)?;
                diesel::delete(chat::table.filter(chat::room.eq(&code))).execute(db)?;
                diesel::delete(room_members::table.filter(room_members::room.eq(&code))).execute(db)?;
                Ok(diesel::delete(rooms::table.find(&code)).execute(db)? > 0)
            })
        })
        .await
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
