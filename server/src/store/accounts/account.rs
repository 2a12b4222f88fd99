//! Players: guests, and those who have signed in by email.

use std::collections::HashMap;
use std::fmt;
use std::str::FromStr;

use diesel::prelude::*;
use hunchless_engine::{Millis, Name};
use hunchless_schema::store::accounts;
use hunchless_schema::wire::{Player, PlayerSummary};

use crate::store::db::{Connection, Store, StoreError, execute, first, load, unreadable};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize)]
pub struct AccountId(pub(in crate::store) i64);

impl fmt::Display for AccountId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.0)
    }
}

impl FromStr for AccountId {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        i64::from_str_radix(text.trim(), 16).map(Self)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Account {
    pub id: AccountId,
    pub name: Option<Name>,
    pub email: Option<String>,
    pub banned: bool,
    pub created: Millis,
}

pub type Row = (i64, Option<String>, Option<String>, i32, i64);

pub fn shown_name(stored: Option<String>) -> Result<Name, StoreError> {
    stored.map_or_else(|| Ok(Name::guest()), |name| name.try_into().map_err(unreadable))
}

impl Account {
    pub(in crate::store) fn from_row((id, name, email, banned, created): Row) -> Result<Self, StoreError> {
        let name = name.map(Name::try_from).transpose().map_err(unreadable)?;
        Ok(Self { id: AccountId(id), name, email, banned: banned != 0, created: Millis(created) })
    }

    pub fn shown_name(&self) -> Name {
        self.name.clone().unwrap_or_else(Name::guest)
    }

    /// An account that is being erased is a nameless, banned guest.
    pub(in crate::store) const fn may_be_erased(&self) -> bool {
        self.banned && self.name.is_none() && self.email.is_none()
    }

    /// What operators see, which leaves out the email address.
    pub fn summary(&self) -> PlayerSummary {
        PlayerSummary {
            id: self.id.to_string(),
            name: self.shown_name(),
            guest: self.email.is_none(),
            banned: self.banned,
            created_at: self.created,
        }
    }

    pub fn to_wire(&self) -> Player {
        Player {
            id: self.id.to_string(),
            name: self.shown_name(),
            named: self.name.is_some(),
            email: self.email.clone(),
        }
    }
}

pub fn create(connection: &mut Connection, name: Option<Name>, now: Millis) -> Result<Account, StoreError> {
    let id = rand::random_range(1..i64::MAX);
    let row = (
        accounts::id.eq(id),
        accounts::name.eq(name.clone().map(String::from)),
        accounts::created_at.eq(now.0),
    );
    execute!(connection, diesel::insert_into(accounts::table).values(row));
    Ok(Account { id: AccountId(id), name, email: None, banned: false, created: now })
}

fn find(connection: &mut Connection, id: AccountId) -> Result<Option<Account>, StoreError> {
    first!(connection, accounts::table.find(id.0)).map(Account::from_row).transpose()
}

/// Those of `ids` that exist.
pub fn summaries(
    connection: &mut Connection,
    ids: impl IntoIterator<Item = AccountId>,
) -> Result<HashMap<AccountId, PlayerSummary>, StoreError> {
    let ids: Vec<i64> = ids.into_iter().map(|id| id.0).collect();
    let rows = load!(connection, accounts::table.filter(accounts::id.eq_any(ids)));
    rows.into_iter()
        .map(|row| Account::from_row(row).map(|account| (account.id, account.summary())))
        .collect()
}

/// Reads an account, and keeps other transactions from changing what belongs to it until this one ends.
pub fn lock(connection: &mut Connection, id: AccountId) -> Result<Option<Account>, StoreError> {
    Ok(lock_all(connection, &[id])?.pop())
}

/// Locks those of the accounts that exist, in the order of their ids.
pub fn lock_all(connection: &mut Connection, ids: &[AccountId]) -> Result<Vec<Account>, StoreError> {
    let query = accounts::table.filter(accounts::id.eq_any(ids.iter().map(|id| id.0))).order(accounts::id);
    let rows = match connection {
        // The transaction holds the whole file.
        Connection::Sqlite(db) => query.load(db)?,
        Connection::Postgres(db) => query.for_no_key_update().load(db)?,
    };
    rows.into_iter().map(Account::from_row).collect()
}

pub fn with_email(connection: &mut Connection, email: &str) -> Result<Option<Account>, StoreError> {
    first!(connection, accounts::table.filter(accounts::email.eq(email))).map(Account::from_row).transpose()
}

impl Store {
    pub async fn find_account(&self, id: AccountId) -> Result<Option<Account>, StoreError> {
        self.read(move |connection| find(connection, id)).await
    }

    pub async fn account(&self, id: AccountId) -> Result<Account, StoreError> {
        self.find_account(id).await?.ok_or_else(|| unreadable("the account has just been deleted"))
    }

    pub async fn summaries(
        &self,
        ids: Vec<AccountId>,
    ) -> Result<HashMap<AccountId, PlayerSummary>, StoreError> {
        self.read(move |connection| summaries(connection, ids)).await
    }

    pub async fn has_account(&self, email: &str) -> Result<bool, StoreError> {
        let email = email.to_owned();
        self.read(move |connection| Ok(with_email(connection, &email)?.is_some())).await
    }

    pub async fn rename(&self, id: AccountId, name: &Name) -> Result<(), StoreError> {
        let name = name.to_string();
        self.write(move |connection| {
            execute!(connection, diesel::update(accounts::table.find(id.0)).set(accounts::name.eq(&name)));
            Ok(())
        })
        .await
    }
}
