//! The generator's entry points, which retry with new solutions until a board fits.

use super::difficulty::Difficulty;
use super::seed::Seed;
use super::sweep::resists_sweeping;
use super::{builder, split};
use crate::board::Board;
use crate::cells::Cells;
use crate::level::{Level, Size};

/// The generator's version. Increase it whenever a seed would give a different board than before.
pub const VERSION: u32 = 2;

/// The most solutions tried for one board. Every size and level needs far fewer.
const MAX_ATTEMPTS: usize = 2000;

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

/// A board for split clues, and one hand for each of two or more `players`. A hand is the set of squares
/// whose clues that player sees. Players who each use only their own hand get stuck at least once.
pub fn generate_split(
    size: Size,
    level: Level,
    seed: Seed,
    players: usize,
) -> Result<(Board, Vec<Cells>), GenerationFailed> {
    let mut rng = seed.rng();
    // An opening clue belongs to no square, and so could belong to no hand.
    let difficulty = Difficulty { opening_clues: false, ..Difficulty::new(size.grid(), level) };
    let marked = difficulty.marked(&mut rng);
    let mut attempt = || {
        let board = builder::build(&difficulty, marked, &mut rng)?;
        split::deal(&board, players, &mut rng).map(|hands| (board, hands))
    };
    (0..MAX_ATTEMPTS).find_map(|_| attempt()).ok_or(GenerationFailed(size, level))
}
