//! Who sits in which seat. A room's log names only seats; these rows tie seats to people.

use std::collections::{HashMap, HashSet};

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use diesel::sql_query;
use diesel::upsert::excluded;
use hunchless_engine::room::{Names, Room};
use hunchless_engine::{Name, RoomCode, Seat};
use hunchless_schema::store::{accounts, public_rooms, room_members};

use crate::store::accounts::AccountId;
use crate::store::db::{Connection, Store, StoreError, execute, first, insert_all, load, sql, unreadable};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub seat: Seat,
    /// Missing if nobody can use this seat: its account is deleted or banned.
    pub account: Option<AccountId>,
    pub name: Name,
}

impl Member {
    pub fn seat_of(members: &[Self], account: AccountId) -> Option<Seat> {
        members.iter().find(|member| member.account == Some(account)).map(|member| member.seat)
    }

    /// Numbers the names that clash, as those of deleted accounts do, or one that an operator gave. Those who still
    /// have an account keep theirs. Returns the names that are then in use.
    pub fn tell_apart(members: &mut [Self]) -> Names {
        let mut names = Names::default();
        let (held, vacant): (Vec<_>, Vec<_>) =
            members.iter_mut().partition(|member| member.account.is_some());
        for member in held.into_iter().chain(vacant) {
            member.name = names.claim(member.name.clone());
        }
        names
    }
}

#[derive(Clone, Insertable, Queryable)]
#[diesel(table_name = room_members, treat_none_as_default_value = false)]
pub struct Row {
    room: String,
    seat: i32,
    account: Option<i64>,
    name: String,
    has_left: i32,
}

/// One seat of one room.
#[derive(PartialEq, Eq, Hash, Queryable, QueryableByName)]
#[diesel(table_name = room_members)]
pub struct SeatKey {
    pub room: String,
    pub seat: i32,
}

impl SeatKey {
    pub fn new(room: RoomCode, seat: Seat) -> Self {
        Self { room: room.into(), seat: seat.0.into() }
    }

    fn to_sql(&self) -> String {
        format!("({}, {})", sql::text(&self.room), self.seat)
    }

    pub fn parse(self) -> Result<(RoomCode, Seat), StoreError> {
        Ok((self.room.try_into().map_err(unreadable)?, Seat(self.seat.try_into().map_err(unreadable)?)))
    }
}

impl Row {
    pub fn key(&self) -> SeatKey {
        SeatKey { room: self.room.clone(), seat: self.seat }
    }

    fn parse(self) -> Result<(RoomCode, Member), StoreError> {
        let (room, seat) = self.key().parse()?;
        let name = self.name.try_into().map_err(unreadable)?;
        Ok((room, Member { seat, account: self.account.map(AccountId), name }))
    }
}

impl Member {
    pub(in crate::store) fn row(&self, room: RoomCode) -> Row {
        Row {
            room: room.into(),
            seat: self.seat.0.into(),
            account: self.account.map(|account| account.0),
            name: self.name.to_string(),
            has_left: 0,
        }
    }
}

pub fn insert(connection: &mut Connection, rows: &[Row]) -> Result<(), StoreError> {
    insert_all!(connection, room_members::table, rows);
    Ok(())
}

/// Changes only the names, of seats that are held.
pub fn rename(connection: &mut Connection, rows: &[Row]) -> Result<(), StoreError> {
    insert_all!(
        connection,
        room_members::table,
        rows,
        .on_conflict((room_members::room, room_members::seat))
        .do_update()
        .set(room_members::name.eq(excluded(room_members::name)))
    );
    Ok(())
}

/// Notes for each seat whether its member has left.
pub fn set_left(connection: &mut Connection, changes: &[(&SeatKey, bool)]) -> Result<(), StoreError> {
    for has_left in [true, false] {
        let keys: Vec<_> =
            changes.iter().filter(|change| change.1 == has_left).map(|(key, _)| key.to_sql()).collect();
        if !keys.is_empty() {
            let update = format!(
                "UPDATE room_members SET has_left = {} WHERE (room, seat) IN {}",
                i32::from(has_left),
                sql::rows(keys)
            );
            execute!(connection, sql_query(update));
        }
    }
    Ok(())
}

/// Keeps the accounts in these seats from being deleted until this transaction ends, and returns the seats
/// that still have one. Nothing more may be stored in the name of the others.
pub fn lock_occupied(
    connection: &mut Connection,
    seats: impl Iterator<Item = SeatKey>,
) -> Result<HashSet<SeatKey>, StoreError> {
    if let Connection::Sqlite(db) = connection {
        // Its one writer needs no lock, and this statement is prepared only once.
        let if_occupied = |key: SeatKey| {
            let member = room_members::table.find((&key.room, key.seat));
            let is_occupied = diesel::select(exists(member.filter(room_members::account.is_not_null())));
            is_occupied.get_result(db).map(|found: bool| found.then_some(key)).transpose()
        };
        return Ok(seats.filter_map(if_occupied).collect::<QueryResult<_>>()?);
    }
    let keys: Vec<String> = seats.map(|key| key.to_sql()).collect();
    if keys.is_empty() {
        return Ok(HashSet::new());
    }
    let lock = format!(
        "UPDATE room_members SET name = name WHERE (room, seat) IN {} AND account IS NOT NULL RETURNING room, seat",
        sql::rows(keys)
    );
    Ok(load!(connection, sql_query(lock)).into_iter().collect())
}

/// The rooms in which any of these accounts has a seat.
pub fn rooms_of(connection: &mut Connection, ids: &[AccountId]) -> Result<Vec<RoomCode>, StoreError> {
    let theirs = room_members::table.filter(room_members::account.eq_any(ids.iter().map(|id| id.0)));
    let codes: Vec<String> = load!(connection, theirs.select(room_members::room).distinct());
    codes.into_iter().map(|code| code.try_into().map_err(unreadable)).collect()
}

impl Store {
    /// In order of arrival. An account has two seats if a guest who had one has signed in to it.
    pub async fn members(&self, code: RoomCode) -> Result<Vec<Member>, StoreError> {
        let query = room_members::table
            .left_join(accounts::table)
            .filter(room_members::room.eq(code.to_string()))
            .order(room_members::seat)
            .select((room_members::all_columns, accounts::banned.nullable()));
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        let usable = |(row, banned): (Row, Option<i32>)| {
            let account = row.account.filter(|_| banned == Some(0));
            Row { account, ..row }.parse().map(|(_, member)| member)
        };
        rows.into_iter().map(usable).collect()
    }

    /// The members under the names that the room shows.
    pub async fn members_as_shown(&self, code: RoomCode) -> Result<Vec<Member>, StoreError> {
        let mut members = self.members(code).await?;
        Member::tell_apart(&mut members);
        Ok(members)
    }

    /// By seat, the names that the members go by outside the room. One who has chosen none has no entry.
    pub async fn own_names(&self, code: RoomCode) -> Result<HashMap<Seat, Name>, StoreError> {
        let query = room_members::table
            .inner_join(accounts::table)
            .filter(room_members::room.eq(code.to_string()).and(accounts::name.is_not_null()))
            .select((room_members::seat, accounts::name.assume_not_null()));
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        let parse = |(seat, name): (i32, String)| {
            Ok((Seat(seat.try_into().map_err(unreadable)?), name.try_into().map_err(unreadable)?))
        };
        rows.into_iter().map(parse).collect()
    }

    /// Whether this account has ever had a seat in the room.
    pub async fn is_member(&self, code: RoomCode, account: AccountId) -> Result<bool, StoreError> {
        let is_theirs = room_members::room.eq(code.to_string()).and(room_members::account.eq(account.0));
        let query = room_members::table.filter(is_theirs).select(room_members::seat);
        let seat: Option<i32> = self.read(move |connection| Ok(first!(connection, query))).await?;
        Ok(seat.is_some())
    }

    /// How many of the rooms that are kept this account opened.
    pub async fn rooms_opened(&self, account: AccountId) -> Result<i64, StoreError> {
        let is_creator =
            room_members::account.eq(account.0).and(room_members::seat.eq(i32::from(Room::CREATOR.0)));
        let is_public = exists(public_rooms::table.filter(public_rooms::room.eq(room_members::room)));
        let query = room_members::table.filter(is_creator.and(not(is_public))).count();
        self.read(move |connection| Ok(first!(connection, query).unwrap_or(0))).await
    }

    /// Every seat that an account has had.
    pub async fn seats(&self, account: AccountId) -> Result<Vec<(RoomCode, Member)>, StoreError> {
        let own = room_members::table.filter(room_members::account.eq(account.0));
        self.read_slowly(move |connection| load!(connection, own).into_iter().map(Row::parse).collect()).await
    }
}
