//! The locks that keep servers off a Postgres database during a copy. They end with the transaction, so
//! a copy that is killed leaves none.

use crate::store::db::connection::Connection;
use crate::store::db::error::{StoreError, failed};
use crate::store::db::migrations::{COPY_LOCK, MIGRATION_LOCK};

/// Lifts the current transaction's time limits, and takes the locks that a starting server asks for.
pub fn exclude_servers(connection: &mut Connection) -> Result<(), StoreError> {
    let Connection::Postgres(_) = connection else { return Ok(()) };
    // The backend of a copy that was killed finishes its statement before it lets go.
    connection.run_script(
        "SET LOCAL lock_timeout = '10s'; SET LOCAL statement_timeout = 0;
         SET LOCAL idle_in_transaction_session_timeout = 0",
    )?;
    let lock = format!("SELECT pg_advisory_xact_lock({COPY_LOCK}), pg_advisory_xact_lock({MIGRATION_LOCK})");
    connection
        .run_script(&lock)
        .map_err(|cause| failed(format!("another copy or a migration is using it: {cause}")))
}
