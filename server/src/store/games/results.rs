//! How plays ended, and a player's history.

use std::collections::HashMap;

use diesel::prelude::*;
use hunchless_engine::play::Outcome;
use hunchless_engine::{Level, Millis, PlayId, Size};
use hunchless_schema::store::{boards, plays, results, sightings};
use hunchless_schema::wire::PastPlay;
use jiff::civil::Date;
use serde::Serialize;

use super::boards::{BoardId, head, size_in};
use super::log_state;
use super::sightings::came_first;
use crate::store::accounts::{AccountId, account};
use crate::store::db::{Connection, Store, StoreError, insert_all, load, unreadable};
use crate::store::rankings::{RankingId, standings};

#[derive(Clone, Insertable, Queryable, Serialize)]
#[diesel(table_name = results, treat_none_as_default_value = false)]
pub struct Row {
    play: String,
    solved: i32,
    elapsed_ms: i64,
    mistakes: i32,
    hints_used: i32,
    score: Option<i32>,
    pub finished_at: i64,
}

impl Row {
    pub fn new(play: PlayId, outcome: Outcome, now: Millis) -> Self {
        Self {
            play: play.into(),
            solved: outcome.solved.into(),
            elapsed_ms: outcome.elapsed_ms.cast_signed(),
            mistakes: outcome.mistakes.cast_signed(),
            hints_used: outcome.hints_used.cast_signed(),
            score: outcome.score.map(u32::cast_signed),
            finished_at: now.0,
        }
    }

    pub fn outcome(&self) -> Outcome {
        Outcome {
            solved: self.solved != 0,
            elapsed_ms: self.elapsed_ms.cast_unsigned(),
            mistakes: self.mistakes.cast_unsigned(),
            hints_used: self.hints_used.cast_unsigned(),
            score: self.score.map(i32::cast_unsigned),
        }
    }
}

pub fn insert(connection: &mut Connection, rows: &[Row]) -> Result<(), StoreError> {
    insert_all!(connection, results::table, rows);
    Ok(())
}

/// Brings up to date the standings that the results of these plays count for.
pub fn update_standings(connection: &mut Connection, finished: &[PlayId]) -> Result<(), StoreError> {
    if finished.is_empty() {
        return Ok(());
    }
    // Read here, since a merge may have given a play to another account after it was loaded.
    let ranked = plays::table
        .filter(plays::id.eq_any(finished.iter().map(PlayId::to_string)))
        .filter(plays::ranking.is_not_null())
        .select((plays::account.assume_not_null(), plays::ranking.assume_not_null()));
    let ranked: Vec<(i64, String)> = load!(connection, ranked);
    if ranked.is_empty() {
        return Ok(());
    }
    let (players, rankings): (Vec<_>, Vec<_>) =
        ranked.into_iter().map(|(account, ranking)| (AccountId(account), ranking)).unzip();
    account::lock_all(connection, &players)?;
    standings::recompute(connection, &players, Some(&rankings))
}

impl Store {
    /// Those of `boards` that the player has started, each with its outcome if they finished it.
    pub async fn progress(
        &self,
        account: AccountId,
        boards: Vec<BoardId>,
    ) -> Result<HashMap<BoardId, Option<Outcome>>, StoreError> {
        let ids: Vec<String> = boards.into_iter().map(|board| board.0).collect();
        let query = plays::table
            .left_join(results::table)
            .filter(plays::account.eq(account.0).and(plays::board.eq_any(ids)).and(plays::superseded.eq(0)))
            .select((plays::board, results::all_columns.nullable()));
        let rows: Vec<(String, Option<Row>)> =
            self.read(move |connection| Ok(load!(connection, query))).await?;
        Ok(rows
            .into_iter()
            .map(|(board, result)| (BoardId(board), result.as_ref().map(Row::outcome)))
            .collect())
    }

    /// The days whose daily the player started on the day and finished in time, at any attempt or with a room.
    pub async fn streak_days(&self, account: AccountId) -> Result<Vec<Date>, StoreError> {
        let query = plays::table
            .inner_join(results::table)
            .filter(plays::account.eq(account.0).and(results::finished_at.nullable().le(plays::counts_until)))
            .select(plays::board);
        let together = sightings::table
            .filter(sightings::account.eq(account.0).and(sightings::kept_streak.eq(1)))
            .select(sightings::board);
        let boards: Vec<String> =
            self.read(move |connection| Ok(load!(connection, query.union(together)))).await?;
        // A daily's board has the name of its ranking.
        let days = boards.iter().filter_map(|board| board.strip_prefix(RankingId::DAILY));
        days.map(|day| day.parse().map_err(unreadable)).collect()
    }

    /// Up to `count` solo plays, latest first, from after the one given by its start and its id.
    pub async fn history(
        &self,
        account: AccountId,
        after: Option<(Millis, PlayId)>,
        count: usize,
    ) -> Result<Vec<PastPlay>, StoreError> {
        self.read(move |connection| history(connection, account, after, count)).await
    }

    /// Every solo play, latest first.
    pub async fn whole_history(&self, account: AccountId) -> Result<Vec<PastPlay>, StoreError> {
        self.read_slowly(move |connection| history(connection, account, None, i32::MAX as usize)).await
    }

    /// How each of the player's solo boards ended, in one statement.
    pub async fn finished_boards(
        &self,
        account: AccountId,
    ) -> Result<Vec<(Level, Size, Outcome)>, StoreError> {
        let query = plays::table
            .inner_join(results::table)
            .inner_join(boards::table.on(boards::id.eq(plays::board)))
            .filter(plays::account.eq(account.0).and(plays::level.is_not_null()))
            .select((plays::level.assume_not_null(), head(), results::all_columns));
        let parse = |(level, head, result): (i32, String, Row)| {
            Ok((i64::from(level).try_into().map_err(unreadable)?, size_in(&head)?, result.outcome()))
        };
        self.read_slowly(move |connection| load!(connection, query).into_iter().map(parse).collect()).await
    }
}

fn history(
    connection: &mut Connection,
    account: AccountId,
    after: Option<(Millis, PlayId)>,
    count: usize,
) -> Result<Vec<PastPlay>, StoreError> {
    let (started, id) = after.map_or((i64::MAX, String::new()), |(started, id)| (started.0, id.into()));
    let sighting = sightings::account.eq(account.0).and(sightings::board.eq(plays::board));
    let query = plays::table
        .left_join(results::table)
        .inner_join(boards::table.on(boards::id.eq(plays::board)))
        .left_join(sightings::table.on(sighting))
        .filter(plays::account.eq(account.0).and(plays::started_at.le(started)))
        .filter(plays::started_at.lt(started).or(plays::id.lt(id)))
        .order((plays::started_at.desc(), plays::id.desc()))
        .limit(count as i64)
        .select((plays::all_columns, head(), results::all_columns.nullable(), sightings::seen_at.nullable()));
    let past = |(play, head, result, seen_at): (super::plays::Row, String, Option<Row>, Option<i64>)| {
        let seen_before = came_first(seen_at, result.as_ref().map(|result| result.finished_at));
        let in_time =
            result.as_ref().zip(play.counts_until).is_some_and(|(result, until)| result.finished_at <= until);
        let setup = play.setup()?;
        Ok(PastPlay {
            play: play.id.try_into().map_err(unreadable)?,
            game: setup.game,
            origin: setup.origin,
            level: setup.level,
            size: setup.level.map(|_| size_in(&head)).transpose()?,
            started_at: setup.started,
            outcome: result.as_ref().map(Row::outcome),
            ranked: in_time && play.ranking.is_some() && play.superseded == 0 && !seen_before,
            seen_before,
            superseded: (play.superseded != 0).then_some(true),
            expired: play.log_state != log_state::WHOLE,
        })
    };
    load!(connection, query).into_iter().map(past).collect()
}
