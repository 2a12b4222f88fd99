//! The database that is copied: no server may be using it, and nothing here writes to it.

use std::fs::File;
use std::time::{Duration, Instant};

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Bool, Nullable};

use super::locks::exclude_servers;
use super::tables::quoted;
use crate::store::db::connect::connect_read_only;
use crate::store::db::connection::{Connection, on_either};
use crate::store::db::error::{StoreError, failed};
use crate::store::db::location::Database;
use crate::store::db::sql::list;
use crate::store::db::{catalogue, migrations, sqlite_file};

/// Longer than any lease.
const LEASE_WAIT: Duration = Duration::from_secs(5);
/// Every server reads its switches within this time.
const POLL_WAIT: Duration = Duration::from_millis(1200);
const PAUSE: Duration = Duration::from_millis(50);

pub struct Source {
    /// It is in a transaction, so it sees one state of the database throughout.
    pub connection: Connection,
    /// The migrations that it has had.
    pub versions: Vec<String>,
    /// After the connection, so that they are dropped after it.
    _locks: Vec<File>,
}

fn no_such_database() -> StoreError {
    failed("no such database; name the server's with --from")
}

fn in_use() -> StoreError {
    failed("a server is using it. Stop every server first")
}

impl Source {
    pub fn open(database: &Database) -> Result<Self, StoreError> {
        let mut locks = Vec::new();
        let mut connection = match database {
            Database::Sqlite(path) if !path.is_file() => return Err(no_such_database()),
            Database::Sqlite(path) => {
                locks = sqlite_file::lock(path, sqlite_file::check)?;
                Connection::Sqlite(connect_read_only(path)?)
            }
            Database::Postgres(_) => database.connect_without_deadline()?,
        };
        // First, since an unfinished copy has no games either.
        migrations::applied(&mut connection)?;
        if !catalogue::has_games(&mut connection)? {
            return Err(no_such_database());
        }
        if let Database::Sqlite(_) = database {
            connection.run_script("BEGIN")?;
        } else {
            // Before any lock, which would stall a server that is running.
            wait_out_leases(&mut connection)?;
            check_nobody_polls(&mut connection)?;
            lock_tables(&mut connection)?;
        }
        let versions = migrations::applied(&mut connection)?;
        Ok(Self { connection, versions, _locks: locks })
    }
}

/// When the last of the current leases ends.
fn leased_until(connection: &mut Connection) -> Result<Option<i64>, StoreError> {
    let latest = "max(expires_at) FROM nodes WHERE expires_at > EXTRACT(EPOCH FROM clock_timestamp()) * 1000";
    Ok(on_either!(connection, |db| diesel::select(sql::<Nullable<BigInt>>(latest)).get_result(db))?)
}

/// Waits for the leases of servers that have died, and refuses if one is being renewed.
fn wait_out_leases(connection: &mut Connection) -> Result<(), StoreError> {
    let began = Instant::now();
    let mut first_seen = None;
    while let Some(until) = leased_until(connection)? {
        if until > *first_seen.get_or_insert(until) || began.elapsed() > LEASE_WAIT {
            return Err(in_use());
        }
        std::thread::sleep(PAUSE);
    }
    Ok(())
}

/// A node that is cut off from NATS holds no lease, and neither does a lone server of the first release. Either shows
/// itself by waiting for a lock on the switches.
fn check_nobody_polls(connection: &mut Connection) -> Result<(), StoreError> {
    let has_waiter = "EXISTS (SELECT 1 FROM pg_locks WHERE relation = 'settings'::regclass AND NOT granted
        AND database = (SELECT oid FROM pg_database WHERE datname = current_database()))";
    connection.transaction(Duration::from_secs(2), |connection| {
        connection.run_script("LOCK TABLE settings")?;
        let began = Instant::now();
        while began.elapsed() < POLL_WAIT {
            std::thread::sleep(PAUSE);
            if on_either!(&mut *connection, |db| diesel::select(sql::<Bool>(has_waiter)).get_result(db))? {
                return Err(in_use());
            }
        }
        Ok(())
    })
}

/// Begins a transaction during which nobody can write to any table, and so nobody can take a lease.
fn lock_tables(connection: &mut Connection) -> Result<(), StoreError> {
    connection.run_script("BEGIN ISOLATION LEVEL READ COMMITTED READ ONLY")?;
    exclude_servers(connection)?;
    let names = catalogue::table_names(connection)?;
    connection
        .run_script(&format!("LOCK TABLE {} IN SHARE MODE", list(names.iter().map(|name| quoted(name)))))?;
    if leased_until(connection)?.is_some() { Err(in_use()) } else { Ok(()) }
}
