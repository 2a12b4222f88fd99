//! The board generator. It works backwards: it draws the solution, then adds true clues until they reveal all
//! of it.

mod aim;
mod draw;
mod growth;
mod split;
mod truth;
mod variety;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::{Board, Cells, Level, Size};

/// The generator's version. Increase it whenever a seed would give a different board than before.
pub const VERSION: u32 = 1;

/// The most solutions tried for one board. Every size and level needs far fewer.
const MAX_ATTEMPTS: usize = 2000;

/// The seed of all random choices for a board. Keep it secret, since the solution follows from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// A deterministic random number generator, which gives the same sequence on every machine.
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
#[error("could not generate a {0} board of level {1} from this seed; try another seed")]
pub struct GaveUp(Size, Level);

/// A board that can be finished without a guess. The same arguments give the same board everywhere.
pub fn generate(size: Size, level: Level, seed: Seed) -> Result<Board, GaveUp> {
    let mut rng = seed.dice();
    let aim = aim::Aim::new(size.grid(), level);
    (0..MAX_ATTEMPTS).find_map(|_| growth::grow(&aim, &mut rng)).ok_or(GaveUp(size, level))
}

/// A board for split clues, and one hand for each of two or more `players`. A hand is the set of squares
/// whose clues that player sees. Players who each use only their own hand get stuck at least once.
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
