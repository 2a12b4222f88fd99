//! A player's solved boards, summed up by level.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use crate::level::{Level, Size};
use crate::play::Outcome;

/// The solved boards of one level and size. Sizes are kept apart, since their times cannot be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LevelStatistics {
    pub level: Level,
    pub size: Size,
    pub solved: usize,
    /// How many of them had neither a mistake nor a hint.
    pub clean: usize,
    pub best_ms: u64,
    /// Of an even number of boards, the mean of the middle two.
    pub median_ms: u64,
}

/// A row for each level and size that has a solved board: by width, then height, then level.
pub fn statistics(plays: impl IntoIterator<Item = (Level, Size, Outcome)>) -> Vec<LevelStatistics> {
    let mut groups = HashMap::<_, Vec<_>>::new();
    for (level, size, outcome) in plays.into_iter().filter(|(.., outcome)| outcome.solved) {
        groups.entry((level, size)).or_default().push(outcome);
    }
    let sum_up = |((level, size), mut outcomes): (_, Vec<Outcome>)| {
        outcomes.sort_unstable_by_key(|outcome| outcome.elapsed_ms);
        let solved = outcomes.len();
        let time = |index: usize| outcomes[index].elapsed_ms;
        LevelStatistics {
            level,
            size,
            solved,
            clean: outcomes.iter().filter(|outcome| outcome.mistakes == 0 && outcome.hints_used == 0).count(),
            best_ms: time(0),
            median_ms: time((solved - 1) / 2).midpoint(time(solved / 2)),
        }
    };
    let mut rows: Vec<_> = groups.into_iter().map(sum_up).collect();
    rows.sort_unstable_by_key(|row| (row.size.grid().width(), row.size.grid().height(), row.level));
    rows
}
