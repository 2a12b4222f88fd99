//! Moving SQLite's write-ahead log (WAL), where each commit lands, into the database's one file.

use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Integer;

use super::connect::BUSY_TIMEOUT;
use super::connection::Connection;
use super::error::StoreError;

#[derive(QueryableByName)]
struct Checkpoint {
    #[diesel(sql_type = Integer)]
    busy: i32,
}

/// Moves the WAL into the file and cuts it to nothing. False if a reader still needed it after `timeout`.
pub fn checkpoint(connection: &mut Connection, timeout: Duration) -> Result<bool, StoreError> {
    let Connection::Sqlite(db) = connection else { return Ok(true) };
    db.batch_execute(&format!("PRAGMA busy_timeout = {}", timeout.as_millis()))?;
    let outcome: Checkpoint = sql_query("PRAGMA wal_checkpoint(TRUNCATE)").get_result(db)?;
    db.batch_execute(&format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis()))?;
    Ok(outcome.busy == 0)
}
