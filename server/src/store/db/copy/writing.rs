//! Inserts a batch of rows into any table.

use diesel::sql_types::{Array, BigInt, Nullable, Text};
use diesel::{RunQueryDsl, sql_query};

use super::tables::{Table, quoted};
use super::value::{Kind, Row, Value, kinds};
use crate::store::db::connection::Connection;
use crate::store::db::error::StoreError;
use crate::store::db::sql::list;

/// SQLite's limit on the parameters of one statement.
const MAX_PARAMETERS: usize = 32_766;

pub fn insert(connection: &mut Connection, table: &Table, rows: &[Row]) -> Result<(), StoreError> {
    let into = format!("INSERT INTO {} ({})", quoted(&table.name), table.column_list());
    let width = table.columns.len();
    match connection {
        Connection::Sqlite(db) => {
            let placeholders = format!("({})", list(std::iter::repeat_n('?', width)));
            for some in rows.chunks(MAX_PARAMETERS / width) {
                let values = list(std::iter::repeat_n(&placeholders, some.len()));
                let mut statement = sql_query(format!("{into} VALUES {values}")).into_boxed();
                for value in some.iter().flatten() {
                    statement = match value {
                        Value::Integer(integer) => statement.bind::<Nullable<BigInt>, _>(integer),
                        Value::Text(text) => statement.bind::<Nullable<Text>, _>(text),
                    };
                }
                statement.execute(db)?;
            }
        }
        // One array for each column.
        Connection::Postgres(db) => {
            let arrays = list((1..=width).map(|number| format!("${number}")));
            let mut statement = sql_query(format!("{into} SELECT * FROM unnest({arrays})")).into_boxed();
            for (index, kind) in kinds(table)?.into_iter().enumerate() {
                let column = rows.iter().map(|row| &row[index]);
                statement = if let Kind::Text = kind {
                    statement.bind::<Array<Nullable<Text>>, _>(Vec::from_iter(column.map(Value::text)))
                } else {
                    statement.bind::<Array<Nullable<BigInt>>, _>(Vec::from_iter(column.map(Value::integer)))
                };
            }
            statement.execute(db)?;
        }
    }
    Ok(())
}
