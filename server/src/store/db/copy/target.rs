//! The database that is copied into. From the first write until the last, it is marked as an unfinished copy.

use std::fs::File;
use std::path::Path;
use std::time::Duration;

use diesel_migrations::MigrationHarness;

use super::locks::exclude_servers;
use super::tables::quoted;
use crate::store::db::connection::{Connection, on_either};
use crate::store::db::error::{StoreError, failed};
use crate::store::db::location::Database;
use crate::store::db::migrations::{self, UNFINISHED_COPY, VERSIONS_TABLE};
use crate::store::db::sql::list;
use crate::store::db::{catalogue, sqlite_file};

/// Enough for the upper levels of the indexes, whose keys come in no order.
const SQLITE_CACHE_KIB: u32 = 32 * 1024;

pub struct Target {
    pub connection: Connection,
    /// After the connection, so that they are dropped after it.
    _locks: Vec<File>,
}

impl Target {
    /// Marks an empty database, and begins the transaction that fills it. Dropping the result rolls that back.
    pub fn begin(database: &Database, versions: &[String]) -> Result<Self, StoreError> {
        let locks = match database {
            Database::Sqlite(path) => sqlite_file::lock(path, create_marked_file)?,
            Database::Postgres(_) => Vec::new(),
        };
        let opened = database.connect_without_deadline();
        let mut connection = opened.map_err(|error| match error {
            StoreError::Damaged(_) => not_empty(),
            other => other,
        })?;
        // Before any lock, which a server that is using it would feel.
        check_empty(&mut connection)?;
        mark(&mut connection)?;
        if let Database::Sqlite(path) = database {
            sqlite_file::make_private(path);
            // In WAL mode, every page would be written twice.
            connection.run_script(&format!(
                "PRAGMA journal_mode = DELETE; PRAGMA cache_size = -{SQLITE_CACHE_KIB}"
            ))?;
        }
        connection.begin(Duration::ZERO)?;
        exclude_servers(&mut connection)?;
        // Another copy may have finished meanwhile.
        check_empty(&mut connection)?;
        migrations::apply(&mut connection, versions)?;
        Ok(Self { connection, _locks: locks })
    }

    /// Makes the database one that a server starts on.
    pub fn commit(mut self) -> Result<(), StoreError> {
        let connection = &mut self.connection;
        if let Connection::Postgres(_) = connection {
            // The first players should not meet plans that were made for empty tables.
            let names = catalogue::table_names(connection)?;
            connection.run_script(&format!("ANALYZE {}", list(names.iter().map(|name| quoted(name)))))?;
        }
        connection
            .run_script(&format!("DELETE FROM {VERSIONS_TABLE} WHERE version = '{UNFINISHED_COPY}'"))?;
        connection.end(true)
    }
}

fn create_marked_file(path: &Path) -> Result<(), StoreError> {
    sqlite_file::create_if_missing(path, |draft| mark(&mut Database::Sqlite(draft.into()).connect()?))
}

fn not_empty() -> StoreError {
    failed("it is not empty. Give --to a new file, or a database or schema with no tables")
}

/// All that it may hold is the mark of an earlier attempt.
fn check_empty(connection: &mut Connection) -> Result<(), StoreError> {
    let has_tables = catalogue::table_names(connection)?.iter().any(|name| name != VERSIONS_TABLE);
    if has_tables || migrations::listed_versions(connection)?.iter().any(|version| version != UNFINISHED_COPY)
    {
        return Err(not_empty());
    }
    Ok(())
}

fn mark(connection: &mut Connection) -> Result<(), StoreError> {
    connection.transaction(Duration::ZERO, |connection| {
        exclude_servers(connection)?;
        check_empty(connection)?;
        // This makes the table.
        on_either!(&mut *connection, |db| db.applied_migrations()).map_err(failed)?;
        connection.run_script(&format!(
            "INSERT INTO {VERSIONS_TABLE} (version) VALUES ('{UNFINISHED_COPY}') ON CONFLICT DO NOTHING"
        ))
    })
}
