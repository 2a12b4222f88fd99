//! Keeps each player's standing in each ranking, and the tallies, in step with their results.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::sql_query;
use hunchless_engine::ranking::BOARD_WEIGHT;
use hunchless_schema::store::standings;
use jiff::civil::Date;

use crate::store::accounts::{Account, AccountId};
use crate::store::db::{Connection, StoreError, execute, load, sql};

/// One day of the daily, or one week of the weekly edition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankingId(pub(in crate::store) String);

impl RankingId {
    pub(in crate::store) const DAILY: &str = "daily/";

    pub fn daily(day: Date) -> Self {
        Self(format!("{}{day}", Self::DAILY))
    }

    pub fn weekly(monday: Date) -> Self {
        Self(format!("weekly/{monday}"))
    }
}

/// The tally that a standing counts in.
#[derive(PartialEq, Eq, PartialOrd, Ord, QueryableByName)]
#[diesel(table_name = standings)]
struct TallyKey {
    ranking: String,
    guest: i32,
    demerit: i32,
}

impl TallyKey {
    fn literals(&self) -> String {
        format!("{}, {}, {}", sql::text(&self.ranking), self.guest, self.demerit)
    }
}

/// Recomputes the standings of locked accounts, in the given rankings or else in all. It takes at most
/// four statements. Call it late in a transaction, since the tallies stay locked until the commit.
pub fn recompute(
    connection: &mut Connection,
    accounts: &[AccountId],
    rankings: Option<&[String]>,
) -> Result<(), StoreError> {
    let in_rankings =
        rankings.map_or("IS NOT NULL".into(), |rankings| format!("IN ({})", sql::texts(rankings)));
    let scope =
        format!("account IN ({}) AND ranking {in_rankings}", sql::list(accounts.iter().map(|id| id.0)));
    let withdraw = format!("DELETE FROM standings WHERE {scope} RETURNING ranking, guest, demerit");
    // The SQL form of the engine's `RankKey::of`.
    let enter = format!(
        "INSERT INTO standings (ranking, account, guest, demerit, elapsed_ms)
        SELECT ranking, account, CASE WHEN email IS NULL THEN 1 ELSE 0 END,
            -SUM({BOARD_WEIGHT} + COALESCE(score, 0)), SUM(elapsed_ms)
        FROM plays JOIN results ON results.play = plays.id JOIN accounts ON accounts.id = plays.account
        WHERE {scope} AND superseded = 0 AND finished_at <= counts_until AND banned = 0
            AND NOT EXISTS (SELECT 1 FROM sightings WHERE sightings.account = plays.account
                AND sightings.board = plays.board AND seen_at < finished_at)
        GROUP BY ranking, account, email
        RETURNING ranking, guest, demerit"
    );
    let mut changes = BTreeMap::<TallyKey, i32>::new();
    for (statement, change) in [(withdraw, -1), (enter, 1)] {
        for key in load!(connection, sql_query(statement)) {
            *changes.entry(key).or_default() += change;
        }
    }
    change_tallies(connection, changes)
}

/// Every transaction locks its tallies in the order of their keys, so that no two can deadlock on them.
fn change_tallies(
    connection: &mut Connection,
    mut changes: BTreeMap<TallyKey, i32>,
) -> Result<(), StoreError> {
    changes.retain(|_, change| *change != 0);
    if !changes.is_empty() {
        let rows = sql::list(changes.iter().map(|(key, change)| format!("({}, {change})", key.literals())));
        let upsert = format!(
            "INSERT INTO tallies (ranking, guest, demerit, players) VALUES {rows}
            ON CONFLICT (ranking, guest, demerit) DO UPDATE SET players = tallies.players + excluded.players"
        );
        execute!(connection, sql_query(upsert));
    }
    changes.retain(|_, change| *change < 0);
    if !changes.is_empty() {
        let lowered = sql::rows(changes.keys().map(|key| format!("({})", key.literals())));
        let emptied =
            format!("DELETE FROM tallies WHERE players = 0 AND (ranking, guest, demerit) IN {lowered}");
        execute!(connection, sql_query(emptied));
    }
    Ok(())
}

/// Recomputes every standing of a locked account, as its row now is.
pub fn recompute_all(connection: &mut Connection, account: &Account) -> Result<(), StoreError> {
    recompute(connection, &[account.id], None)
}
