//! Scrubs one table in steps: clear an old shadow, copy, swap, and free the old pages.

use diesel::dsl::exists;
use diesel::prelude::*;
use hunchless_schema::store::settings;

use super::shadow::Shadow;
use crate::store::db::connection::{Connection, load};
use crate::store::db::error::StoreError;
use crate::store::db::location::Database;
use crate::store::db::steps::Remaining;

/// The tables that hold addresses, names, chat, makers' words and reports.
pub const PERSONAL: [&str; 7] =
    ["accounts", "room_members", "chat", "leagues", BOARD_TEXTS, "reports", "report_lines"];
pub const BOARD_TEXTS: &str = "board_texts";
/// The most rows that one step copies or deletes while people play.
pub const ROWS_PER_STEP: i64 = 1000;

/// The values of a request. A deletion during the copying may leave a trace in the copy, so it sets the request
/// back to `WAITING`, and the table is scrubbed again.
const WAITING: &str = "";
const BEGUN: &str = "begun";

/// The setting that is there from the deletion of an account until `table` has been scrubbed.
fn request_for(table: &str) -> String {
    format!("scrub {table}")
}

pub fn request(connection: &mut Connection) -> Result<(), StoreError> {
    PERSONAL.into_iter().try_for_each(|table| request_table(connection, table))
}

pub fn request_table(connection: &mut Connection, table: &str) -> Result<(), StoreError> {
    if let Connection::Sqlite(db) = connection {
        let row = (settings::name.eq(request_for(table)), settings::value.eq(WAITING));
        diesel::replace_into(settings::table).values(row).execute(db)?;
    }
    Ok(())
}

/// The tables that are waiting to be scrubbed.
pub fn requested(connection: &mut Connection) -> Result<Vec<&'static str>, StoreError> {
    let requests = settings::table.filter(settings::name.eq_any(PERSONAL.map(request_for)));
    let found: Vec<String> = load!(connection, requests.select(settings::name));
    Ok(PERSONAL.into_iter().filter(|table| found.contains(&request_for(table))).collect())
}

/// Removes what an interrupted scrub has left, which a migration would not expect.
pub fn discard_shadows(connection: &mut Connection) -> Result<(), StoreError> {
    let Connection::Sqlite(db) = connection else { return Ok(()) };
    PERSONAL.into_iter().try_for_each(|table| Shadow::of(table).discard(db))
}

/// Whether a scrub made this table. Its rows repeat those of a table that is whole.
pub fn is_shadow(name: &str) -> bool {
    PERSONAL.into_iter().any(|table| Shadow::of(table).name == name)
}

/// The next step in scrubbing one table. After a crash or an error, start again from `Scrub::of`.
#[derive(Clone, Copy)]
pub struct Scrub {
    table: &'static str,
    phase: Phase,
}

#[derive(Clone, Copy)]
enum Phase {
    /// Removing the shadow of an earlier scrub that was interrupted.
    Clearing,
    Copying,
    /// Removing the old pages, which the shadow now has.
    Freeing,
}

impl Scrub {
    pub const fn of(table: &'static str) -> Self {
        Self { table, phase: Phase::Clearing }
    }

    /// Commits one step of at most `rows` rows, and returns the next. Nothing else may be writing.
    pub fn step(self, database: &Database, rows: i64) -> Result<Option<Self>, StoreError> {
        // A connection of its own, since one that has swapped a shadow cannot be used again.
        let Connection::Sqlite(db) = &mut database.connect()? else { return Ok(None) };
        let next = db.immediate_transaction(|db| self.advance(db, rows))?;
        Ok(next.map(|phase| Self { phase, ..self }))
    }

    fn advance(self, db: &mut SqliteConnection, rows: i64) -> Result<Option<Phase>, StoreError> {
        let request = settings::table.find(request_for(self.table));
        if !diesel::select(exists(request.clone())).get_result(db)? {
            return Ok(None);
        }
        let shadow = Shadow::of(self.table);
        let remaining = match self.phase {
            Phase::Copying => shadow.fill(db, rows)?,
            Phase::Clearing | Phase::Freeing => shadow.remove(db, rows)?,
        };
        if remaining == Remaining::More {
            return Ok(Some(self.phase));
        }
        match self.phase {
            Phase::Clearing => {
                diesel::update(request).set(settings::value.eq(BEGUN)).execute(db)?;
                shadow.create(db)?;
                Ok(Some(Phase::Copying))
            }
            Phase::Copying => {
                shadow.swap(db)?;
                Ok(Some(Phase::Freeing))
            }
            Phase::Freeing => {
                diesel::delete(request.filter(settings::value.eq(BEGUN))).execute(db)?;
                Ok(None)
            }
        }
    }
}
