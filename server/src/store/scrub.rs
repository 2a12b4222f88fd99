//! Keeps a SQLite database whole in its one file, with no trace of what was deleted.
//!
//! A commit lands in the write-ahead log (WAL), and a checkpoint copies it into the file and empties the
//! WAL. `secure_delete` zeroes a row where it lies, but not the stale copies that SQLite leaves behind when
//! it moves rows between pages. So after an account is deleted, the tables that held what its owner typed
//! are rewritten. Nothing else can write meanwhile, so a large table waits until nobody is playing.

use std::time::Duration;

use diesel::connection::SimpleConnection;
use diesel::dsl::{exists, sql};
use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::{Bool, Integer};
use hunchless_schema::store::settings;

use super::database::BUSY_TIMEOUT;
use super::{Connection, Database, StoreError};

/// The tables that hold addresses, names and chat.
pub(super) const PERSONAL: [&str; 4] = ["accounts", "room_members", "chat", "leagues"];
/// The most rows of a table that is rewritten while people play.
const SMALL: i64 = 20_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scrub {
    SmallTables,
    AllTables,
}

/// The setting that is there from the deletion of an account until `table` has been rewritten.
fn request_for(table: &str) -> String {
    format!("scrub {table}")
}

pub(super) fn request(connection: &mut Connection) -> Result<(), StoreError> {
    if let Connection::Sqlite(db) = connection {
        for table in PERSONAL {
            let row = (settings::name.eq(request_for(table)), settings::value.eq(""));
            diesel::insert_into(settings::table).values(row).on_conflict_do_nothing().execute(db)?;
        }
    }
    Ok(())
}

/// Rewrites a personal table, if that has been requested. Nothing else may be writing.
pub(super) fn scrub(database: &Database, table: &str, extent: Scrub) -> Result<(), StoreError> {
    let Connection::Sqlite(db) = &mut database.connect()? else { return Ok(()) };
    let request = || settings::table.find(request_for(table));
    let is_requested: bool = diesel::select(exists(request())).get_result(db)?;
    let is_large = sql::<Bool>(&format!("EXISTS (SELECT 1 FROM {table} LIMIT 1 OFFSET {SMALL})"));
    if !is_requested || (extent == Scrub::SmallTables && diesel::select(is_large).get_result(db)?) {
        return Ok(());
    }
    // Every row comes back before the commit, and without the checks whole pages are freed at a time.
    db.batch_execute("PRAGMA foreign_keys = OFF")?;
    db.immediate_transaction(|db| {
        db.batch_execute(&format!(
            "CREATE TEMP TABLE copied AS SELECT * FROM {table}; DELETE FROM {table};
             INSERT INTO {table} SELECT * FROM copied"
        ))?;
        diesel::delete(request()).execute(db)?;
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
