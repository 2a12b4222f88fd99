//! Mystery: name a hidden country from hints about its flag.

mod country;
mod deal;
mod feedback;
mod flag;
mod hint;
mod names;
mod play;

pub use country::{Country, Region};
pub use deal::{HINTS, Recent, Riddle};
pub use feedback::Feedback;
pub use flag::{Color, Feature, Pattern};
pub use hint::FlagHint;
pub use names::{Resolution, resolve, suggest};
pub use play::Mystery;

/// The rows of a data file, without its comments and its header, each split into `N` cells.
fn rows<const N: usize>(file: &'static str) -> impl Iterator<Item = [&'static str; N]> {
    let cells = |line: &'static str| line.split('\t').collect::<Vec<_>>().try_into().expect(line);
    file.lines().filter(|line| !line.starts_with('#')).skip(1).map(cells)
}

/// The items of a cell, in which `-` stands for none.
fn items(cell: &'static str, separator: char) -> impl Iterator<Item = &'static str> {
    cell.split(separator).filter(|item| *item != "-")
}
