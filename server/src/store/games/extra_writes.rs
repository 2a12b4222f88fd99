//! Rows of other tables that are stored in the same transaction as some events.

use hunchless_engine::play::Outcome;
use hunchless_engine::{Millis, PlayId, RoomCode, Seat};

use super::boards::BoardId;
use super::chat::{self, ChatEntry};
use super::members::{self, Member, SeatKey};
use super::parent::Parent;
use super::plays::{self, NewPlay};
use super::sightings::{self, KeptStreak};
use super::{public_runs, results};
use crate::store::accounts::AccountId;
use crate::store::db::{Connection, StoreError};

pub struct ExtraWrite(Row);

enum Row {
    Seat(members::Row),
    Name(members::Row),
    Left(SeatKey, bool),
    Chat(chat::Row),
    Play(Box<plays::Rows>),
    Result(results::Row),
    Streak(KeptStreak),
    PublicRun(PlayId),
}

impl ExtraWrite {
    /// Seats `member` in `room`.
    pub fn seat(room: RoomCode, member: &Member) -> Self {
        Self(Row::Seat(member.row(room)))
    }

    /// Gives `member` their new name in `room`.
    pub fn rename(room: RoomCode, member: &Member) -> Self {
        let without_account = Member { account: None, ..member.clone() };
        Self(Row::Name(without_account.row(room)))
    }

    /// Notes that the member at `seat` has left `room`, or has come back.
    pub fn left(room: RoomCode, seat: Seat, has_left: bool) -> Self {
        Self(Row::Left(SeatKey::new(room, seat), has_left))
    }

    pub fn chat(room: RoomCode, line: &ChatEntry, now: Millis) -> Self {
        Self(Row::Chat(chat::Row::new(room, line, now)))
    }

    /// Stores `play` as part of a round in `room`.
    pub fn play(room: RoomCode, play: NewPlay) -> Self {
        Self(Row::Play(play.rows(Parent::Room(room), None).into()))
    }

    /// Counts the daily `board`, which `account` has seen in a room, towards their streak.
    pub const fn streak(account: AccountId, board: BoardId) -> Self {
        Self(Row::Streak(KeptStreak { account, board }))
    }

    /// Offers a solved play of a public race as a ghost.
    pub const fn public_run(play: PlayId) -> Self {
        Self(Row::PublicRun(play))
    }

    pub fn result(play: PlayId, outcome: Outcome, now: Millis) -> Self {
        Self(Row::Result(results::Row::new(play, outcome, now)))
    }
}

/// Stores all the rows of each kind together.
pub fn store(connection: &mut Connection, all: Vec<&ExtraWrite>) -> Result<(), StoreError> {
    let mut seats = Vec::new();
    let mut names = Vec::new();
    let mut departures = Vec::new();
    let mut lines = Vec::new();
    let mut new_plays = Vec::new();
    let mut endings = Vec::new();
    let mut streaks = Vec::new();
    let mut runs = Vec::new();
    for ExtraWrite(row) in all {
        match row {
            Row::Seat(row) => seats.push(row.clone()),
            Row::Name(row) => names.push(row.clone()),
            Row::Left(seat, has_left) => departures.push((seat, *has_left)),
            Row::Chat(row) => lines.push(row.clone()),
            Row::Play(rows) => new_plays.push(&**rows),
            Row::Result(row) => endings.push(row.clone()),
            Row::Streak(kept) => streaks.push(kept),
            Row::PublicRun(play) => runs.push(*play),
        }
    }
    members::insert(connection, &seats)?;
    members::set_left(connection, &departures)?;

    let speakers = lines.iter().map(chat::Row::key);
    let held = members::lock_occupied(connection, names.iter().map(members::Row::key).chain(speakers))?;
    names.retain(|row| held.contains(&row.key()));
    lines.retain(|row| held.contains(&row.key()));
    members::rename(connection, &names)?;
    chat::insert(connection, &lines)?;

    plays::insert(connection, &new_plays)?;
    sightings::keep_streaks(connection, &streaks)?;
    public_runs::insert(connection, &runs)?;
    // Last, since it locks tallies that every node wants.
    results::insert(connection, &endings)
}
