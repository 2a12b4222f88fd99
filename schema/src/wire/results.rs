//! A player's history, and the rankings.

use hunchless_engine::play::Outcome;
use hunchless_engine::review::LevelStatistics;
use hunchless_engine::room::Game;
use hunchless_engine::{Level, Millis, Name, PlayId, Size, Streak};
use serde::{Deserialize, Serialize};

use super::Origin;

/// The query of a paginated list.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Paging {
    /// The pagination cursor: the `next` value of the previous page. Leave it out for the first page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
}

/// The reply to `GET /api/me/history`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct History {
    pub streak: Streak,
    /// The player's solo plays, latest first, 50 per page.
    pub plays: Vec<PastPlay>,
    /// The cursor of the next page: pass it as `after`. Null on the last page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PastPlay {
    pub play: PlayId,
    pub game: Game,
    pub origin: Origin,
    /// The board's level. Null in Mystery.
    pub level: Option<Level>,
    /// The board's size. Null in Mystery.
    pub size: Option<Size>,
    pub started_at: Millis,
    /// Null until the play has ended.
    pub outcome: Option<Outcome>,
    /// Whether the play counts in a ranking: it was the player's first attempt at an edition, and finished in
    /// time.
    pub ranked: bool,
    /// Present and true if a merge has given the player an earlier start on the same board, which is the
    /// one that can be ranked.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub superseded: Option<bool>,
    /// Present and true if the player saw the board in a room before they finished, so that it cannot be ranked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub seen_before: bool,
    /// Whether the play's moves are past their retention period, so that it can be neither resumed nor
    /// replayed.
    pub expired: bool,
}

/// The reply to `GET /api/me/statistics`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Statistics {
    /// Every solo board that the player has solved, by size and then by level.
    pub levels: Vec<LevelStatistics>,
}

/// The query of `GET /api/rankings/daily` and `GET /api/rankings/weekly`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct RankingChoice {
    /// A date such as `2027-03-08`, or for a weekly ranking any day of the week. The default is today.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
    /// The id of one of the player's leagues, to rank only its members.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub league: Option<String>,
    /// The pagination cursor: the `next` value of the previous page. Leave it out for the first page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Ranking {
    /// The day, or the Monday of the week.
    pub day: String,
    /// How many players are ranked.
    pub total: u32,
    /// The ranked players, best first, 50 per page.
    pub rows: Vec<Entrant>,
    /// The cursor of the next page: pass it as `after`. Null on the last page.
    pub next: Option<String>,
    /// The requesting player's own standing. Null if they have no result that counts in this ranking.
    pub own: Option<OwnStanding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Entrant {
    /// The place, from 1. Players with equal `days` and `score` share a place, and the faster is listed
    /// first.
    pub place: u32,
    /// The player's id.
    pub player: String,
    pub name: Name,
    /// Boards finished: 1 for a day, and up to 7 for a week.
    pub days: u8,
    /// The total score of those boards.
    pub score: u32,
    /// The total time of those boards.
    pub elapsed_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct OwnStanding {
    #[serde(flatten)]
    pub standing: Entrant,
    /// The percentage of ranked players, from 1 to 100, who did no better than this one.
    pub percentile: u8,
    /// How many others are ranked. With none, the percentile is 100 and says nothing.
    pub rivals: u32,
    /// Whether the player appears in the ranking. False for a guest who would have this place after signing
    /// in.
    pub listed: bool,
}
