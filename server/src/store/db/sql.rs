//! Lists of keys, written out for the set-based statements that diesel cannot build for both databases.
//!
//! Only keys that the server made go in here. What a user typed is always a bound parameter.

use std::fmt::Display;

/// The most rows in one insert, which keeps its parameters within both databases' limits.
pub const ROWS_PER_INSERT: usize = 1500;

/// A string literal.
pub fn text(key: &str) -> String {
    format!("'{}'", key.replace('\'', "''"))
}

/// What goes between the brackets of `IN (…)`, or after `VALUES`. There must be at least one item.
pub fn list(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub fn texts(keys: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    list(keys.into_iter().map(|key| text(key.as_ref())))
}

/// What follows `(a, b) IN`, given rows such as `(1, 2)`. In this form both databases use an index.
pub fn rows(rows: impl IntoIterator<Item = String>) -> String {
    format!("(SELECT * FROM (VALUES {}) AS listed)", list(rows))
}
