//! Reads the rows of any table, a batch at a time.

use diesel::connection::{DefaultLoadingMode, LoadConnection, SimpleConnection};
use diesel::dsl::sql;
use diesel::row::{Field, Row as _};
use diesel::sql_types::{BigInt, Integer, Nullable, Text};
use diesel::sqlite::{SqliteType, SqliteValue};
use diesel::{PgConnection, RunQueryDsl, SqliteConnection, sql_query};

use super::tables::{Table, quoted};
use super::value::{Kind, Row, Value, kinds};
use crate::store::db::connection::{Connection, on_either};
use crate::store::db::error::{StoreError, failed};

/// A batch has at most this many rows, and about this many bytes.
const BATCH_ROWS: usize = 1000;
const BATCH_BYTES: usize = 1 << 21;

fn size(row: &Row) -> usize {
    row.iter().map(|value| value.text().map_or(8, str::len)).sum()
}

pub fn count(connection: &mut Connection, table: &Table) -> Result<u64, StoreError> {
    let query = diesel::select(sql::<BigInt>(&format!("count(*) FROM {}", quoted(&table.name))));
    Ok(on_either!(connection, |db| query.get_result::<i64>(db))?.unsigned_abs())
}

/// Gives `each` every row of the table, in batches, until it fails. The outer error is of the reading.
/// On Postgres this needs a transaction.
pub fn read<E>(
    connection: &mut Connection,
    table: &Table,
    each: impl FnMut(&[Row]) -> Result<(), E>,
) -> Result<Result<(), E>, StoreError> {
    match connection {
        Connection::Sqlite(db) => read_sqlite(db, table, each),
        Connection::Postgres(db) => read_postgres(db, table, each),
    }
}

/// SQLite keeps any value in any column. The error says what the value is, if Postgres would refuse or change it.
fn sqlite_value(kind: Kind, stored: Option<SqliteValue>) -> Result<Value, &'static str> {
    let Some(mut stored) = stored else {
        return Ok(if let Kind::Text = kind { Value::Text(None) } else { Value::Integer(None) });
    };
    match (kind, stored.value_type()) {
        (Kind::Text, Some(SqliteType::Text)) => match str::from_utf8(stored.read_blob()) {
            Ok(text) if text.contains('\0') => Err("text with a NUL character in it"),
            Ok(text) => Ok(Value::Text(Some(text.into()))),
            Err(_) => Err("text that is not UTF-8"),
        },
        (Kind::Integer, Some(SqliteType::Long)) if i32::try_from(stored.read_long()).is_err() => {
            Err("a number that is too large for it")
        }
        (Kind::Integer | Kind::BigInt, Some(SqliteType::Long)) => {
            Ok(Value::Integer(Some(stored.read_long())))
        }
        _ => Err("a value of another type"),
    }
}

fn read_sqlite<E>(
    db: &mut SqliteConnection,
    table: &Table,
    mut each: impl FnMut(&[Row]) -> Result<(), E>,
) -> Result<Result<(), E>, StoreError> {
    let kinds = kinds(table)?;
    let query = sql_query(format!("SELECT {}, rowid FROM {}", table.column_list(), quoted(&table.name)));
    let mut batch = Vec::new();
    let mut bytes = 0;
    for stored in LoadConnection::load(db, query)? {
        let stored = stored?;
        let mut row = Row::with_capacity(kinds.len());
        for (index, &kind) in kinds.iter().enumerate() {
            let field = stored.get(index);
            row.push(sqlite_value(kind, field.as_ref().and_then(Field::value)).map_err(|what| {
                let rowid = stored.get_value::<BigInt, i64, _>(kinds.len()).unwrap_or_default();
                failed(format!(
                    "at rowid {rowid}, the column {} holds {what}, which Postgres cannot store. \
                     Change or delete that row with sqlite3",
                    table.columns[index].name
                ))
            })?);
        }
        bytes += size(&row);
        batch.push(row);
        if batch.len() == BATCH_ROWS || bytes >= BATCH_BYTES {
            if let Err(error) = each(&batch) {
                return Ok(Err(error));
            }
            batch.clear();
            bytes = 0;
        }
    }
    Ok(if batch.is_empty() { Ok(()) } else { each(&batch) })
}

fn read_postgres<E>(
    db: &mut PgConnection,
    table: &Table,
    mut each: impl FnMut(&[Row]) -> Result<(), E>,
) -> Result<Result<(), E>, StoreError> {
    let kinds = kinds(table)?;
    let query = format!("SELECT {} FROM {}", table.column_list(), quoted(&table.name));
    db.batch_execute(&format!("DECLARE copied NO SCROLL CURSOR FOR {query}"))?;
    // Each batch is sized by the rows of the one before.
    let mut wanted = 10;
    loop {
        let mut batch = Vec::new();
        let fetch = sql_query(format!("FETCH {wanted} FROM copied"));
        for stored in LoadConnection::<DefaultLoadingMode>::load(db, fetch)? {
            let stored = stored?;
            let value = |(index, kind): (usize, &Kind)| match kind {
                Kind::Integer => stored
                    .get_value::<Nullable<Integer>, Option<i32>, _>(index)
                    .map(|integer| Value::Integer(integer.map(i64::from))),
                Kind::BigInt => stored.get_value::<Nullable<BigInt>, _, _>(index).map(Value::Integer),
                Kind::Text => stored.get_value::<Nullable<Text>, _, _>(index).map(Value::Text),
            };
            batch.push(kinds.iter().enumerate().map(value).collect::<Result<Row, _>>().map_err(failed)?);
        }
        let Some(largest) = batch.iter().map(size).max() else {
            return Ok(Ok(db.batch_execute("CLOSE copied")?));
        };
        wanted = (BATCH_BYTES / largest.max(1)).clamp(1, BATCH_ROWS);
        if let Err(error) = each(&batch) {
            return Ok(Err(error));
        }
    }
}
