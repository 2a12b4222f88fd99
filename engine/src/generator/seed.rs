//! The seed from which a board or a riddle is generated.

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

/// The seed of all random choices for a board. Keep it secret, since the solution follows from it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    /// A deterministic random number generator, which gives the same sequence on every machine.
    pub fn rng(self) -> ChaCha8Rng {
        ChaCha8Rng::from_seed(self.0)
    }
}

impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(number).get_seed())
    }
}
