//! What is said in rooms. A log holds only that a seat spoke.

use std::collections::HashMap;

use diesel::prelude::*;
use hunchless_engine::room::ChatText;
use hunchless_engine::{Millis, RoomCode, Seat, Seq};
use hunchless_schema::store::{chat, room_members};

use super::members::SeatKey;
use crate::store::accounts::AccountId;
use crate::store::db::{Connection, Store, StoreError, insert_all, load, unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatEntry {
    /// The `seq` of its `Said` event in the room's log.
    pub number: Seq,
    pub seat: Seat,
    pub text: ChatText,
}

#[derive(Clone, Insertable)]
#[diesel(table_name = chat, treat_none_as_default_value = false)]
pub struct Row {
    room: String,
    seq: i64,
    seat: i32,
    body: String,
    said_at: i64,
}

impl Row {
    pub fn new(room: RoomCode, line: &ChatEntry, now: Millis) -> Self {
        Self {
            room: room.into(),
            seq: line.number.0.into(),
            seat: line.seat.0.into(),
            body: line.text.to_string(),
            said_at: now.0,
        }
    }

    pub fn key(&self) -> SeatKey {
        SeatKey { room: self.room.clone(), seat: self.seat }
    }
}

pub fn insert(connection: &mut Connection, rows: &[Row]) -> Result<(), StoreError> {
    insert_all!(connection, chat::table, rows);
    Ok(())
}

impl Store {
    /// All that an account has said from each of its seats, oldest first.
    pub async fn said_by(
        &self,
        account: AccountId,
    ) -> Result<HashMap<(RoomCode, Seat), Vec<String>>, StoreError> {
        let is_speaker = room_members::room.eq(chat::room).and(room_members::seat.eq(chat::seat));
        let query = room_members::table
            .inner_join(chat::table.on(is_speaker))
            .filter(room_members::account.eq(account.0))
            .order(chat::seq)
            .select(((chat::room, chat::seat), chat::body));
        let rows: Vec<(SeatKey, String)> =
            self.read_slowly(move |connection| Ok(load!(connection, query))).await?;
        let mut said = HashMap::<_, Vec<_>>::new();
        for (key, body) in rows {
            said.entry(key.parse()?).or_default().push(body);
        }
        Ok(said)
    }

    /// The last `count` lines up to `last`, oldest first.
    pub async fn chat(&self, room: RoomCode, last: Seq, count: usize) -> Result<Vec<ChatEntry>, StoreError> {
        let query = chat::table
            .filter(chat::room.eq(room.to_string()).and(chat::seq.le(i64::from(last.0))))
            .order(chat::seq.desc())
            .limit(count as i64)
            .select((chat::seq, chat::seat, chat::body));
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        let said = |(seq, seat, text): (i64, i32, String)| {
            let number = Seq(seq.try_into().map_err(unreadable)?);
            let seat = Seat(seat.try_into().map_err(unreadable)?);
            Ok(ChatEntry { number, seat, text: text.try_into().map_err(unreadable)? })
        };
        rows.into_iter().rev().map(said).collect()
    }
}
