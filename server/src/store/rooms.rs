//! Rooms, and who sits in which seat. A log names only seats; these rows tie seats to people.

use std::collections::HashSet;

use diesel::prelude::*;
use hunchless_engine::room::{Room, Setup};
use hunchless_engine::{Millis, Name, RoomCode, Seat};
use hunchless_schema::store::{accounts, room_members, rooms};

use super::{
    AccountId, Alongside, Connection, FORMAT, Store, StoreError, decode, encode, execute, first, load,
    unreadable,
};

pub struct StoredRoom {
    pub setup: Setup,
    /// When anyone was last in it.
    pub seen: Millis,
    pub closed: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Member {
    pub seat: Seat,
    /// Missing if nobody can use this seat: its account is deleted or banned, or has an earlier seat here.
    pub account: Option<AccountId>,
    pub name: Name,
}

impl Member {
    /// The row that seats this member in `room`.
    pub fn seated(&self, room: RoomCode) -> Alongside {
        let row = (
            room_members::room.eq(room.to_string()),
            room_members::seat.eq(i32::from(self.seat.0)),
            room_members::account.eq(self.account.map(|account| account.0)),
            room_members::name.eq(self.name.to_string()),
        );
        Alongside(Box::new(move |connection| {
            execute!(connection, diesel::insert_into(room_members::table).values(&row));
            Ok(())
        }))
    }

    /// The change that gives this member their name in `room`.
    pub fn renamed(&self, room: RoomCode) -> Alongside {
        let (seat, name) = (self.seat, self.name.to_string());
        Alongside(Box::new(move |connection| {
            if hold_seat(connection, room, seat)? {
                let row = room_members::table.find((room.to_string(), i32::from(seat.0)));
                execute!(connection, diesel::update(row).set(room_members::name.eq(&name)));
            }
            Ok(())
        }))
    }
}

/// Keeps a seat's account from being deleted until this transaction ends. False if it already has been,
/// when nothing more may be stored in its name.
pub(super) fn hold_seat(connection: &mut Connection, room: RoomCode, seat: Seat) -> Result<bool, StoreError> {
    let row = room_members::table
        .find((room.to_string(), i32::from(seat.0)))
        .filter(room_members::account.is_not_null());
    Ok(execute!(connection, diesel::update(row).set(room_members::name.eq(room_members::name))) == 1)
}

fn seats_of(connection: &mut Connection, account: AccountId) -> Result<Vec<(RoomCode, Member)>, StoreError> {
    let own = room_members::table.filter(room_members::account.eq(account.0));
    let rows: Vec<(String, i32, String)> =
        load!(connection, own.select((room_members::room, room_members::seat, room_members::name)));
    rows.into_iter()
        .map(|(room, seat, name)| {
            Ok((room.try_into().map_err(unreadable)?, member(seat, Some(account.0), name)?))
        })
        .collect()
}

pub(super) fn of_member(
    connection: &mut Connection,
    account: AccountId,
) -> Result<Vec<RoomCode>, StoreError> {
    Ok(seats_of(connection, account)?.into_iter().map(|(room, _)| room).collect())
}

fn member(seat: i32, account: Option<i64>, name: String) -> Result<Member, StoreError> {
    let (seat, name) = (Seat(seat.try_into().map_err(unreadable)?), name.try_into().map_err(unreadable)?);
    Ok(Member { seat, account: account.map(AccountId), name })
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
        let seated = creator.seated(code);
        self.write(move |connection| {
            execute!(connection, diesel::insert_into(rooms::table).values(&row));
            seated.0(connection)
        })
        .await
    }

    pub async fn room(&self, code: RoomCode) -> Result<Option<StoredRoom>, StoreError> {
        let query = rooms::table.find(code.to_string()).select((rooms::setup, rooms::seen_at, rooms::closed));
        let row: Option<(String, i64, i32)> =
            self.read(move |connection| Ok(first!(connection, query))).await?;
        row.map(|(setup, seen, closed)| {
            Ok(StoredRoom { setup: decode(FORMAT, &setup)?, seen: Millis(seen), closed: closed != 0 })
        })
        .transpose()
    }

    pub async fn note_room_seen(&self, code: RoomCode, now: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            let update = diesel::update(rooms::table.find(code.to_string())).set(rooms::seen_at.eq(now.0));
            execute!(connection, update);
            Ok(())
        })
        .await
    }

    /// In order of arrival.
    pub async fn members(&self, code: RoomCode) -> Result<Vec<Member>, StoreError> {
        let query = room_members::table
            .left_join(accounts::table)
            .filter(room_members::room.eq(code.to_string()))
            .order(room_members::seat)
            .select((
                room_members::seat,
                room_members::account,
                room_members::name,
                accounts::banned.nullable(),
            ));
        let rows = self.read(move |connection| Ok(load!(connection, query))).await?;
        let mut seated = HashSet::new();
        let usable = |(seat, account, name, banned): (i32, Option<i64>, String, Option<i32>)| {
            member(seat, account.filter(|&account| banned == Some(0) && seated.insert(account)), name)
        };
        rows.into_iter().map(usable).collect()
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
        let query = room_members::table.filter(is_creator).count();
        self.read(move |connection| Ok(first!(connection, query).unwrap_or(0))).await
    }

    /// Every seat that an account has had.
    pub async fn seats(&self, account: AccountId) -> Result<Vec<(RoomCode, Member)>, StoreError> {
        self.read(move |connection| seats_of(connection, account)).await
    }
}
