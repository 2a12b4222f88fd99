//! Finding that a database is damaged, and remembering it.

use std::sync::{Arc, OnceLock};

use diesel::RunQueryDsl;
use diesel::dsl::sql;
use diesel::sql_types::Text;

use super::connection::Connection;
use super::error::StoreError;

/// The first sign of damage that any of a store's connections has met.
#[derive(Clone, Default)]
pub struct Damage(Arc<OnceLock<String>>);

impl Damage {
    pub fn note(&self, error: &StoreError) {
        if let StoreError::Damaged(cause) = error {
            self.0.get_or_init(|| cause.clone());
        }
    }

    pub fn cause(&self) -> Option<&str> {
        self.0.get().map(String::as_str)
    }
}

#[derive(Clone, Copy)]
pub enum Check {
    /// Reads every page.
    Quick,
    /// Also looks every row up in its table's indexes.
    Full,
}

/// Runs SQLite's own check of a file.
pub fn check_integrity(connection: &mut Connection, check: Check) -> Result<(), StoreError> {
    let Connection::Sqlite(db) = connection else { return Ok(()) };
    let first_line = match check {
        Check::Quick => "* FROM pragma_quick_check LIMIT 1",
        Check::Full => "* FROM pragma_integrity_check LIMIT 1",
    };
    let report: String = diesel::select(sql::<Text>(first_line)).get_result(db)?;
    // A list of faults may have a heading between asterisks.
    match report.lines().find(|line| !line.starts_with("***")).unwrap_or(&report) {
        "ok" => Ok(()),
        fault => Err(StoreError::Damaged(format!("SQLite's integrity check says \"{fault}\""))),
    }
}
