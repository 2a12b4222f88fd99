//! A row of any table, in a form that is the same for both databases.

use super::tables::Table;
use crate::store::db::catalogue::Column;
use crate::store::db::error::{StoreError, failed};

#[derive(Clone, Debug, Hash)]
pub enum Value {
    Integer(Option<i64>),
    Text(Option<String>),
}

impl Value {
    pub const fn integer(&self) -> Option<i64> {
        if let Self::Integer(integer) = self { *integer } else { None }
    }

    pub fn text(&self) -> Option<&str> {
        if let Self::Text(text) = self { text.as_deref() } else { None }
    }
}

/// In the order of its table's columns.
pub type Row = Vec<Value>;

/// The column types that both databases share.
#[derive(Clone, Copy)]
pub enum Kind {
    Integer,
    BigInt,
    Text,
}

pub fn kinds(table: &Table) -> Result<Vec<Kind>, StoreError> {
    let kind = |Column { name, sql_type }: &Column| match sql_type.as_str() {
        "integer" => Ok(Kind::Integer),
        "bigint" => Ok(Kind::BigInt),
        "text" => Ok(Kind::Text),
        other => Err(failed(format!("the column {name} is of type {other}, which cannot be copied"))),
    };
    table.columns.iter().map(kind).collect()
}
