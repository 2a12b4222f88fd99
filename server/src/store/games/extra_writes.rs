//! Rows of other tables that are stored in the same transaction as some events.

use std::mem::take;

use hunchless_engine::play::Outcome;
use hunchless_engine::{Millis, PlayId, RoomCode, Seat};

use super::boards::{self, BoardId};
use super::chat::{self, ChatEntry};
use super::draws::{self, Draw};
use super::fenced_insert::FencedInsert;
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
    Standing(PlayId),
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

    /// Brings up to date the standing that the result of `play` counts for, if there is one.
    pub const fn standing(play: PlayId) -> Self {
        Self(Row::Standing(play))
    }
}

/// The extra writes of a batch, by table, so that all the rows of each are stored together.
#[derive(Default)]
pub struct ExtraRows<'a> {
    seats: Vec<members::Row>,
    names: Vec<members::Row>,
    departures: Vec<(&'a SeatKey, bool)>,
    lines: Vec<chat::Row>,
    boards: Vec<boards::Row>,
    draws: Vec<&'a Draw>,
    plays: Vec<plays::Row>,
    streaks: Vec<&'a KeptStreak>,
    runs: Vec<PlayId>,
    results: Vec<results::Row>,
    standings: Vec<PlayId>,
}

impl<'a> ExtraRows<'a> {
    pub fn of(writes: impl Iterator<Item = &'a ExtraWrite>) -> Self {
        let mut all = Self::default();
        for ExtraWrite(row) in writes {
            match row {
                Row::Seat(row) => all.seats.push(row.clone()),
                Row::Name(row) => all.names.push(row.clone()),
                Row::Left(seat, has_left) => all.departures.push((seat, *has_left)),
                Row::Chat(row) => all.lines.push(row.clone()),
                Row::Play(rows) => {
                    all.boards.extend(rows.board.clone());
                    all.draws.extend(&rows.draw);
                    all.plays.push(rows.play.clone());
                }
                Row::Result(row) => all.results.push(row.clone()),
                Row::Standing(play) => all.standings.push(*play),
                Row::Streak(kept) => all.streaks.push(kept),
                Row::PublicRun(play) => all.runs.push(*play),
            }
        }
        all
    }

    /// Hands over the rows that every round makes, so that they cost no round trip of their own.
    pub fn move_common_into(&mut self, insert: &mut FencedInsert) {
        // As `members::lock_occupied`: a deleted account leaves no line behind.
        let is_occupied = "AND EXISTS (SELECT FROM room_members AS member \
            WHERE member.room = new.room AND member.seat = new.seat AND account IS NOT NULL FOR SHARE)";
        insert.add("chat", &take(&mut self.lines), is_occupied);
        insert.add("boards", &take(&mut self.boards), "ON CONFLICT DO NOTHING");
        insert.add("plays", &take(&mut self.plays), "");
        insert.add("results", &take(&mut self.results), "");
    }

    pub fn store(mut self, connection: &mut Connection) -> Result<(), StoreError> {
        members::insert(connection, &self.seats)?;
        members::set_left(connection, &self.departures)?;

        let speakers = self.lines.iter().map(chat::Row::key);
        let held =
            members::lock_occupied(connection, self.names.iter().map(members::Row::key).chain(speakers))?;
        self.names.retain(|row| held.contains(&row.key()));
        self.lines.retain(|row| held.contains(&row.key()));
        members::rename(connection, &self.names)?;
        chat::insert(connection, &self.lines)?;

        boards::insert(connection, &self.boards)?;
        draws::store(connection, &self.draws)?;
        plays::insert(connection, &self.plays)?;
        sightings::keep_streaks(connection, &self.streaks)?;
        public_runs::insert(connection, &self.runs)?;
        results::insert(connection, &self.results)?;
        // Last, since it locks tallies that every node wants.
        results::update_standings(connection, &self.standings)
    }
}
