//! Reads the tab-separated tables of `data/`. They are compiled in, so a malformed one panics in the tests.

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
