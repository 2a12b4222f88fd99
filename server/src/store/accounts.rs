//! Players and their sessions. A session's token is stored only as a hash.

use diesel::prelude::*;
use hunchless_engine::{Millis, Name};
use hunchless_schema::store::{accounts, sessions};
use hunchless_schema::wire::Player;
use sha2::{Digest, Sha256};

use super::{Store, StoreError, on_either, unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AccountId(pub(super) i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: Option<Name>,
}

impl Account {
    fn from_row((id, name): (i64, Option<String>)) -> Result<Self, StoreError> {
        Ok(Self { id: AccountId(id), name: name.map(Name::try_from).transpose().map_err(unreadable)? })
    }

    pub fn shown_name(&self) -> Name {
        self.name.clone().unwrap_or_else(Name::guest)
    }

    pub fn to_wire(&self) -> Player {
        Player { id: format!("{:016x}", self.id.0), name: self.shown_name(), named: self.name.is_some() }
    }
}

fn hash(token: &str) -> String {
    hex::encode(Sha256::digest(token))
}

impl Store {
    /// A new account, and the token of its first session.
    pub async fn create_guest(
        &self,
        name: Option<Name>,
        now: Millis,
        until: Millis,
    ) -> Result<(Account, String), StoreError> {
        let (id, token) = (rand::random_range(1..i64::MAX), hex::encode(rand::random::<[u8; 32]>()));
        let (token_hash, text) = (hash(&token), name.clone().map(String::from));
        self.write(move |connection| {
            let account = (accounts::id.eq(id), accounts::name.eq(&text), accounts::created_at.eq(now.0));
            let session = (
                sessions::token_hash.eq(&token_hash),
                sessions::account.eq(id),
                sessions::expires_at.eq(until.0),
            );
            on_either!(connection, |db| {
                diesel::insert_into(accounts::table).values(account).execute(db)?;
                Ok(diesel::insert_into(sessions::table).values(session).execute(db)?)
            })
        })
        .await?;
        Ok((Account { id: AccountId(id), name }, token))
    }

    /// Whose session this is, if it has not ended.
    pub async fn signed_in(&self, token: &str, now: Millis) -> Result<Option<Account>, StoreError> {
        let query = sessions::table
            .inner_join(accounts::table)
            .filter(sessions::token_hash.eq(hash(token)).and(sessions::expires_at.gt(now.0)))
            .select((accounts::id, accounts::name));
        let row =
            self.read(move |connection| Ok(on_either!(connection, |db| query.first(db)).optional()?)).await?;
        row.map(Account::from_row).transpose()
    }

    pub async fn account(&self, id: AccountId) -> Result<Account, StoreError> {
        let query = accounts::table.find(id.0).select((accounts::id, accounts::name));
        self.read(move |connection| Account::from_row(on_either!(connection, |db| query.first(db))?)).await
    }

    pub async fn rename(&self, id: AccountId, name: &Name) -> Result<(), StoreError> {
        let name = name.to_string();
        self.write(move |connection| {
            let update = diesel::update(accounts::table.find(id.0)).set(accounts::name.eq(&name));
            Ok(on_either!(connection, |db| update.execute(db)).map(drop)?)
        })
        .await
    }
}
