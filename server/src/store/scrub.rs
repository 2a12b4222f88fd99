//! Keeps a SQLite database whole in its one file, with no trace of what was deleted.
//!
//! A commit lands in the write-ahead log (WAL), and a checkpoint copies it into the file and empties the
//! WAL. `secure_delete` zeroes a row where it lies, but not the stale copies that SQLite leaves behind when
//! it moves rows between pages. So after an account is deleted, the tables that held what its owner typed
//! are rewritten.

use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Integer;
use hunchless_schema::store::settings;

use super::database::BUSY_TIMEOUT;
use super::{Connection, Database, StoreError, first};

/// The setting that is there from the deletion of an account until the next scrub.
const REQUEST: &str = "needs scrub";
/// The tables that hold addresses, names and chat.
const PERSONAL: [&str; 4] = ["accounts", "room_members", "chat", "leagues"];

pub(super) fn request(connection: &mut Connection) -> Result<(), StoreError> {
    if let Connection::Sqlite(db) = connection {
        let row = (settings::name.eq(REQUEST), settings::value.eq(""));
        diesel::insert_into(settings::table).values(row).on_conflict_do_nothing().execute(db)?;
    }
    Ok(())
}

/// Rewrites the personal tables, if that has been requested. Nothing else may be writing.
pub(super) fn scrub(database: &Database) -> Result<(), StoreError> {
    let mut connection = database.connect()?;
    let request: Option<String> =
        first!(&mut connection, settings::table.find(REQUEST).select(settings::name));
    let (Some(_), Connection::Sqlite(db)) = (request, &mut connection) else { return Ok(()) };
    // Every row comes back before the commit, and without the checks whole pages are freed at a time.
    db.batch_execute("PRAGMA foreign_keys = OFF; PRAGMA temp_store = MEMORY")?;
    db.immediate_transaction(|db| {
        for table in PERSONAL {
            db.batch_execute(&format!(
                "CREATE TEMP TABLE copied AS SELECT * FROM {table}; DELETE FROM {table};
                 INSERT INTO {table} SELECT * FROM copied; DROP TABLE copied"
            ))?;
        }
        diesel::delete(settings::table.find(REQUEST)).execute(db)?;
        Ok(())
    })
}

#[derive(QueryableByName)]
struct Checkpoint {
    #[diesel(sql_type = Integer)]
    busy: i32,
}

/// Moves the WAL into the file and cuts it to nothing. False if a reader still needed it after `patience`.
pub(super) fn checkpoint(connection: &mut Connection, patience: Duration) -> Result<bool, StoreError> {
    let Connection::Sqlite(db) = connection else { return Ok(true) };
    db.batch_execute(&format!("PRAGMA busy_timeout = {}", patience.as_millis()))?;
    let outcome: Checkpoint = sql_query("PRAGMA wal_checkpoint(TRUNCATE)").get_result(db)?;
    db.batch_execute(&format!("PRAGMA busy_timeout = {}", BUSY_TIMEOUT.as_millis()))?;
    Ok(outcome.busy == 0)
}
