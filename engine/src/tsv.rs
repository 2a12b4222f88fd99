//! Reads the tab-separated tables of `data/`, which are compiled in. A malformed table panics, and so fails
//! the tests.

/// The rows of a data file, without its comments and its header, each split into `N` cells.
pub(crate) fn rows<const N: usize>(file: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    let cells = |line: &'static str| line.split('\t').collect::<Vec<_>>().try_into().expect(line);
    file.lines().filter(|line| !line.starts_with('#')).skip(1).map(cells)
}

/// The items of a cell, in which `-` stands for none.
pub(crate) fn items(cell: &'static str, separator: char) -> impl Iterator<Item = &'static str> {
    cell.split(separator).filter(|item| *item != "-")
}
