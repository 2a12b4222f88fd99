//! Opening, finding, renewing and ending sessions.

use std::collections::HashMap;

use diesel::prelude::*;
use diesel::sql_query;
use hunchless_engine::{Millis, Name};
use hunchless_schema::store::{accounts, codes, sessions};

use super::account::{self, Account, AccountId};
use super::changes::AccountChange;
use super::token::{SessionKey, SessionToken};
use crate::runtime::random_hex;
use crate::store::db::{Batcher, Connection, Store, StoreError, execute, load, sql, with_db_timeout};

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

pub fn open(
    connection: &mut Connection,
    account: AccountId,
    now: Millis,
) -> Result<SessionToken, StoreError> {
    let token = SessionToken(random_hex::<32>());
    let row = (
        sessions::token_hash.eq(token.key().0),
        sessions::account.eq(account.0),
        sessions::expires_at.eq(now.plus(SESSION_MS).0),
    );
    execute!(connection, diesel::insert_into(sessions::table).values(row));
    Ok(token)
}

pub fn end(connection: &mut Connection, key: &SessionKey) -> Result<(), StoreError> {
    execute!(connection, diesel::delete(sessions::table.find(&key.0)));
    Ok(())
}

/// Ends every session of an account, and voids the link code that could open another.
pub fn end_all(connection: &mut Connection, account: AccountId) -> Result<Vec<SessionKey>, StoreError> {
    end_all_of(connection, &[account])
}

pub fn end_all_of(
    connection: &mut Connection,
    accounts: &[AccountId],
) -> Result<Vec<SessionKey>, StoreError> {
    let ids = sql::list(accounts.iter().map(|id| id.0));
    let end = format!("DELETE FROM sessions WHERE account IN ({ids}) RETURNING token_hash");
    let ended: Vec<Ended> = load!(connection, sql_query(end));
    execute!(
        connection,
        diesel::delete(codes::table.filter(codes::account.eq_any(accounts.iter().map(|id| id.0))))
    );
    Ok(ended.into_iter().map(|ended| SessionKey(ended.token_hash)).collect())
}

#[derive(QueryableByName)]
#[diesel(table_name = sessions)]
struct Ended {
    token_hash: String,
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
            open(connection, account.id, now).map(|token| (account, token))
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

    pub async fn end_session(&self, key: SessionKey, now: Millis) -> Result<AccountChange, StoreError> {
        self.write(move |connection| {
            end(connection, &key)?;
            AccountChange { sessions: vec![key.clone()], ..AccountChange::default() }.publish(connection, now)
        })
        .await
    }

    pub async fn end_sessions(&self, account: AccountId, now: Millis) -> Result<AccountChange, StoreError> {
        self.write(move |connection| {
            account::lock(connection, account)?;
            AccountChange { sessions: end_all(connection, account)?, ..AccountChange::default() }
                .publish(connection, now)
        })
        .await
    }
}
