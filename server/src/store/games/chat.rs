//! What is said in rooms. A log holds only that a seat spoke.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use diesel::dsl;
use diesel::prelude::*;
use hunchless_engine::room::{ChatText, TeamId};
use hunchless_engine::{Millis, RoomCode, Seat, Seq};
use hunchless_schema::store::{chat, room_members};
use serde::Serialize;

use super::members::SeatKey;
use crate::store::accounts::AccountId;
use crate::store::db::{Connection, Store, StoreError, first, insert_all, load, unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ChatEntry {
    /// The `seq` of its `Said` event in the room's log.
    pub number: Seq,
    pub seat: Seat,
    pub text: ChatText,
    /// The team that alone may read it.
    pub team: Option<TeamId>,
}

/// A line with its time and the account that said it, which may be banned.
pub struct SaidLine {
    pub line: ChatEntry,
    pub at: Millis,
    pub speaker: AccountId,
}

#[derive(Clone, Insertable, Queryable, Serialize)]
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

    fn parse(self) -> Result<ChatEntry, StoreError> {
        Ok(ChatEntry {
            number: Seq(self.seq.try_into().map_err(unreadable)?),
            seat: Seat(self.seat.try_into().map_err(unreadable)?),
            text: self.body.try_into().map_err(unreadable)?,
            team: self.team.map(|team| i64::from(team).try_into()).transpose().map_err(unreadable)?,
        })
    }
}

pub fn insert(connection: &mut Connection, rows: &[Row]) -> Result<(), StoreError> {
    insert_all!(connection, chat::table, rows);
    Ok(())
}

/// The condition that joins a line to the seat that said it.
fn is_speaker() -> dsl::And<dsl::Eq<room_members::room, chat::room>, dsl::Eq<room_members::seat, chat::seat>>
{
    room_members::room.eq(chat::room).and(room_members::seat.eq(chat::seat))
}

impl Store {
    pub async fn count_lines_of(&self, player: AccountId) -> Result<i64, StoreError> {
        let own = room_members::table.inner_join(chat::table.on(is_speaker()));
        let query = own.filter(room_members::account.eq(player.0)).count();
        self.read_slowly(move |connection| Ok(first!(connection, query).unwrap_or(0))).await
    }

    /// All that an account has said from each of its seats, oldest first.
    pub async fn said_by(
        &self,
        account: AccountId,
    ) -> Result<HashMap<(RoomCode, Seat), Vec<String>>, StoreError> {
        let query = room_members::table
            .inner_join(chat::table.on(is_speaker()))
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
            .limit(count as i64);
        self.read(move |connection| load!(connection, query).into_iter().map(Row::parse).collect()).await
    }

    /// The numbers of all of a room's lines that are still stored.
    pub async fn line_numbers(&self, room: RoomCode) -> Result<HashSet<Seq>, StoreError> {
        let query = chat::table.filter(chat::room.eq(room.to_string())).select(chat::seq);
        let numbers: Vec<i64> = self.read_slowly(move |connection| Ok(load!(connection, query))).await?;
        numbers.into_iter().map(|number| number.try_into().map(Seq).map_err(unreadable)).collect()
    }

    /// Those of a few `numbers` that are still stored, oldest first.
    pub async fn lines(&self, room: RoomCode, numbers: Vec<Seq>) -> Result<Vec<SaidLine>, StoreError> {
        let numbers: Vec<i64> = numbers.into_iter().map(|number| number.0.into()).collect();
        let query = chat::table
            .inner_join(room_members::table.on(is_speaker()))
            .filter(chat::room.eq(room.to_string()).and(chat::seq.eq_any(numbers)))
            .filter(room_members::account.is_not_null())
            .order(chat::seq)
            .select((chat::all_columns, room_members::account.assume_not_null()));
        let parse = |(row, speaker): (Row, i64)| {
            Ok(SaidLine { at: Millis(row.said_at), speaker: AccountId(speaker), line: row.parse()? })
        };
        self.read(move |connection| load!(connection, query).into_iter().map(parse).collect()).await
    }
}
