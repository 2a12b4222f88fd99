//! The generator's entry points, which retry with new solutions until a board fits.

use std::ops::RangeInclusive;

use super::difficulty::Difficulty;
use super::seed::Seed;
use super::sweep::resists_sweeping;
use super::{builder, split};
use crate::board::Board;
use crate::cells::Cells;
use crate::grid::Grid;
use crate::level::{Level, Size};

/// The generator's version. Increase it whenever a seed would give a different board than before.
pub const VERSION: u32 = 2;

/// The most solutions tried for one board. Every size and level needs far fewer.
const MAX_ATTEMPTS: usize = 2000;

/// How many hands a board can be made for.
const SPLIT_PLAYERS: RangeInclusive<usize> = 2..=8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("could not generate a {0} board of level {1} from this seed; try another seed")]
pub struct GenerationFailed(Size, Level);

/// A board that can be finished without a guess. The same arguments give the same board everywhere.
pub fn generate(size: Size, level: Level, seed: Seed) -> Result<Board, GenerationFailed> {
    let mut rng = seed.rng();
    let difficulty = Difficulty::new(size.grid(), level);
    let marked = difficulty.marked(&mut rng);
    (0..MAX_ATTEMPTS)
        .find_map(|_| builder::build(&difficulty, marked, &mut rng).filter(resists_sweeping))
        .ok_or(GenerationFailed(size, level))
}

/// The size of the board that [`generate_split`] makes when asked for `size`: `size` itself if it has five
/// squares for every two players, and otherwise the smallest that has, with neither side shorter.
pub fn size_for_split(size: Size, players: usize) -> Size {
    let asked = size.grid();
    let is_enough = |grid: Grid| {
        grid.width() >= asked.width()
            && grid.height() >= asked.height()
            && 2 * usize::from(grid.all().len()) >= 5 * players
    };
    // Of two sizes with as many squares, the first is the upright one.
    Size::all()
        .filter(|size| is_enough(size.grid()))
        .min_by_key(|size| size.grid().all().len())
        .unwrap_or(size)
}

/// A board for split clues, and one hand for each of 2 to 8 `players`. A hand is the set of squares whose
/// clues that player sees. Each hand has one clue showing at the start, the first step needs clues of several
/// hands, and the board cannot be finished without any one hand.
///
/// A board that is too small for so many hands grows to [`size_for_split`].
pub fn generate_split(
    size: Size,
    level: Level,
    seed: Seed,
    players: usize,
) -> Result<(Board, Vec<Cells>), GenerationFailed> {
    let size = size_for_split(size, players);
    if !SPLIT_PLAYERS.contains(&players) {
        return Err(GenerationFailed(size, level));
    }
    let mut rng = seed.rng();
    let difficulty = Difficulty::split(size.grid(), level, players);
    let marked = difficulty.marked(&mut rng);
    let mut attempt = || {
        let board = builder::build(&difficulty, marked, &mut rng)?;
        split::deal(&board, players, &mut rng).map(|hands| (board, hands))
    };
    (0..MAX_ATTEMPTS).find_map(|_| attempt()).ok_or(GenerationFailed(size, level))
}
