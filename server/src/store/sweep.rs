//! Removing what has had its time. Large things go one to a commit, so that no move waits long behind them.

use diesel::dsl::{exists, not};
use diesel::prelude::*;
use hunchless_engine::Millis;
use hunchless_schema::store::{
    accounts, bulletins, chat, events, league_members, plays, room_members, rooms, sessions,
};

use hunchless_schema::wire::Origin;

use super::{AccountId, Connection, Store, StoreError, encode, erasure, execute, first, load};

const DAY_MS: i64 = 24 * 3_600_000;
/// How long a guest who has done nothing is kept.
const UNUSED_GUEST_MS: i64 = 7 * DAY_MS;

/// Some guests from `from` on who can never sign in again, or who have done nothing since they came.
fn unused_guests(
    connection: &mut Connection,
    from: i64,
    count: i64,
    now: Millis,
) -> Result<Vec<i64>, StoreError> {
    let has_session = exists(sessions::table.filter(sessions::account.eq(accounts::id)));
    let has_history = exists(plays::table.filter(plays::account.eq(accounts::id.nullable())))
        .or(exists(room_members::table.filter(room_members::account.eq(accounts::id.nullable()))))
        .or(exists(league_members::table.filter(league_members::account.eq(accounts::id))));
    let is_idle = accounts::created_at.lt(now.0 - UNUSED_GUEST_MS).and(not(has_history));
    let unused = accounts::table
        .filter(accounts::id.ge(from).and(accounts::email.is_null()).and(not(has_session).or(is_idle)));
    Ok(load!(connection, unused.order(accounts::id).limit(count).select(accounts::id)))
}

impl Store {
    /// Removes the hits, codes, sessions and bulletins that count for nothing any more.
    pub async fn sweep_expired(&self, now: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            super::codes::sweep(connection, now)?;
            execute!(connection, diesel::delete(sessions::table.filter(sessions::expires_at.le(now.0))));
            execute!(
                connection,
                diesel::delete(bulletins::table.filter(bulletins::written_at.lt(now.0 - DAY_MS)))
            );
            Ok(())
        })
        .await
    }

    pub async fn sweep_guests(&self, now: Millis) -> Result<(), StoreError> {
        loop {
            let guests = self.read(move |connection| unused_guests(connection, 0, 1000, now)).await?;
            for &id in &guests {
                self.write(move |connection| {
                    // They may have come back since the list was made.
                    super::accounts::lock(connection, AccountId(id))?;
                    if unused_guests(connection, id, 1, now)? == [id] {
                        drop(erasure::erase_account(connection, AccountId(id))?.post(connection, now)?);
                    }
                    Ok(())
                })
                .await?;
            }
            if guests.is_empty() {
                return Ok(());
            }
        }
    }

    /// Removes the chat from before `before`, and the solo plays on undated boards that were last touched then.
    pub async fn sweep_logs(&self, before: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            Ok(execute!(connection, diesel::delete(chat::table.filter(chat::said_at.lt(before.0)))))
        })
        .await?;
        let remove_one = move |connection: &mut Connection| {
            let is_touched =
                exists(events::table.filter(events::log.eq(plays::id).and(events::written_at.ge(before.0))));
            let old = plays::table.filter(
                plays::origin
                    .eq(encode(&Origin::Free))
                    .and(plays::started_at.lt(before.0))
                    .and(not(is_touched)),
            );
            first!(connection, old.select((plays::id, plays::board)))
                .map(|play| erasure::erase_play(connection, play))
                .transpose()
        };
        while self.write(remove_one).await?.is_some() {}
        Ok(())
    }

    /// Removes the rooms that nobody has been in since `before`.
    pub async fn sweep_rooms(&self, before: Millis) -> Result<(), StoreError> {
        let remove_one = move |connection: &mut Connection| {
            let code: Option<String> =
                first!(connection, rooms::table.filter(rooms::seen_at.lt(before.0)).select(rooms::code));
            code.map(|code| erasure::erase_room(connection, &code)).transpose()
        };
        while self.write(remove_one).await?.is_some() {}
        Ok(())
    }
}
