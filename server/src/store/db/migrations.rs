//! Bringing a database's tables up to date.

use std::time::Duration;

use diesel::backend::Backend;
use diesel::dsl::sql;
use diesel::migration::{Migration, MigrationSource};
use diesel::prelude::*;
use diesel::sql_types::{Bool, Text};
use diesel::sqlite::Sqlite;
use diesel_migrations::MigrationHarness;
use hunchless_schema::store::MIGRATIONS;

use super::connection::{Connection, load, on_either};
use super::error::{StoreError, failed};
use super::{catalogue, scrub};

/// Where diesel lists the migrations that have been applied.
pub const VERSIONS_TABLE: &str = "__diesel_schema_migrations";
/// Listed there by `hunchless copy` until its target is whole. Every release refuses a version that it does not know.
pub const UNFINISHED_COPY: &str = "unfinished copy";

/// The keys of Postgres's advisory locks. Migrations take no lock of their own, and two servers may start together.
pub const MIGRATION_LOCK: &str = "hashtext('hunchless ' || current_schema())";
/// `hunchless copy` holds this one on both its databases.
pub const COPY_LOCK: &str = "hashtext('hunchless copy ' || current_schema())";

/// Every migration, oldest first.
fn known<DB: Backend>() -> Result<Vec<Box<dyn Migration<DB>>>, StoreError> {
    let mut known = MigrationSource::<DB>::migrations(&MIGRATIONS).map_err(failed)?;
    known.sort_by_key(|migration| migration.name().version().to_string());
    Ok(known)
}

fn known_versions() -> Result<Vec<String>, StoreError> {
    Ok(known::<Sqlite>()?.iter().map(|migration| migration.name().version().to_string()).collect())
}

/// All that the table of versions lists. Unlike diesel's own function, this writes nothing.
pub fn listed_versions(connection: &mut Connection) -> Result<Vec<String>, StoreError> {
    if !catalogue::table_names(connection)?.iter().any(|name| name == VERSIONS_TABLE) {
        return Ok(Vec::new());
    }
    Ok(load!(connection, diesel::select(sql::<Text>(&format!("version FROM {VERSIONS_TABLE}")))))
}

/// The migrations that have been applied. It refuses a database that this version must not use.
pub fn applied(connection: &mut Connection) -> Result<Vec<String>, StoreError> {
    let applied = listed_versions(connection)?;
    if applied.iter().any(|version| version == UNFINISHED_COPY) {
        return Err(failed("a copy into it has not finished; run that `hunchless copy` again"));
    }
    let known = known_versions()?;
    if applied.iter().any(|version| !known.contains(version)) {
        return Err(failed("a newer version has used it; run that, or restore an older backup"));
    }
    Ok(applied)
}

/// The version of the oldest migration that has not been applied.
pub fn first_pending(connection: &mut Connection) -> Result<Option<String>, StoreError> {
    let applied = applied(connection)?;
    Ok(known_versions()?.into_iter().find(|version| !applied.contains(version)))
}

/// Applies the migrations of these versions, and no others.
pub fn apply(connection: &mut Connection, versions: &[String]) -> Result<(), StoreError> {
    on_either!(connection, |db| {
        let mut wanted = known()?;
        wanted.retain(|migration| versions.contains(&migration.name().version().to_string()));
        db.run_migrations(&wanted).map(drop).map_err(failed)
    })
}

pub fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    connection.transaction(Duration::ZERO, |connection| {
        if let Connection::Postgres(db) = connection {
            let is_copying = format!("pg_try_advisory_xact_lock_shared({COPY_LOCK}) IS FALSE");
            if diesel::select(sql::<Bool>(&is_copying)).get_result(db)? {
                return Err(failed("`hunchless copy` is using it"));
            }
            connection.run_script(&format!(
                "SET LOCAL statement_timeout = 0; SELECT pg_advisory_xact_lock({MIGRATION_LOCK})"
            ))?;
        }
        if first_pending(connection)?.is_none() {
            return Ok(());
        }
        scrub::discard_shadows(connection)?;
        on_either!(connection, |db| db.run_pending_migrations(MIGRATIONS).map(drop)).map_err(failed)
    })
}

/// A file of the first format was written without `secure_delete`, so its free space holds deleted rows.
pub fn vacuum_if_of_first_format(connection: &mut Connection) -> Result<(), StoreError> {
    if matches!(connection, Connection::Sqlite(_)) && applied(connection)?.len() == 1 {
        connection.run_script("VACUUM")?;
    }
    Ok(())
}
