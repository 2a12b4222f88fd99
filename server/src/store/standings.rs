//! Keeps each player's standing in each ranking, and the tallies, in step with their results.

use std::collections::BTreeMap;

use diesel::prelude::*;
use diesel::sql_query;
use diesel::upsert::excluded;
use hunchless_schema::store::{standings, tallies};
use jiff::civil::Date;

use super::{Account, AccountId, Connection, StoreError, execute, insert_all, load, sql};

/// A finished board outweighs any score, and seven scores never add up to this.
const A_DAY: i32 = 100_000;

/// One day of the daily, or one week of the weekly edition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RankingId(pub(super) String);

impl RankingId {
    pub(super) const DAILY: &str = "daily/";

    pub fn daily(day: Date) -> Self {
        Self(format!("{}{day}", Self::DAILY))
    }

    pub fn weekly(monday: Date) -> Self {
        Self(format!("weekly/{monday}"))
    }
}

/// The boards finished and the score that a demerit stands for.
pub(super) const fn merit(demerit: i32) -> (u8, u32) {
    ((-demerit / A_DAY) as u8, (-demerit % A_DAY) as u32)
}

/// The tally that a standing counts in.
#[derive(PartialEq, Eq, PartialOrd, Ord, QueryableByName)]
#[diesel(table_name = standings)]
struct TallyKey {
    ranking: String,
    guest: i32,
    demerit: i32,
}

#[derive(Insertable)]
#[diesel(table_name = tallies, treat_none_as_default_value = false)]
struct TallyChange {
    ranking: String,
    guest: i32,
    demerit: i32,
    players: i32,
}

/// Works out afresh the standings of locked accounts, in the given rankings or else in all. It takes at most
/// four statements. Call it late in a transaction, since the tallies stay locked until the commit.
pub(super) fn restate(
    connection: &mut Connection,
    accounts: &[AccountId],
    rankings: Option<&[String]>,
) -> Result<(), StoreError> {
    let in_rankings =
        rankings.map_or("IS NOT NULL".into(), |rankings| format!("IN ({})", sql::texts(rankings)));
    let scope =
        format!("account IN ({}) AND ranking {in_rankings}", sql::list(accounts.iter().map(|id| id.0)));
    let withdraw = format!("DELETE FROM standings WHERE {scope} RETURNING ranking, guest, demerit");
    let enter = format!(
        "INSERT INTO standings (ranking, account, guest, demerit, elapsed_ms)
        SELECT ranking, account, CASE WHEN email IS NULL THEN 1 ELSE 0 END,
            -SUM({A_DAY} + COALESCE(score, 0)), SUM(elapsed_ms)
        FROM plays JOIN results ON results.play = plays.id JOIN accounts ON accounts.id = plays.account
        WHERE {scope} AND superseded = 0 AND finished_at <= counts_until AND banned = 0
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
fn change_tallies(connection: &mut Connection, changes: BTreeMap<TallyKey, i32>) -> Result<(), StoreError> {
    let rows: Vec<_> = changes
        .into_iter()
        .filter(|&(_, players)| players != 0)
        .map(|(TallyKey { ranking, guest, demerit }, players)| TallyChange {
            ranking,
            guest,
            demerit,
            players,
        })
        .collect();
    insert_all!(
        connection,
        tallies::table,
        rows,
        .on_conflict((tallies::ranking, tallies::guest, tallies::demerit))
        .do_update()
        .set(tallies::players.eq(tallies::players + excluded(tallies::players)))
    );
    let key = |row: &TallyChange| format!("({}, {}, {})", sql::text(&row.ranking), row.guest, row.demerit);
    let lowered: Vec<String> = rows.iter().filter(|row| row.players < 0).map(key).collect();
    if !lowered.is_empty() {
        let lowered = sql::rows(lowered);
        let emptied =
            format!("DELETE FROM tallies WHERE players = 0 AND (ranking, guest, demerit) IN {lowered}");
        execute!(connection, sql_query(emptied));
    }
    Ok(())
}

/// Works out afresh every standing of a locked account, as its row now is.
pub(super) fn restate_all(connection: &mut Connection, account: &Account) -> Result<(), StoreError> {
    restate(connection, &[account.id], None)
}
