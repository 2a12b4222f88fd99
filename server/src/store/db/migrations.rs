//! Bringing a database's tables up to date.

use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::migration::MigrationSource;
use diesel_migrations::MigrationHarness;
use hunchless_schema::store::MIGRATIONS;

use super::connection::{Connection, on_either};
use super::error::{StoreError, failed};
use super::scrub;

pub fn migrate(connection: &mut Connection) -> Result<(), StoreError> {
    connection.transaction(Duration::ZERO, |connection| {
        // Migrations take no lock of their own, and two servers may start together.
        if let Connection::Postgres(db) = connection {
            db.batch_execute(
                "SET LOCAL statement_timeout = 0;
                 SELECT pg_advisory_xact_lock(hashtext('hunchless ' || current_schema()))",
            )?;
        }
        let known = MigrationSource::<diesel::sqlite::Sqlite>::migrations(&MIGRATIONS).map_err(failed)?;
        let applied = on_either!(connection, |db| db.applied_migrations()).map_err(failed)?;
        if applied.iter().any(|version| known.iter().all(|migration| migration.name().version() != *version))
        {
            return Err(failed("a newer version has used it; run that, or restore an older backup"));
        }
        if applied.len() < known.len() {
            scrub::discard_shadows(connection)?;
        }
        on_either!(connection, |db| db.run_pending_migrations(MIGRATIONS).map(drop)).map_err(failed)
    })
}

/// A file of the first format was written without `secure_delete`, so its free space holds deleted rows.
pub fn vacuum_if_of_first_format(connection: &mut Connection) -> Result<(), StoreError> {
    if let Connection::Sqlite(db) = connection
        && db.applied_migrations().map_err(failed)?.len() == 1
    {
        db.batch_execute("VACUUM")?;
    }
    Ok(())
}
