//! Reads the tab-separated tables of `data/`. They are compiled in, so a malformed one panics in the tests.

use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

/// The text of a cell that has no value.
pub(crate) const EMPTY: &str = "-";

/// The header and the rows of a table, without its comments, each split into cells.
pub(crate) fn lines(file: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// The rows of a table that has exactly `N` columns, without its header.
pub(crate) fn rows<const N: usize>(file: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    lines(file).skip(1).map(|cells| cells.try_into().expect("a row needs one cell for each column"))
}

/// The items of a cell that holds a list.
pub(crate) fn items(cell: &'static str, separator: char) -> impl Iterator<Item = &'static str> {
    cell.split(separator).filter(|item| *item != EMPTY)
}

/// The variant of an enum that is serialised as `word`, if it has one.
pub(crate) fn variant<T: Deserialize<'static>>(word: &'static str) -> Option<T> {
    T::deserialize(StrDeserializer::<Error>::new(word)).ok()
}

/// The variants that a cell lists, separated by spaces.
pub(crate) fn words<T: Deserialize<'static>>(cell: &'static str) -> impl Iterator<Item = T> {
    items(cell, ' ').map(|word| variant(word).expect(word))
}
