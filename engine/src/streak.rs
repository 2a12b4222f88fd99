//! Streaks: consecutive days on which a player finished the daily.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Streak {
    /// The length in days of the streak that ends today, or yesterday if today's board is not yet finished.
    pub current: u32,
    pub longest: u32,
}

impl Streak {
    /// Computes the streaks from the days that count, each given as a number of days before today.
    ///
    /// ```
    /// # use hunchless_engine::Streak;
    /// assert_eq!(Streak::of([1, 2, 5, 6, 7].into()), Streak { current: 2, longest: 3 });
    /// assert_eq!(Streak::of([2, 3].into()), Streak { current: 0, longest: 2 });
    /// ```
    pub fn of(days_ago: BTreeSet<i32>) -> Self {
        Self::current_within(days_ago, 1)
    }

    /// As [`Streak::of`], while yesterday's board is unfinished and can still count, so has broken nothing yet.
    ///
    /// ```
    /// # use hunchless_engine::Streak;
    /// assert_eq!(Streak::with_yesterday_open([2, 3].into()), Streak { current: 2, longest: 2 });
    /// assert_eq!(Streak::with_yesterday_open([3, 4].into()), Streak { current: 0, longest: 2 });
    /// ```
    pub fn with_yesterday_open(days_ago: BTreeSet<i32>) -> Self {
        Self::current_within(days_ago, 2)
    }

    /// The latest run is current if it ended at most `within` days ago.
    fn current_within(days_ago: BTreeSet<i32>, within: i32) -> Self {
        let days: Vec<i32> = days_ago.into_iter().collect();
        let runs = days.chunk_by(|later, earlier| later + 1 == *earlier);
        Self {
            current: runs.clone().next().filter(|run| run[0] <= within).map_or(0, |run| run.len() as u32),
            longest: runs.map(|run| run.len() as u32).max().unwrap_or(0),
        }
    }
}
