//! A connection to either kind of database, and the macros that write a query once for both.

use diesel::connection::{AnsiTransactionManager, TransactionManager};
use diesel::r2d2::R2D2Connection;
use diesel::{PgConnection, SqliteConnection};

use super::StoreError;

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// Compiles one query for both databases, and runs it on whichever this is.
macro_rules! on_either {
    ($connection:expr, |$db:ident| $query:expr) => {
        match $connection {
            $crate::store::Connection::Sqlite($db) => $query,
            $crate::store::Connection::Postgres($db) => $query,
        }
    };
}

/// Runs a statement, and gives the number of rows that it changed.
macro_rules! execute {
    ($connection:expr, $query:expr) => {
        $crate::store::on_either!($connection, |db| $query.execute(db))?
    };
}

/// Runs a query, and gives its rows.
macro_rules! load {
    ($connection:expr, $query:expr) => {
        $crate::store::on_either!($connection, |db| $query.load(db))?
    };
}

/// Runs a query, and gives its first row if it has one.
macro_rules! first {
    ($connection:expr, $query:expr) => {
        $crate::store::on_either!($connection, |db| $query.first(db)).optional()?
    };
}

pub(super) use {execute, first, load, on_either};

impl Connection {
    pub(super) fn ping(&mut self) -> Result<(), StoreError> {
        Ok(on_either!(self, |db| db.ping())?)
    }

    /// Runs `work` in a transaction that writes, and commits it if `work` succeeds.
    pub(super) fn transaction<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        match self {
            // A deferred transaction that finds the file locked fails at once, instead of waiting.
            Self::Sqlite(db) => AnsiTransactionManager::begin_transaction_sql(db, "BEGIN IMMEDIATE")?,
            // Set for this transaction alone, as a pooler needs. A node that freezes now holds no lock past its lease.
            Self::Postgres(db) => AnsiTransactionManager::begin_transaction_sql(
                db,
                "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 3000",
            )?,
        }
        let result = work(self);
        match result {
            Ok(_) => on_either!(self, |db| AnsiTransactionManager::commit_transaction(db))?,
            Err(_) => on_either!(self, |db| AnsiTransactionManager::rollback_transaction(db))?,
        }
        result
    }
}
