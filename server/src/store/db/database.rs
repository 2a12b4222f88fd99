//! How a database is made, locked, opened and copied.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use diesel::connection::{CacheSize, SimpleConnection};
use diesel::dsl::sql;
use diesel::sql_types::{Bool, Text};
use diesel::{Connection as _, ConnectionResult, PgConnection, RunQueryDsl, SqliteConnection};

use super::connection::{Connection, execute};
use super::error::{StoreError, failed};
use super::location::{Database, without_password};
use super::{migrations, reaper, sqlite_file, watchdog};

/// How long a statement waits for another process that has locked a SQLite file.
pub const BUSY_TIMEOUT: Duration = Duration::from_millis(1800);

fn connect_to_file(path: &Path) -> Result<Connection, StoreError> {
    // SQLite would make a new one.
    path.metadata().map_err(failed)?;
    let mut db = SqliteConnection::establish(&path.to_string_lossy()).map_err(failed)?;
    db.batch_execute(&format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis()))?;
    // On macOS a plain sync stops at the drive's cache.
    db.batch_execute("PRAGMA synchronous = FULL; PRAGMA fullfsync = ON")?;
    db.batch_execute("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON")?;
    // Each play in progress dirties a page of its own again and again, and a checkpoint copies it once.
    db.batch_execute("PRAGMA wal_autocheckpoint = 4000")?;
    Ok(Connection::Sqlite(db))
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

/// Whether a server has ever made its tables here.
fn has_tables(connection: &mut Connection) -> Result<bool, StoreError> {
    let ask = |question| diesel::select(sql::<Bool>(question));
    Ok(match connection {
        Connection::Sqlite(db) => {
            ask("EXISTS (SELECT 1 FROM sqlite_schema WHERE name = 'plays')").get_result(db)?
        }
        Connection::Postgres(db) => ask("to_regclass('plays') IS NOT NULL").get_result(db)?,
    })
}

fn create_file_if_missing(path: &Path) -> Result<(), StoreError> {
    sqlite_file::create_if_missing(path, |draft| migrations::migrate(&mut connect_to_file(draft)?))
}

impl Database {
    /// Keeps other servers off a SQLite file for as long as the result lives. Two would each hold
    /// their own copy of a room. Drop it only after the store is closed.
    pub fn lock(&self) -> Result<Vec<File>, StoreError> {
        let Self::Sqlite(path) = self else { return Ok(Vec::new()) };
        let mut locks = vec![sqlite_file::lock_name(path)?];
        create_file_if_missing(path)?;
        locks.extend(sqlite_file::lock_contents(path)?);
        Ok(locks)
    }

    /// Refuses a database that no server has used, which is most likely a mistyped name.
    pub fn check_exists(&self) -> Result<(), StoreError> {
        let exists = match self {
            Self::Sqlite(path) => path.is_file(),
            Self::Postgres(_) => has_tables(&mut self.connect()?)?,
        };
        if exists { Ok(()) } else { Err(failed("no such database; name the server's with --database")) }
    }

    /// A connection on which no statement waits for long.
    pub(in crate::store) fn connect(&self) -> Result<Connection, StoreError> {
        match self {
            Self::Sqlite(path) => connect_to_file(path),
            Self::Postgres(url) => connect_to_postgres(url, watchdog::connect),
        }
    }

    /// Does what must happen once, before any pool: making or checking the file, and the migrations.
    pub(in crate::store) fn prepare(&self) -> Result<(), StoreError> {
        let mut connection = match self {
            Self::Sqlite(path) => {
                create_file_if_missing(path)?;
                open_file(path)?
            }
            // A migration may rightly take minutes, so the watchdog is not told of this connection.
            Self::Postgres(url) => connect_to_postgres(url, PgConnection::establish)?,
        };
        reaper::end_abandoned_backends(&mut connection)?;
        migrations::vacuum_if_of_first_format(&mut connection)?;
        migrations::migrate(&mut connection)
    }

    /// Writes the database as it stands at one instant to a new file, while others go on using it.
    pub fn copy_to(&self, file: &Path) -> Result<(), StoreError> {
        let Self::Sqlite(path) = self else { return Err(failed("use pg_dump for Postgres")) };
        self.check_exists()?;
        let mut connection = open_sound_file(path)?;
        // The copy holds the server's secret, so it is its owner's alone from the start.
        let copy = sqlite_file::private().create_new(true).open(file).map_err(failed)?;
        let mut write = || {
            execute!(
                &mut connection,
                diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(file.to_string_lossy())
            );
            copy.sync_all().map_err(failed)
        };
        write().inspect_err(|_| drop(std::fs::remove_file(file)))
    }
}

/// Connects to a file, unless it has lost its data.
fn open_sound_file(path: &Path) -> Result<Connection, StoreError> {
    sqlite_file::check(path)?;
    let mut connection = connect_to_file(path)?;
    if !has_tables(&mut connection)? {
        return Err(failed(
            "it holds no games. If it was copied without its -wal file, copy that too; \
             otherwise restore a backup, or delete the file to start afresh",
        ));
    }
    Ok(connection)
}

fn open_file(path: &Path) -> Result<Connection, StoreError> {
    let mut connection = open_sound_file(path)?;
    sqlite_file::make_private(path);
    if let Connection::Sqlite(db) = &mut connection {
        db.batch_execute("PRAGMA journal_mode = WAL")?;
    }
    Ok(connection)
}
