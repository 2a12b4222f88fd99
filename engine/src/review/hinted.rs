//! Which squares a play's hints gave.

use crate::cells::Cells;
use crate::play::Event;

/// The squares that hints named. A hint that stopped at its first step showed only clues, so it stands for the
/// square that ended it: the first to be revealed of those that its clues force.
pub fn hinted_squares<'a>(log: impl IntoIterator<Item = &'a Event>) -> Cells {
    let given = log.into_iter().filter_map(|event| match event {
        Event::Hinted { step, hint, .. } => hint.cell_at(*step),
        // Once a hint has named a square, no other ends it.
        Event::Revealed { cell, ends_hint: true, .. } => Some(*cell),
        _ => None,
    });
    given.collect()
}
