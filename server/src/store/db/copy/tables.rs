//! Which tables a copy moves, and in what order. Both come from the catalogue, so none can be forgotten.

use crate::store::db::catalogue::{self, Column};
use crate::store::db::connection::Connection;
use crate::store::db::error::{StoreError, failed};
use crate::store::db::migrations::VERSIONS_TABLE;
use crate::store::db::scrub;

/// Leases are times by one database's clock, and their holders do not use the target.
const LEASES_TABLE: &str = "nodes";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Table {
    pub name: String,
    pub columns: Vec<Column>,
    parents: Vec<String>,
}

pub fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('"', "\"\""))
}

impl Table {
    /// The columns' names, with commas between.
    pub fn column_list(&self) -> String {
        self.columns.iter().map(|column| quoted(&column.name)).collect::<Vec<_>>().join(", ")
    }
}

/// Every table whose rows are copied, each after those that it refers to.
pub fn tables(connection: &mut Connection) -> Result<Vec<Table>, StoreError> {
    let mut unordered = Vec::new();
    for name in catalogue::table_names(connection)? {
        if name != VERSIONS_TABLE && name != LEASES_TABLE && !scrub::is_shadow(&name) {
            let columns = catalogue::columns(connection, &name)?;
            let parents = catalogue::parents(connection, &name)?;
            unordered.push(Table { name, columns, parents });
        }
    }
    let mut ordered = Vec::new();
    while !unordered.is_empty() {
        let is_waiting = |table: &Table| {
            unordered.iter().any(|other| other.name != table.name && table.parents.contains(&other.name))
        };
        let next = unordered.iter().position(|table| !is_waiting(table));
        ordered.push(unordered.remove(next.ok_or_else(|| failed("its foreign keys form a cycle"))?));
    }
    Ok(ordered)
}

/// Refuses a source whose tables are not those that its migrations make, since the rest would be left behind.
pub fn check_same(source: &[Table], migrated: &[Table]) -> Result<(), StoreError> {
    let differs = |table: &&Table, others: &[Table]| {
        !others.iter().any(|other| other.name == table.name && other.columns == table.columns)
    };
    let foreign = source.iter().find(|table| differs(table, migrated));
    match foreign.or_else(|| migrated.iter().find(|table| differs(table, source))) {
        None => Ok(()),
        Some(table) => Err(failed(format!(
            "its table {} has been added, changed or dropped by something other than Hunchless. \
             Undo that, or move the table elsewhere",
            table.name
        ))),
    }
}
