//! The retention sweep: removing what has expired, in small commits, so that no move waits long behind them.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::{
    accounts, bans, entries, events, league_members, links, plays, report_lines, reports, results,
    room_members, rooms, sessions,
};
use hunchless_schema::wire::{Origin, SessionEnd};

use super::erasure::{self, PLAYS_PER_STEP};
use crate::store::accounts::endings::ENDING_KEPT_MS;
use crate::store::accounts::{AccountId, account};
use crate::store::db::{Connection, Remaining, Store, StoreError, encode, execute, first, load};
use crate::store::games::log_state;
use crate::store::moderation::retention::KEPT_MS;

const DAY_MS: i64 = 24 * 3_600_000;
/// How long a guest who has done nothing is kept.
const UNUSED_GUEST_MS: i64 = 7 * DAY_MS;
/// How many accounts one query looks through, and how many guests one step erases.
const ACCOUNTS_PER_PAGE: i64 = 2000;
const GUESTS_PER_STEP: usize = 25;

/// Those of `ids` that are guests who can never sign in again, or who have done nothing since they came.
/// A guest is kept for as long as a report names them, and for as long after a ban is made or lifted.
fn unused_guests(
    connection: &mut Connection,
    ids: &[AccountId],
    now: Millis,
) -> Result<Vec<AccountId>, StoreError> {
    let has_session = exists(sessions::table.filter(sessions::account.eq(accounts::id)));
    let has_history = exists(plays::table.filter(plays::account.eq(accounts::id.nullable())))
        .or(exists(room_members::table.filter(room_members::account.eq(accounts::id.nullable()))))
        .or(exists(league_members::table.filter(league_members::account.eq(accounts::id))))
        .or(exists(links::table.filter(links::account.eq(accounts::id))));
    let is_idle = accounts::created_at.lt(now.0 - UNUSED_GUEST_MS).and(not(has_history));
    let is_recent = bans::changed_at.gt(now.minus(KEPT_MS).0);
    let is_on_record = exists(bans::table.filter(bans::account.eq(accounts::id).and(is_recent)))
        .or(exists(reports::table.filter(reports::subject.eq(accounts::id))))
        .or(exists(reports::table.filter(reports::reporter.eq(accounts::id.nullable()))))
        .or(exists(report_lines::table.filter(report_lines::account.eq(accounts::id))));
    let unused = accounts::table
        .filter(not(is_on_record))
        .filter(accounts::id.eq_any(ids.iter().map(|id| id.0)))
        .filter(accounts::email.is_null().and(not(has_session).or(is_idle)));
    Ok(load!(connection, unused.select(accounts::id)).into_iter().map(AccountId).collect())
}

/// Marks some solo plays on undated boards that were last touched before `before`, and returns them.
/// Those in a link's table last as long as the link.
fn mark_expired_plays(connection: &mut Connection, before: Millis) -> Result<Vec<String>, StoreError> {
    let is_touched =
        exists(events::table.filter(events::log.eq(plays::id).and(events::written_at.ge(before.0))));
    let is_expired = plays::log_state
        .eq(log_state::WHOLE)
        .and(plays::origin.eq(encode(&Origin::Free)))
        .and(plays::started_at.lt(before.0))
        .and(not(is_touched))
        .and(not(exists(entries::table.filter(entries::play.eq(plays::id)))));
    let some = plays::table.filter(is_expired).select(plays::id).limit(PLAYS_PER_STEP as i64);
    let ids: Vec<String> = load!(connection, some);
    let marked = plays::table.filter(plays::id.eq_any(&ids));
    execute!(connection, diesel::update(marked).set(plays::log_state.eq(log_state::ERASING)));
    Ok(ids)
}

/// A finished play keeps its result. One that was never finished goes altogether.
fn expire_plays(connection: &mut Connection, before: Millis) -> Result<Remaining, StoreError> {
    let begun = plays::table
        .filter(plays::log_state.eq(log_state::ERASING).and(plays::origin.eq(encode(&Origin::Free))))
        .select(plays::id)
        .limit(PLAYS_PER_STEP as i64);
    let mut ids: Vec<String> = load!(connection, begun);
    if ids.is_empty() {
        ids = mark_expired_plays(connection, before)?;
    }
    if ids.is_empty() {
        return Ok(Remaining::Done);
    }
    if erasure::erase_events(connection, &ids)? == Remaining::Done {
        let finished: Vec<String> =
            load!(connection, results::table.filter(results::play.eq_any(&ids)).select(results::play));
        let kept = plays::table.filter(plays::id.eq_any(&finished));
        execute!(connection, diesel::update(kept).set(plays::log_state.eq(log_state::RESULT_ONLY)));
        ids.retain(|id| !finished.contains(id));
        erasure::delete_play_rows(connection, &ids)?;
    }
    Ok(Remaining::More)
}

fn expire_rooms(connection: &mut Connection, before: Millis) -> Result<Remaining, StoreError> {
    let begun = rooms::table.filter(rooms::log_state.eq(log_state::ERASING));
    let begun: Option<String> = first!(connection, begun.select(rooms::code));
    if let Some(code) = begun {
        return erasure::erase_room(connection, &code).map(|_| Remaining::More);
    }
    let expired = rooms::table.filter(rooms::log_state.eq(log_state::WHOLE).and(rooms::seen_at.lt(before.0)));
    let codes: Vec<String> = load!(connection, expired.select(rooms::code).limit(100));
    if codes.is_empty() {
        return Ok(Remaining::Done);
    }
    let marked = expired.filter(rooms::code.eq_any(codes));
    execute!(connection, diesel::update(marked).set(rooms::log_state.eq(log_state::ERASING)));
    Ok(Remaining::More)
}

impl Store {
    /// Removes the reports and the sessions that have expired and the old records of ended ones, and then the guests
    /// who are of no use to anyone.
    pub async fn sweep_guests(&self, now: Millis) -> Result<(), StoreError> {
        let has_expired = format!("resolved IN (0, 1) AND made_at <= {}", now.minus(KEPT_MS).0);
        self.write_in_steps(move |connection| erasure::erase_reports(connection, &has_expired)).await?;
        let ended = format!("expires_at <= {}", now.0);
        self.write_in_steps(move |connection| {
            erasure::delete_some(connection, "sessions", "token_hash", &ended)
        })
        .await?;
        let is_old = format!("ended_at <= {}", now.minus(ENDING_KEPT_MS).0);
        self.write_in_steps(move |connection| {
            erasure::delete_some(connection, "ended_sessions", "token_hash", &is_old)
        })
        .await?;
        let mut after = i64::MIN;
        loop {
            let page =
                accounts::table.filter(accounts::id.gt(after)).order(accounts::id).limit(ACCOUNTS_PER_PAGE);
            let ids =
                self.read_slowly(move |connection| Ok(load!(connection, page.select(accounts::id)))).await?;
            let ids: Vec<AccountId> = ids.into_iter().map(AccountId).collect();
            let Some(last) = ids.last() else { return Ok(()) };
            after = last.0;
            let unused = self.read_slowly(move |connection| unused_guests(connection, &ids, now)).await?;
            for some in unused.chunks(GUESTS_PER_STEP) {
                self.erase_guests(some.to_vec(), now).await?;
            }
        }
    }

    async fn erase_guests(&self, ids: Vec<AccountId>, now: Millis) -> Result<(), StoreError> {
        self.write_in_steps(move |connection| {
            // They may have come back since the list was made.
            account::lock_all(connection, &ids)?;
            let unused = unused_guests(connection, &ids, now)?;
            if unused.is_empty() {
                return Ok(Remaining::Done);
            }
            // So that nobody can lift the ban of a guest who is half erased.
            execute!(
                connection,
                diesel::delete(bans::table.filter(bans::account.eq_any(unused.iter().map(|id| id.0))))
            );
            drop(
                erasure::erase_accounts(connection, &unused, SessionEnd::Unused, now)?
                    .publish(connection, now)?,
            );
            Ok(Remaining::More)
        })
        .await
    }

    /// Removes the chat from before `before`, and the moves of solo plays on undated boards that were last
    /// touched then.
    pub async fn sweep_logs(&self, before: Millis) -> Result<(), StoreError> {
        let is_old = format!("said_at < {}", before.0);
        self.write_in_steps(move |connection| erasure::erase_chat(connection, &is_old)).await?;
        self.write_in_steps(move |connection| expire_plays(connection, before)).await
    }

    /// Removes the rooms that nobody has been in since `before`.
    pub async fn sweep_rooms(&self, before: Millis) -> Result<(), StoreError> {
        self.write_in_steps(move |connection| expire_rooms(connection, before)).await
    }
}
