//! What is said in rooms. A log holds only that a seat spoke.

use std::collections::{BTreeMap, HashMap};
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

/// The part of a room's chat that one member could read.
#[derive(Clone, Copy)]
pub struct ChatView {
    pub room: RoomCode,
    pub until: Seq,
    /// Their team, and the `seq` from which that number stood for it.
    pub team: Option<(TeamId, Seq)>,
}

#[derive(Clone, Insertable, Queryable)]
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
            .limit(count as i64);
        self.read(move |connection| load!(connection, query).into_iter().map(Row::parse).collect()).await
    }

    /// One `line` that `seat` said, or else their last `count`, with the `count` lines on each side of the latest of
    /// those. Oldest first, each with its time. Empty if `view` has no such line.
    pub async fn chat_around(
        &self,
        view: ChatView,
        seat: Seat,
        line: Option<Seq>,
        count: usize,
    ) -> Result<Vec<(ChatEntry, Millis)>, StoreError> {
        // No team has the number 0.
        let (team, since) = view.team.map_or((0, 0), |(team, since)| (team.number(), since.0));
        let is_for_them =
            chat::team.is_null().or(chat::team.eq(i32::from(team)).and(chat::seq.ge(i64::from(since))));
        let seen = chat::table
            .filter(chat::room.eq(view.room.to_string()).and(chat::seq.le(i64::from(view.until.0))))
            .filter(is_for_them)
            .limit(count as i64);
        let (first, last) = line.map_or((0, i64::MAX), |line| (line.0.into(), line.0.into()));
        self.read_slowly(move |connection| {
            let own =
                seen.clone().filter(chat::seat.eq(i32::from(seat.0)).and(chat::seq.between(first, last)));
            let own: Vec<Row> = load!(connection, own.order(chat::seq.desc()));
            let Some(latest) = own.first().map(|row| row.seq) else { return Ok(Vec::new()) };
            let before = load!(connection, seen.clone().filter(chat::seq.lt(latest)).order(chat::seq.desc()));
            let after = load!(connection, seen.filter(chat::seq.gt(latest)).order(chat::seq));
            let rows: BTreeMap<i64, Row> =
                [own, before, after].concat().into_iter().map(|row| (row.seq, row)).collect();
            rows.into_values()
                .map(|row| (Millis(row.said_at), row))
                .map(|(said, row)| Ok((row.parse()?, said)))
                .collect()
        })
        .await
    }
}
