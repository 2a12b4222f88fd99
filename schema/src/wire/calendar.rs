//! The dated boards that there are, and how far a player has come with each.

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
    /// Until the next day's boards unlock.
    pub next_day_in_ms: u64,
    pub daily_theme: String,
    pub weekly_theme: String,
    /// This week's edition, Monday to Sunday.
    pub week: Vec<Day>,
    /// The daily of each day of the month asked for, or else of this one.
    pub month: Vec<Day>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Day {
    pub day: String,
    pub level: Level,
    /// False for a day that is still to come, or from before the server's time.
    pub open: bool,
    pub started: bool,
    /// Null until the player has finished it.
    pub outcome: Option<Outcome>,
}
