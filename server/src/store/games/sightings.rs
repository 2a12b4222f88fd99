//! Who has seen a board other than in a solo play of their own. A result that comes after a sighting is not ranked.

use std::collections::HashSet;

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Bool;
use hunchless_engine::{Millis, PlayId};
use hunchless_schema::store::{plays, sightings};
use hunchless_schema::wire::ExportedSighting;

use super::boards::BoardId;
use crate::store::accounts::{AccountId, account};
use crate::store::db::{Connection, Store, StoreError, execute, first, load, on_either, sql};

/// A player who has solved a daily with a room, in time.
#[derive(Clone)]
pub struct KeptStreak {
    pub account: AccountId,
    pub board: BoardId,
}

/// Whether there is a sighting, and it came before the play finished. Every one does, while the play goes on.
pub fn came_first(seen_at: Option<i64>, finished_at: Option<i64>) -> bool {
    seen_at.is_some_and(|seen| finished_at.is_none_or(|finished| seen < finished))
}

/// Notes that locked accounts see a board now, unless they have seen it before. For one who has finished it alone
/// the time is that of their result, so that no node's clock can put the sighting first.
pub fn insert(
    connection: &mut Connection,
    accounts: &[AccountId],
    board: &BoardId,
    round: Option<PlayId>,
    now: Millis,
) -> Result<(), StoreError> {
    let board = sql::text(&board.0);
    let round = round.map_or("NULL".into(), |play| sql::text(&play.to_string()));
    let finished = format!(
        "SELECT MAX(finished_at) FROM plays JOIN results ON results.play = plays.id
        WHERE plays.account = accounts.id AND plays.board = {board} AND superseded = 0"
    );
    let insert = format!(
        "INSERT INTO sightings (account, board, round, seen_at)
        SELECT id, {board}, {round}, COALESCE(({finished}), {}) FROM accounts WHERE id IN ({})
        ON CONFLICT DO NOTHING",
        now.0,
        sql::list(accounts.iter().map(|id| id.0))
    );
    execute!(connection, sql_query(insert));
    Ok(())
}

/// Notes all who made a move in the round that a room's `play` belongs to. A board that was made for one round
/// is shown without any sighting being stored.
pub fn insert_movers(connection: &mut Connection, play: PlayId) -> Result<(), StoreError> {
    let insert = format!(
        "INSERT INTO sightings (account, board, round, seen_at)
        SELECT members.account, plays.board, MIN(plays.id), MIN(plays.started_at)
        FROM plays AS shared
            JOIN plays ON plays.room = shared.room AND plays.board = shared.board
            JOIN events ON events.log = plays.id
            JOIN room_members AS members ON members.room = plays.room AND members.seat = events.seat
        WHERE shared.id = {} AND members.account IS NOT NULL
        GROUP BY members.account, plays.board
        ON CONFLICT DO NOTHING",
        sql::text(&play.to_string())
    );
    execute!(connection, sql_query(insert));
    Ok(())
}

/// Whether the account first saw the board of a room's `play` anywhere but in that play's round.
pub fn is_of_another_round(
    connection: &mut Connection,
    account: AccountId,
    play: PlayId,
) -> Result<bool, StoreError> {
    let elsewhere = format!(
        "EXISTS (SELECT 1 FROM plays JOIN sightings ON sightings.board = plays.board
        WHERE plays.id = {} AND sightings.account = {} AND NOT EXISTS (SELECT 1 FROM plays AS seen
            WHERE seen.id = sightings.round AND seen.room = plays.room AND seen.started_at = plays.started_at))",
        sql::text(&play.to_string()),
        account.0
    );
    Ok(on_either!(connection, |db| diesel::select(diesel::dsl::sql::<Bool>(&elsewhere)).get_result(db))?)
}

pub fn keep_streaks(connection: &mut Connection, all: &[&KeptStreak]) -> Result<(), StoreError> {
    if !all.is_empty() {
        let keys =
            sql::rows(all.iter().map(|kept| format!("({}, {})", kept.account.0, sql::text(&kept.board.0))));
        execute!(
            connection,
            sql_query(format!("UPDATE sightings SET kept_streak = 1 WHERE (account, board) IN {keys}"))
        );
    }
    Ok(())
}

/// Gives `account` the guest's sightings. Where both have one, it keeps the earlier time and either's streak.
pub fn merge(connection: &mut Connection, guest: AccountId, account: AccountId) -> Result<(), StoreError> {
    let copy = format!(
        "INSERT INTO sightings (account, board, round, seen_at, kept_streak)
        SELECT {}, board, round, seen_at, kept_streak FROM sightings WHERE account = {}
        ON CONFLICT (account, board) DO UPDATE SET
            seen_at = CASE WHEN excluded.seen_at < sightings.seen_at THEN excluded.seen_at ELSE sightings.seen_at END,
            kept_streak = sightings.kept_streak | excluded.kept_streak",
        account.0, guest.0
    );
    execute!(connection, sql_query(copy));
    Ok(())
}

/// Those of `accounts` who have started `board` alone, or have seen it anywhere but in `round`.
pub fn seen_by(
    connection: &mut Connection,
    accounts: &[AccountId],
    board: &BoardId,
    round: Option<PlayId>,
) -> Result<HashSet<AccountId>, StoreError> {
    let numbers = || accounts.iter().map(|id| id.0);
    let round = round.map(String::from).unwrap_or_default();
    let sighted = sightings::table
        .filter(sightings::account.eq_any(numbers()).and(sightings::board.eq(&board.0)))
        .filter(sightings::round.is_null().or(sightings::round.ne(round)))
        .select(sightings::account);
    let started = plays::table
        .filter(plays::account.eq_any(numbers()).and(plays::board.eq(&board.0)))
        .select(plays::account.assume_not_null());
    let found: Vec<i64> = load!(connection, sighted.union(started));
    Ok(found.into_iter().map(AccountId).collect())
}

impl Store {
    /// Notes that `accounts` are about to be shown the board of `play`, and returns those who had seen it. For a
    /// round, `play` is its first.
    pub async fn note_sightings(
        &self,
        play: PlayId,
        accounts: Vec<AccountId>,
        now: Millis,
    ) -> Result<HashSet<AccountId>, StoreError> {
        self.write(move |connection| {
            let board = first!(connection, plays::table.find(play.to_string()).select(plays::board));
            let board = board.map(BoardId).ok_or(StoreError::Gone)?;
            account::lock_all(connection, &accounts)?;
            insert(connection, &accounts, &board, Some(play), now)?;
            seen_by(connection, &accounts, &board, Some(play))
        })
        .await
    }

    /// Those of `accounts` who have seen `board`, alone or otherwise.
    pub async fn seen_by(
        &self,
        board: BoardId,
        accounts: Vec<AccountId>,
    ) -> Result<HashSet<AccountId>, StoreError> {
        self.read(move |connection| seen_by(connection, &accounts, &board, None)).await
    }

    /// Those of `boards` of which the player has a sighting.
    pub async fn sighted(
        &self,
        account: AccountId,
        boards: Vec<BoardId>,
    ) -> Result<HashSet<BoardId>, StoreError> {
        let query = sightings::table
            .filter(sightings::account.eq(account.0))
            .filter(sightings::board.eq_any(boards.into_iter().map(|board| board.0)))
            .select(sightings::board);
        self.read(move |connection| Ok(load!(connection, query).into_iter().map(BoardId).collect())).await
    }

    pub async fn sightings_of(&self, account: AccountId) -> Result<Vec<ExportedSighting>, StoreError> {
        let query = sightings::table
            .filter(sightings::account.eq(account.0))
            .order(sightings::seen_at)
            .select((sightings::board, sightings::seen_at, sightings::kept_streak));
        let export = |(board, seen_at, kept_streak): (String, i64, i32)| ExportedSighting {
            edition: Some(BoardId(board)).filter(BoardId::is_edition).map(|board| board.0),
            seen_at: Millis(seen_at),
            kept_streak: kept_streak != 0,
        };
        self.read_slowly(move |connection| Ok(load!(connection, query).into_iter().map(export).collect()))
            .await
    }
}
