//! What is said in rooms. A log holds only that a seat spoke.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use diesel::prelude::*;
use hunchless_engine::room::{ChatText, TeamId};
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
    /// The team that alone may read it.
    pub team: Option<TeamId>,
}

#[derive(Clone, Insertable)]
#[diesel(table_name = chat, treat_none_as_default_value = false)]
pub struct Row {
    room: String,
    seq: i64,
    seat: i32,
    body: String,
    said_at: i64,
    team: Option<i32>,
}

impl Row {
    pub fn new(room: RoomCode, line: &ChatEntry, now: Millis) -> Self {
        Self {
            room: room.into(),
            seq: line.number.0.into(),
            seat: line.seat.0.into(),
            body: line.text.to_string(),
            said_at: now.0,
            team: line.team.map(|team| team.number().into()),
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

    /// The last `count` lines with one of these `numbers`, latest first: those within teams, or else the others.
    pub async fn chat(
        &self,
        room: RoomCode,
        numbers: RangeInclusive<Seq>,
        in_teams: bool,
        count: usize,
    ) -> Result<Vec<ChatEntry>, StoreError> {
        let is_in_range = chat::seq.between(i64::from(numbers.start().0), i64::from(numbers.end().0));
        let query = chat::table
            .filter(
                chat::room.eq(room.to_string()).and(is_in_range).and(chat::team.is_not_null().eq(in_teams)),
            )
            .order(chat::seq.desc())
            .limit(count as i64)
            .select((chat::seq, chat::seat, chat::body, chat::team));
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        let said = |(seq, seat, text, team): (i64, i32, String, Option<i32>)| {
            let number = Seq(seq.try_into().map_err(unreadable)?);
            let seat = Seat(seat.try_into().map_err(unreadable)?);
            let team = team.map(|team| i64::from(team).try_into()).transpose().map_err(unreadable)?;
            Ok(ChatEntry { number, seat, text: text.try_into().map_err(unreadable)?, team })
        };
        rows.into_iter().map(said).collect()
    }
}
