//! Frees the locks that a lost node has left in Postgres.
//!
//! A backend that has received only part of a statement waits for the rest without any timeout, and keeps
//! its locks all the while. Whoever has run into a lock ends such backends, and tries again.

use diesel::prelude::*;
use diesel::sql_query;

use super::connection::Connection;
use super::error::StoreError;

/// This user's backends that have waited two seconds for their client in mid-statement, and hold more
/// than a reader's lock on one of our tables. A restore's `COPY` waits like that by right.
const END_ABANDONED: &str = "
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity AS backend
    WHERE usename = current_user AND datname = current_database()
        AND state = 'active' AND wait_event IN ('ClientRead', 'ClientWrite')
        AND query_start < clock_timestamp() - INTERVAL '2 seconds' AND query NOT ILIKE 'COPY%'
        AND EXISTS (
            SELECT 1 FROM pg_locks JOIN pg_class ON pg_class.oid = relation
            WHERE pg_locks.pid = backend.pid AND granted AND mode <> 'AccessShareLock'
                AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
        )";

pub fn end_abandoned_backends(connection: &mut Connection) -> Result<(), StoreError> {
    let Connection::Postgres(db) = connection else { return Ok(()) };
    let ended = sql_query(END_ABANDONED).execute(db)?;
    if ended > 0 {
        tracing::warn!(ended, "ended Postgres backends that a lost client had left holding locks");
    }
    Ok(())
}
