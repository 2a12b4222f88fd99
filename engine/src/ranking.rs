//! The order of a daily or weekly ranking, and a player's place and percentile in it.
//!
//! More boards finished rank first, and then a higher total score. Players who are equal in both share a
//! place, and are listed by total time and then by id. A database that sorts standings must agree with the
//! `Ord` of `RankKey`.

use crate::play::Outcome;

/// What one finished board counts for in a demerit. It is more than a week's seven scores can add up to.
pub const BOARD_WEIGHT: i32 = 100_000;

/// The sort key of one player's standing. Ascending order is best first.
///
/// ```
/// # use hunchless_engine::play::Outcome;
/// # use hunchless_engine::ranking::RankKey;
/// let solved = |score| Outcome { solved: true, elapsed_ms: 60_000, mistakes: 0, hints_used: 0, score: Some(score) };
/// let regular = RankKey::of(1, [solved(300), solved(200)]);
/// let brilliant = RankKey::of(2, [solved(2000)]);
/// assert!(regular < brilliant);
/// assert_eq!((regular.boards(), regular.score()), (2, 500));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankKey {
    /// `-(BOARD_WEIGHT * boards + score)`. It is negated so that one ascending index serves all three
    /// fields. Players with the same demerit share a place.
    pub demerit: i32,
    /// The total time of those boards.
    pub elapsed_ms: i64,
    /// The player's id, which makes the order total.
    pub player: i64,
}

impl RankKey {
    /// A key that sorts before every standing: the cursor of the first page.
    pub const TOP: Self = Self { demerit: i32::MIN, elapsed_ms: 0, player: 0 };

    /// The key of `player`, from the outcomes of their plays that count in one ranking.
    pub fn of(player: i64, outcomes: impl IntoIterator<Item = Outcome>) -> Self {
        let mut key = Self { demerit: 0, elapsed_ms: 0, player };
        for outcome in outcomes {
            key.demerit -= BOARD_WEIGHT + outcome.score.unwrap_or(0).cast_signed();
            key.elapsed_ms += outcome.elapsed_ms.cast_signed();
        }
        key
    }

    /// The number of boards finished.
    pub const fn boards(self) -> u8 {
        (self.demerit / -BOARD_WEIGHT) as u8
    }

    /// The total score of those boards.
    pub const fn score(self) -> u32 {
        (self.demerit % BOARD_WEIGHT).unsigned_abs()
    }
}

/// The place, from 1, of a player when `ahead` others have a lower demerit.
pub const fn place(ahead: u32) -> u32 {
    ahead + 1
}

/// The percentage of `players`, from 1 to 100, who did no better than a player with `ahead` others in front.
/// `players` includes that player.
pub fn percentile(ahead: u32, players: u32) -> u8 {
    let players = u64::from(players).max(1);
    let no_better = players.saturating_sub(ahead.into());
    (100 * no_better / players).max(1) as u8
}
