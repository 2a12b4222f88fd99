//! Sliding-window rate limits that hold across restarts and nodes: so many hits in any hour.

use std::time::Duration;

use diesel::dsl::{count_star, min};
use diesel::prelude::*;
use diesel::sql_types::Text;
use hunchless_engine::Millis;
use hunchless_schema::store::hits;

use crate::store::db::{Connection, StoreError, execute, load};

const HOUR_MS: u64 = 3_600_000;
/// How far the clock may go back before what was stored under the later time is disregarded.
pub const CLOCK_SLACK_MS: u64 = HOUR_MS;

#[derive(Clone)]
pub struct HourlyLimit {
    /// What is counted, in the words of a refusal.
    pub what: &'static str,
    /// The keyed hash that its hits are stored under.
    pub subject: String,
    pub max: u32,
}

/// A limit that is spent, and how long it is until its oldest hit expires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LimitReached {
    pub what: &'static str,
    pub wait: Duration,
}

pub struct Usage {
    pub count: i64,
    pub when_spent: LimitReached,
}

/// The hits that one call stored, so that they can be refunded.
#[derive(Clone, Default)]
pub struct Receipt {
    subjects: Vec<String>,
    number: i64,
}

fn horizon(now: Millis) -> i64 {
    now.plus(HOUR_MS + CLOCK_SLACK_MS).0
}

/// Waits for other transactions that have locked `subject`, and keeps them out until this one ends.
/// SQLite has only one writer, and needs no lock.
pub fn lock(connection: &mut Connection, subject: &str) -> Result<(), StoreError> {
    if matches!(connection, Connection::Postgres(_)) {
        let query = diesel::sql_query("SELECT pg_advisory_xact_lock(hashtext($1))");
        execute!(connection, query.bind::<Text, _>(subject));
    }
    Ok(())
}

pub fn usage(connection: &mut Connection, limit: &HourlyLimit, now: Millis) -> Result<Usage, StoreError> {
    let live = hits::table
        .filter(hits::subject.eq(&limit.subject))
        .filter(hits::expires_at.gt(now.0).and(hits::expires_at.le(horizon(now))));
    let rows: Vec<(i64, Option<i64>)> = load!(connection, live.select((count_star(), min(hits::expires_at))));
    let (count, soonest) = rows.first().copied().unwrap_or_default();
    let wait = Duration::from_millis(soonest.map_or(HOUR_MS, |soonest| Millis(soonest).since(now)));
    Ok(Usage { count, when_spent: LimitReached { what: limit.what, wait } })
}

/// The first of `limits` that has no room for another hit.
pub fn exceeded(
    connection: &mut Connection,
    limits: &[HourlyLimit],
    now: Millis,
) -> Result<Option<LimitReached>, StoreError> {
    for limit in limits {
        let usage = usage(connection, limit, now)?;
        if usage.count >= limit.max.into() {
            return Ok(Some(usage.when_spent));
        }
    }
    Ok(None)
}

/// Counts a hit against each of `limits`, whether or not it has room.
pub fn record(
    connection: &mut Connection,
    limits: &[HourlyLimit],
    now: Millis,
) -> Result<Receipt, StoreError> {
    let number = rand::random_range(0..i64::MAX / 2);
    let subjects: Vec<_> = limits.iter().map(|limit| limit.subject.clone()).collect();
    let expiry = hits::expires_at.eq(now.plus(HOUR_MS).0);
    let rows: Vec<_> =
        subjects.iter().map(|subject| (hits::subject.eq(subject), hits::number.eq(number), expiry)).collect();
    if !rows.is_empty() {
        execute!(connection, diesel::insert_into(hits::table).values(rows));
    }
    Ok(Receipt { subjects, number })
}

pub fn refund(connection: &mut Connection, receipt: &Receipt) -> Result<(), StoreError> {
    let counted = hits::subject.eq_any(&receipt.subjects).and(hits::number.eq(receipt.number));
    execute!(connection, diesel::delete(hits::table.filter(counted)));
    Ok(())
}

/// Removes the hits that have expired, and those that were dated by a clock far ahead of this one.
pub fn sweep(connection: &mut Connection, now: Millis) -> Result<(), StoreError> {
    let is_void = hits::expires_at.le(now.0).or(hits::expires_at.gt(horizon(now)));
    execute!(connection, diesel::delete(hits::table.filter(is_void)));
    Ok(())
}
