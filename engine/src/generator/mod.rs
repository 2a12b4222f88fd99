//! Builds boards backwards: draw the solution, then chain true clues until they reveal all of it.

mod aim;
mod draw;
mod growth;
mod split;
mod truth;
mod variety;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{Board, Cells, Level, Size};

/// Rises whenever a seed would give another board than before.
pub const VERSION: u32 = 1;

/// Solutions tried for one board. Every size and level needs far fewer.
const MAX_ATTEMPTS: usize = 2000;

/// Everything random about a board. Whoever has it has the solution.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// Draws that are the same on every machine.
    pub fn dice(self) -> ChaCha8Rng {
        ChaCha8Rng::from_seed(self.0)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(number).get_seed())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no {0} board of level {1} came from this seed; try another")]
pub struct GaveUp(Size, Level);

/// A board that can be finished without a guess. The same arguments give the same board everywhere.
pub fn generate(size: Size, level: Level, seed: Seed) -> Result<Board, GaveUp> {
    let mut rng = seed.dice();
    let aim = aim::Aim::new(size.grid(), level);
    (0..MAX_ATTEMPTS).find_map(|_| growth::grow(&aim, &mut rng)).ok_or(GaveUp(size, level))
}

/// A board for split clues, and the squares whose clues go to each of `players`, who are two or more.
/// Making every move that any one hand forces gets stuck at least once.
pub fn generate_split(
    size: Size,
    level: Level,
    seed: Seed,
    players: usize,
) -> Result<(Board, Vec<Cells>), GaveUp> {
    let mut rng = seed.dice();
    // An opening clue belongs to no square, and so could belong to no hand.
    let aim = aim::Aim { opening_clues: false, ..aim::Aim::new(size.grid(), level) };
    let mut attempt = || {
        let board = growth::grow(&aim, &mut rng)?;
        split::deal(&board, players, &mut rng).map(|hands| (board, hands))
    };
    (0..MAX_ATTEMPTS).find_map(|_| attempt()).ok_or(GaveUp(size, level))
}
