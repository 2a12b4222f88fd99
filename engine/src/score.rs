//! The score of a solved board.

use crate::level::Level;

/// The par time for a board with `squares` hidden squares: 6 s each at level 1, rising to 30 s at level 7.
pub fn par_ms(level: Level, squares: u8) -> u64 {
    u64::from(squares) * (2000 + 4000 * u64::from(level.number()))
}

/// The par time for a riddle of Mystery.
pub const MYSTERY_PAR_MS: u64 = 60_000;

/// A solve at par with no mistakes or hints scores 400 plus 100 per level. An instant solve would score
/// double, and one at three times par scores half. Each mistake multiplies the score by 4/5, and each hint
/// step by 9/10.
///
/// ```
/// # use hunchless_engine::{Level, score::score};
/// let level: Level = "3".parse().unwrap();
/// assert_eq!(score(level, 60_000, 60_000, 0, 0), 700);
/// assert_eq!(score(level, 180_000, 60_000, 0, 0), 350);
/// assert_eq!(score(level, 60_000, 60_000, 1, 1), 504);
/// assert_eq!(score(level, u64::MAX, 60_000, 100_000, 0), 1);
/// ```
pub fn score(level: Level, elapsed_ms: u64, par_ms: u64, mistakes: u32, hints: u32) -> u32 {
    // In millionths of a point, so that rounding happens once.
    let full = (400 + 100 * u128::from(level.number())) * 1_000_000;
    let timed = full * 2 * u128::from(par_ms) / (u128::from(par_ms) + u128::from(elapsed_ms)).max(1);
    let after_mistakes = (0..mistakes.min(200)).fold(timed, |worth, _| worth * 4 / 5);
    let after_hints = (0..hints.min(200)).fold(after_mistakes, |worth, _| worth * 9 / 10);
    ((after_hints / 1_000_000) as u32).max(1)
}
