//! Keeps each player's standing in each ranking, and the tallies, in step with their results.

use std::collections::BTreeSet;

use diesel::prelude::*;
use hunchless_schema::store::{plays, results, standings, tallies};
use jiff::civil::Date;

use super::{Account, AccountId, Connection, StoreError, execute, first, load};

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

fn tally(
    connection: &mut Connection,
    ranking: &str,
    (guest, demerit): (i32, i32),
    change: i32,
) -> Result<(), StoreError> {
    let row = (
        tallies::ranking.eq(ranking),
        tallies::guest.eq(guest),
        tallies::demerit.eq(demerit),
        tallies::players.eq(change),
    );
    let upsert = diesel::insert_into(tallies::table).values(row).on_conflict((
        tallies::ranking,
        tallies::guest,
        tallies::demerit,
    ));
    execute!(connection, upsert.do_update().set(tallies::players.eq(tallies::players + change)));
    if change < 0 {
        execute!(
            connection,
            diesel::delete(tallies::table.find((ranking, guest, demerit)).filter(tallies::players.eq(0)))
        );
    }
    Ok(())
}

fn withdraw(connection: &mut Connection, account: AccountId, ranking: &str) -> Result<(), StoreError> {
    let own = standings::table.find((account.0, ranking));
    let Some(earlier) = first!(connection, own.select((standings::guest, standings::demerit))) else {
        return Ok(());
    };
    execute!(connection, diesel::delete(own));
    tally(connection, ranking, earlier, -1)
}

pub(super) fn withdraw_all(connection: &mut Connection, account: AccountId) -> Result<(), StoreError> {
    let own: Vec<String> = load!(
        connection,
        standings::table.filter(standings::account.eq(account.0)).select(standings::ranking)
    );
    own.iter().try_for_each(|ranking| withdraw(connection, account, ranking))
}

/// Works out one standing of a locked account afresh.
pub(super) fn restate(
    connection: &mut Connection,
    account: &Account,
    ranking: &str,
) -> Result<(), StoreError> {
    withdraw(connection, account.id, ranking)?;
    let counted = plays::table
        .inner_join(results::table)
        .filter(plays::account.eq(account.id.0).and(plays::ranking.eq(ranking)).and(plays::superseded.eq(0)))
        .filter(results::finished_at.nullable().le(plays::counts_until));
    let boards: Vec<(Option<i32>, i64)> =
        load!(connection, counted.select((results::score, results::elapsed_ms)));
    if boards.is_empty() || account.banned {
        return Ok(());
    }
    let demerit = -boards.iter().map(|(score, _)| A_DAY + score.unwrap_or(0)).sum::<i32>();
    let guest = i32::from(account.email.is_none());
    let row = (
        standings::ranking.eq(ranking),
        standings::account.eq(account.id.0),
        standings::guest.eq(guest),
        standings::demerit.eq(demerit),
        standings::elapsed_ms.eq(boards.iter().map(|(_, elapsed)| elapsed).sum::<i64>()),
    );
    execute!(connection, diesel::insert_into(standings::table).values(row));
    tally(connection, ranking, (guest, demerit), 1)
}

pub(super) fn restate_all(connection: &mut Connection, account: &Account) -> Result<(), StoreError> {
    let own: Vec<Option<String>> =
        load!(connection, plays::table.filter(plays::account.eq(account.id.0)).select(plays::ranking));
    // In one order, so that two nodes doing this at once cannot each wait for the other's tally.
    let rankings: BTreeSet<String> = own.into_iter().flatten().collect();
    rankings.iter().try_for_each(|ranking| restate(connection, account, ranking))
}
