//! Opening one connection.

use std::path::Path;
use std::time::Duration;

use diesel::connection::{CacheSize, SimpleConnection};
use diesel::{Connection as _, ConnectionResult, PgConnection, SqliteConnection};
use url::Url;

use super::connection::Connection;
use super::error::{StoreError, failed};
use super::location::{Database, without_password};
use super::watchdog;

/// How long a statement waits for another process that has locked a SQLite file.
pub const BUSY_TIMEOUT: Duration = Duration::from_millis(1800);

fn connect_to_file(path: &Path) -> Result<Connection, StoreError> {
    // SQLite would make a new one.
    path.metadata().map_err(failed)?;
    let mut db = SqliteConnection::establish(&path.to_string_lossy()).map_err(failed)?;
    db.set_busy_timeout(BUSY_TIMEOUT);
    // On macOS a plain sync stops at the drive's cache.
    db.batch_execute("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    db.batch_execute("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    // The pages of the plays in progress are dirtied again and again, and a checkpoint copies each once.
    db.batch_execute("PRAGMA wal_autocheckpoint = 4000")?;
    Ok(Connection::Sqlite(db))
}

/// A connection that cannot change the file, not even by a checkpoint as it closes. `path` is absolute.
pub fn connect_read_only(path: &Path) -> Result<SqliteConnection, StoreError> {
    let url = Url::from_file_path(path).map_err(|()| failed("its path is not absolute"))?;
    let mut db = SqliteConnection::establish(&format!("{url}?mode=ro")).map_err(failed)?;
    db.set_busy_timeout(BUSY_TIMEOUT);
    Ok(db)
}

fn connect_to_postgres(
    url: &str,
    connect: fn(&str) -> ConnectionResult<PgConnection>,
) -> Result<Connection, StoreError> {
    let mut db = connect(url).map_err(|error| failed(without_password(&error.to_string(), url)))?;
    // Behind a transaction pooler, the next statement may reach a server that has not prepared it.
    db.set_prepared_statement_cache_size(CacheSize::Disabled);
    Ok(Connection::Postgres(db))
}

impl Database {
    /// A connection on which no statement waits for long.
    pub(in crate::store) fn connect(&self) -> Result<Connection, StoreError> {
        match self {
            Self::Sqlite(path) => connect_to_file(path),
            Self::Postgres(url) => connect_to_postgres(url, watchdog::connect),
        }
    }

    /// A connection for a migration or a copy. Those may rightly take minutes, so the watchdog is not told of it.
    pub(super) fn connect_without_deadline(&self) -> Result<Connection, StoreError> {
        match self {
            Self::Sqlite(path) => connect_to_file(path),
            Self::Postgres(url) => connect_to_postgres(url, PgConnection::establish),
        }
    }
}
