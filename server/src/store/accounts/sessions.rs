//! Opening, finding and renewing sessions.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Text;
use hunchless_engine::{Millis, Name};
use hunchless_schema::store::{accounts, sessions};

use super::account::{self, Account, AccountId};
use super::token::{SessionKey, SessionToken};
use crate::store::db::{Batcher, Connection, Store, StoreError, execute, first, load, with_db_timeout};

/// How long a session lasts unused, which is the longest that browsers keep a cookie.
pub const SESSION_MS: u64 = 400 * 24 * 3_600_000;

pub struct Session {
    pub account: Account,
    pub ends: Millis,
}

/// A session's account, and when the session ends.
type SessionRow = (account::Row, i64);

/// What a session is looked up for.
#[derive(Clone, Copy)]
pub enum Lookup {
    Request,
    /// Opening a websocket. A crowd that reconnects does so thousands of times at once.
    Handshake,
}

/// Finds sessions, with one query for the lookups that wait together.
///
/// Handshakes queue apart and use one reader between them, so that no request waits behind a crowd.
pub struct SessionLookups {
    requests: Batcher<SessionKey, SessionRow>,
    handshakes: Batcher<SessionKey, SessionRow>,
}

impl SessionLookups {
    pub fn new(store: &Store) -> Self {
        Self { requests: Batcher::new(store.readers()), handshakes: Batcher::new(1) }
    }

    /// The session with this key, if it has not ended.
    pub async fn find(
        &self,
        store: &Store,
        key: SessionKey,
        purpose: Lookup,
        now: Millis,
    ) -> Result<Option<Session>, StoreError> {
        let batcher = match purpose {
            Lookup::Request => &self.requests,
            Lookup::Handshake => &self.handshakes,
        };
        let lookup = batcher.get(key, async |keys| store.session_rows(keys).await);
        let row = with_db_timeout(lookup).await??.filter(|(_, ends)| *ends > now.0);
        row.map(|(account, ends)| Ok(Session { account: Account::from_row(account)?, ends: Millis(ends) }))
            .transpose()
    }
}

/// Does nothing if the session is open already, as it is when a sign-in is retried.
pub fn open(
    connection: &mut Connection,
    account: AccountId,
    key: &SessionKey,
    now: Millis,
) -> Result<(), StoreError> {
    let insert = format!(
        "INSERT INTO sessions (token_hash, account, expires_at) VALUES ($1, {}, {}) ON CONFLICT DO NOTHING",
        account.0,
        now.plus(SESSION_MS).0
    );
    execute!(connection, sql_query(insert).bind::<Text, _>(&key.0));
    Ok(())
}

/// Removes a session whose token nobody has been given.
pub fn discard(connection: &mut Connection, key: &SessionKey) -> Result<(), StoreError> {
    execute!(connection, diesel::delete(sessions::table.find(&key.0)));
    Ok(())
}

pub fn note_code_spent(connection: &mut Connection, key: &SessionKey, now: Millis) -> Result<(), StoreError> {
    execute!(connection, diesel::update(sessions::table.find(&key.0)).set(sessions::code_spent_at.eq(now.0)));
    Ok(())
}

/// The account of an open session on which a code was spent after `since`.
pub fn with_code_spent(
    connection: &mut Connection,
    key: &SessionKey,
    since: Millis,
) -> Result<Option<AccountId>, StoreError> {
    let recent = sessions::table.find(&key.0).filter(sessions::code_spent_at.gt(since.0));
    Ok(first!(connection, recent.select(sessions::account)).map(AccountId))
}

pub fn has_any(connection: &mut Connection, account: AccountId) -> Result<bool, StoreError> {
    let own = sessions::table.filter(sessions::account.eq(account.0));
    let one: Option<i64> = first!(connection, own.select(sessions::account));
    Ok(one.is_some())
}

impl Store {
    /// A new account, and the token of its first session.
    pub async fn create_guest(
        &self,
        name: Option<Name>,
        now: Millis,
    ) -> Result<(Account, SessionToken), StoreError> {
        self.write(move |connection| {
            let account = account::create(connection, name.clone(), now)?;
            let token = SessionToken::draw();
            open(connection, account.id, &token.key(), now)?;
            Ok((account, token))
        })
        .await
    }

    async fn session_rows(
        &self,
        keys: Vec<SessionKey>,
    ) -> Result<HashMap<SessionKey, SessionRow>, StoreError> {
        let query = sessions::table
            .inner_join(accounts::table)
            .filter(sessions::token_hash.eq_any(keys.into_iter().map(|key| key.0)))
            .select((sessions::token_hash, (accounts::all_columns, sessions::expires_at)));
        let rows: Vec<(String, SessionRow)> =
            self.read(move |connection| Ok(load!(connection, query))).await?;
        Ok(rows.into_iter().map(|(hash, row)| (SessionKey(hash), row)).collect())
    }

    /// When each of an account's sessions ends.
    pub async fn session_ends(&self, account: AccountId) -> Result<Vec<Millis>, StoreError> {
        let query = sessions::table.filter(sessions::account.eq(account.0)).select(sessions::expires_at);
        Ok(self.read(move |connection| Ok(load!(connection, query))).await?.into_iter().map(Millis).collect())
    }

    /// Gives a session its whole length again.
    pub async fn renew_session(&self, key: SessionKey, now: Millis) -> Result<(), StoreError> {
        self.write(move |connection| {
            let ends = sessions::expires_at.eq(now.plus(SESSION_MS).0);
            execute!(connection, diesel::update(sessions::table.find(&key.0)).set(ends));
            Ok(())
        })
        .await
    }
}
