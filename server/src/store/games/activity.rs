//! How many played on each day.

use std::collections::HashMap;
use std::ops::Range;

use diesel::dsl::min;
use diesel::prelude::*;
use diesel::sql_query;
use hunchless_engine::Millis;
use hunchless_schema::store::{accounts, daily_activity, plays, results};
use hunchless_schema::wire::DayActivity;

use crate::store::db::{Connection, Store, StoreError, execute, first, load, sql};

const PLAYS_PER_PAGE: usize = 500;

#[derive(QueryableByName)]
#[diesel(table_name = accounts)]
struct Player {
    id: i64,
    created_at: i64,
}

/// The owners of those of `ids` that are solo plays, and all who moved in the others.
fn players_of(connection: &mut Connection, ids: &[String]) -> Result<Vec<Player>, StoreError> {
    let ids = sql::texts(ids);
    let query = format!(
        "SELECT id, created_at FROM accounts WHERE id IN (
            SELECT account FROM plays WHERE id IN ({ids})
            UNION SELECT room_members.account FROM plays
                JOIN events ON events.log = plays.id
                JOIN room_members ON room_members.room = plays.room AND room_members.seat = events.seat
                WHERE plays.id IN ({ids}) AND plays.room IS NOT NULL)"
    );
    Ok(load!(connection, sql_query(query)))
}

impl Store {
    /// Counts a day from its plays, a page at a time. `span` is its milliseconds.
    pub async fn count_day(&self, day: String, span: Range<i64>) -> Result<DayActivity, StoreError> {
        let mut first_came = HashMap::new();
        let mut after = Some((span.start, String::new()));
        while let Some((started, id)) = after {
            let page = plays::table
                .filter(plays::started_at.ge(started).and(plays::started_at.lt(span.end)))
                .filter(plays::started_at.gt(started).or(plays::id.gt(id)))
                .order((plays::started_at, plays::id))
                .limit(PLAYS_PER_PAGE as i64)
                .select((plays::started_at, plays::id));
            let keys: Vec<(i64, String)> =
                self.read_slowly(move |connection| Ok(load!(connection, page))).await?;
            after = keys.get(PLAYS_PER_PAGE - 1).cloned();
            let ids: Vec<String> = keys.into_iter().map(|(_, id)| id).collect();
            if !ids.is_empty() {
                let players = self.read_slowly(move |connection| players_of(connection, &ids)).await?;
                first_came.extend(players.into_iter().map(|player| (player.id, player.created_at)));
            }
        }
        let ended = results::table.filter(results::finished_at.between(span.start, span.end - 1)).count();
        let games: Option<i64> = self.read_slowly(move |connection| Ok(first!(connection, ended))).await?;
        let returning = first_came.values().filter(|&&came| came < span.start).count() as u32;
        Ok(DayActivity { day, players: first_came.len() as u32, returning, games: games.unwrap_or(0) as u32 })
    }

    /// When the earliest play that is stored began.
    pub async fn first_play_start(&self) -> Result<Option<Millis>, StoreError> {
        let query = plays::table.select(min(plays::started_at));
        let start: Option<Option<i64>> = self.read(move |connection| Ok(first!(connection, query))).await?;
        Ok(start.flatten().map(Millis))
    }

    /// Those of `days` that are stored.
    pub async fn stored_days(&self, days: Vec<String>) -> Result<Vec<DayActivity>, StoreError> {
        let query = daily_activity::table.filter(daily_activity::day.eq_any(days));
        let parse = |(day, players, returning, games): (String, i32, i32, i32)| DayActivity {
            day,
            players: players.cast_unsigned(),
            returning: returning.cast_unsigned(),
            games: games.cast_unsigned(),
        };
        self.read(move |connection| Ok(load!(connection, query).into_iter().map(parse).collect())).await
    }

    /// Stores the counts of a day that is over, unless another node has.
    pub async fn store_day(&self, counts: DayActivity) -> Result<(), StoreError> {
        self.write(move |connection| {
            let row = (
                daily_activity::day.eq(&counts.day),
                daily_activity::players.eq(counts.players.cast_signed()),
                daily_activity::returning_players.eq(counts.returning.cast_signed()),
                daily_activity::games.eq(counts.games.cast_signed()),
            );
            execute!(
                connection,
                diesel::insert_into(daily_activity::table).values(row).on_conflict_do_nothing()
            );
            Ok(())
        })
        .await
    }
}
