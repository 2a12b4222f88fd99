//! Ending sessions, and the record of why each ended. It holds a token's hash, and nothing of its player.

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Text;
use hunchless_engine::Millis;
use hunchless_schema::store::{codes, ended_sessions, sessions};
use hunchless_schema::wire::SessionEnd;

use super::account::AccountId;
use super::token::SessionKey;
use crate::store::db::{Connection, FORMAT, Store, StoreError, decode, encode, execute, first, load, sql};

/// How long the cause of a session's end is kept.
pub const ENDING_KEPT_MS: u64 = 90 * 24 * 3_600_000;

#[derive(QueryableByName)]
#[diesel(table_name = sessions)]
struct Ended {
    token_hash: String,
}

fn end_where(
    connection: &mut Connection,
    condition: &str,
    cause: SessionEnd,
    now: Millis,
) -> Result<Vec<SessionKey>, StoreError> {
    let record = format!(
        "INSERT INTO ended_sessions (token_hash, cause, ended_at)
        SELECT token_hash, $1, {} FROM sessions WHERE {condition}
        ON CONFLICT (token_hash) DO UPDATE SET cause = excluded.cause, ended_at = excluded.ended_at",
        now.0
    );
    execute!(connection, sql_query(record).bind::<Text, _>(encode(&cause)));
    let end = format!("DELETE FROM sessions WHERE {condition} RETURNING token_hash");
    let ended: Vec<Ended> = load!(connection, sql_query(end));
    Ok(ended.into_iter().map(|ended| SessionKey(ended.token_hash)).collect())
}

/// Ends one session, and returns its key unless it had already ended.
pub fn end(
    connection: &mut Connection,
    key: &SessionKey,
    cause: SessionEnd,
    now: Millis,
) -> Result<Vec<SessionKey>, StoreError> {
    end_where(connection, &format!("token_hash = {}", sql::text(&key.0)), cause, now)
}

/// Ends every session of the accounts, and voids the link codes that could open another.
pub fn end_all(
    connection: &mut Connection,
    accounts: &[AccountId],
    cause: SessionEnd,
    now: Millis,
) -> Result<Vec<SessionKey>, StoreError> {
    void_link_codes(connection, accounts)?;
    end_where(connection, &format!("account IN ({})", sql::list(accounts.iter().map(|id| id.0))), cause, now)
}

pub fn void_link_codes(connection: &mut Connection, accounts: &[AccountId]) -> Result<(), StoreError> {
    let theirs = codes::table.filter(codes::account.eq_any(accounts.iter().map(|id| id.0)));
    execute!(connection, diesel::delete(theirs));
    Ok(())
}

/// Ends every session of a guest who is signing in. `own` is the one that the sign-in came with.
pub fn end_for_sign_in(
    connection: &mut Connection,
    guest: AccountId,
    own: &SessionKey,
    now: Millis,
) -> Result<Vec<SessionKey>, StoreError> {
    let ended = end_all(connection, &[guest], SessionEnd::SignedInElsewhere, now)?;
    let replaced = ended_sessions::cause.eq(encode(&SessionEnd::Replaced));
    execute!(connection, diesel::update(ended_sessions::table.find(&own.0)).set(replaced));
    Ok(ended)
}

impl Store {
    pub async fn session_end(&self, key: SessionKey) -> Result<Option<SessionEnd>, StoreError> {
        let query = ended_sessions::table.find(key.0).select(ended_sessions::cause);
        let cause: Option<String> = self.read(move |connection| Ok(first!(connection, query))).await?;
        cause.map(|cause| decode(FORMAT, &cause)).transpose()
    }
}
