//! The calendar of daily and weekly boards, with the player's progress on each.

use hunchless_engine::Level;
use hunchless_engine::play::Outcome;
use serde::{Deserialize, Serialize};

/// The reply to `GET /api/calendar?month=2027-03`. Dates are civil dates in the server's time zone.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Calendar {
    pub today: String,
    /// The earliest day of the archive.
    pub first_day: String,
    /// The time until the next day's boards unlock.
    pub next_day_in_ms: u64,
    pub daily_theme: String,
    pub weekly_theme: String,
    /// This week's edition, Monday to Sunday.
    pub week: Vec<Day>,
    /// The daily board of each day in the requested month, or in the current month if none was given.
    pub month: Vec<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Day {
    pub day: String,
    pub level: Level,
    /// Whether the board can be played. False for a future day, or one before `first_day`.
    pub open: bool,
    pub started: bool,
    /// Present and true if the player has seen the board in a room, and so can no longer be ranked on it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub seen_in_room: bool,
    /// The player's result. Null until they have finished the board.
    pub outcome: Option<Outcome>,
}
