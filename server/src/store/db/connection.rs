//! A connection to either kind of database, and the macros that write a query once for both.

use std::time::Duration;

use diesel::connection::{AnsiTransactionManager, SimpleConnection, TransactionManager};
use diesel::r2d2::R2D2Connection;
use diesel::{PgConnection, SqliteConnection};

use super::error::StoreError;
use super::watchdog::STATEMENT_DEADLINE;

pub enum Connection {
    Sqlite(SqliteConnection),
    Postgres(PgConnection),
}

/// Compiles one query for both databases, and runs it on whichever this is.
macro_rules! on_either {
    ($connection:expr, |$db:ident| $query:expr) => {
        match $connection {
            $crate::store::db::Connection::Sqlite($db) => $query,
            $crate::store::db::Connection::Postgres($db) => $query,
        }
    };
}

/// Runs a statement, and gives the number of rows that it changed.
macro_rules! execute {
    ($connection:expr, $query:expr) => {
        $crate::store::db::on_either!($connection, |db| $query.execute(db))?
    };
}

/// Runs a query, and gives its rows.
macro_rules! load {
    ($connection:expr, $query:expr) => {
        $crate::store::db::on_either!($connection, |db| $query.load(db))?
    };
}

/// Runs a query, and gives its first row if it has one.
macro_rules! first {
    ($connection:expr, $query:expr) => {
        $crate::store::db::on_either!($connection, |db| $query.first(db)).optional()?
    };
}

/// Inserts a slice of rows. Calls after the slice go on each statement, such as `on_conflict`.
macro_rules! insert_all {
    ($connection:expr, $table:expr, $rows:expr $(, $($clauses:tt)+)?) => {
        match $connection {
            // A statement for one row is prepared only once.
            $crate::store::db::Connection::Sqlite(db) => {
                for row in $rows.iter() {
                    diesel::insert_into($table).values(row)$($($clauses)+)?.execute(db)?;
                }
            }
            // Each statement is a round trip.
            $crate::store::db::Connection::Postgres(db) => {
                for some in $rows.chunks($crate::store::db::sql::ROWS_PER_INSERT) {
                    diesel::insert_into($table).values(some)$($($clauses)+)?.execute(db)?;
                }
            }
        }
    };
}

pub(in crate::store) use {execute, first, insert_all, load, on_either};

impl Connection {
    pub(in crate::store) fn ping(&mut self) -> Result<(), StoreError> {
        Ok(on_either!(self, |db| db.ping())?)
    }

    /// Runs statements that take no parameters.
    pub(super) fn run_script(&mut self, script: &str) -> Result<(), StoreError> {
        Ok(on_either!(self, |db| db.batch_execute(script))?)
    }

    /// Runs `work` in a transaction that writes, and commits it if `work` succeeds. On Postgres, a
    /// statement fails once it has waited `lock_timeout` for a lock.
    pub(in crate::store) fn transaction<T>(
        &mut self,
        lock_timeout: Duration,
        work: impl FnOnce(&mut Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.begin(lock_timeout)?;
        let result = work(self);
        let ended = self.end(result.is_ok());
        result.and_then(|value| ended.map(|()| value))
    }

    pub(super) fn begin(&mut self, lock_timeout: Duration) -> Result<(), StoreError> {
        match self {
            // A deferred transaction that finds the file locked fails at once, instead of waiting.
            Self::Sqlite(db) => AnsiTransactionManager::begin_transaction_sql(db, "BEGIN IMMEDIATE")?,
            // Set for this transaction alone, as a pooler needs. A node that freezes now holds no lock past its lease.
            Self::Postgres(db) => {
                let begin = format!(
                    "BEGIN; SET LOCAL idle_in_transaction_session_timeout = 2000; \
                     SET LOCAL lock_timeout = {}; SET LOCAL statement_timeout = {}",
                    lock_timeout.as_millis(),
                    STATEMENT_DEADLINE.as_millis(),
                );
                AnsiTransactionManager::begin_transaction_sql(db, &begin)?;
            }
        }
        Ok(())
    }

    /// Runs `work` within a transaction, and undoes it alone if it fails. After the outer error, the
    /// whole transaction is lost.
    pub(in crate::store) fn savepoint(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), StoreError>,
    ) -> Result<Result<(), StoreError>, StoreError> {
        on_either!(self, |db| AnsiTransactionManager::begin_transaction(db))?;
        let result = work(self);
        match self.end(result.is_ok()) {
            Ok(()) => Ok(result),
            Err(lost) => Err(result.err().unwrap_or(lost)),
        }
    }

    pub(super) fn end(&mut self, commits: bool) -> Result<(), StoreError> {
        if commits {
            on_either!(self, |db| AnsiTransactionManager::commit_transaction(db))?;
        } else {
            on_either!(self, |db| AnsiTransactionManager::rollback_transaction(db))?;
        }
        Ok(())
    }
}
