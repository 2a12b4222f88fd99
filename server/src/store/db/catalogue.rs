//! What a database says of its own tables. On Postgres, those are the tables of the current schema.

use diesel::prelude::*;
use diesel::sql_query;
use diesel::sql_types::Text;

use super::connection::{Connection, load};
use super::error::StoreError;

#[derive(QueryableByName)]
struct Named {
    #[diesel(sql_type = Text)]
    name: String,
}

#[derive(Clone, Debug, PartialEq, Eq, QueryableByName)]
pub struct Column {
    #[diesel(sql_type = Text)]
    pub name: String,
    /// In lower case.
    #[diesel(sql_type = Text)]
    pub sql_type: String,
}

pub fn table_names(connection: &mut Connection) -> Result<Vec<String>, StoreError> {
    let query = match connection {
        Connection::Sqlite(_) => {
            "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB 'sqlite_*'"
        }
        Connection::Postgres(_) => {
            "SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema()"
        }
    };
    let found: Vec<Named> = load!(connection, sql_query(query));
    let mut names: Vec<_> = found.into_iter().map(|table| table.name).collect();
    names.sort();
    Ok(names)
}

/// Whether a server has ever made its tables here.
pub fn has_games(connection: &mut Connection) -> Result<bool, StoreError> {
    Ok(table_names(connection)?.iter().any(|name| name == "plays"))
}

/// In the order of their names.
pub fn columns(connection: &mut Connection, table: &str) -> Result<Vec<Column>, StoreError> {
    let query = match connection {
        Connection::Sqlite(_) => "SELECT name, lower(type) AS sql_type FROM pragma_table_info($1)",
        Connection::Postgres(_) => {
            "SELECT attname::text AS name, format_type(atttypid, NULL) AS sql_type FROM pg_attribute
             WHERE attrelid = quote_ident($1)::regclass AND attnum > 0 AND NOT attisdropped"
        }
    };
    let mut columns: Vec<Column> = load!(connection, sql_query(query).bind::<Text, _>(table));
    columns.sort_by(|one, other| one.name.cmp(&other.name));
    Ok(columns)
}

/// The tables that the foreign keys of `table` refer to.
pub fn parents(connection: &mut Connection, table: &str) -> Result<Vec<String>, StoreError> {
    let query = match connection {
        Connection::Sqlite(_) => r#"SELECT "table" AS name FROM pragma_foreign_key_list($1)"#,
        Connection::Postgres(_) => {
            "SELECT relname::text AS name FROM pg_constraint JOIN pg_class ON pg_class.oid = confrelid
             WHERE conrelid = quote_ident($1)::regclass AND contype = 'f'"
        }
    };
    let found: Vec<Named> = load!(connection, sql_query(query).bind::<Text, _>(table));
    Ok(found.into_iter().map(|table| table.name).collect())
}
