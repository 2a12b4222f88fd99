//! A player's history, and the rankings.

use hunchless_engine::play::Outcome;
use hunchless_engine::room::Game;
use hunchless_engine::{Level, Millis, Name, PlayId, Streak};
use serde::{Deserialize, Serialize};

use super::Origin;

/// Which page of a list is wanted.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Paging {
    /// The `next` of the page before.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
}

/// The reply to `GET /api/me/history`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct History {
    pub streak: Streak,
    /// Solo plays, latest first, 50 a page.
    pub plays: Vec<PastPlay>,
    /// Null on the last page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PastPlay {
    pub play: PlayId,
    pub game: Game,
    pub origin: Origin,
    /// Null in Mystery.
    pub level: Option<Level>,
    pub started_at: Millis,
    /// Null until the play has ended.
    pub outcome: Option<Outcome>,
    /// Whether it was the player's first attempt at an edition, and finished in time.
    pub ranked: bool,
    /// Whether its moves have had their time, so that it can be neither resumed nor replayed.
    pub expired: bool,
}

/// The query of `GET /api/rankings/daily` and `GET /api/rankings/weekly`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct RankingChoice {
    /// A date such as `2027-03-08`, or for a week any of its days. Today, if left out.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
    /// The id of one of the player's leagues, to rank only its members.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub league: Option<String>,
    /// The `next` of the page before.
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
    /// Best first, 50 a page.
    pub rows: Vec<Entrant>,
    /// Null on the last page.
    pub next: Option<String>,
    /// Null if the player has no result that counts here.
    pub own: Option<OwnStanding>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Entrant {
    /// From 1. Equals share a place, and the quicker is listed first.
    pub place: u32,
    /// The player's id.
    pub player: String,
    pub name: Name,
    /// Boards finished: 1 for a day, and up to 7 for a week.
    pub days: u8,
    /// This and the time are added up over those boards.
    pub score: u32,
    pub elapsed_ms: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct OwnStanding {
    #[serde(flatten)]
    pub standing: Entrant,
    /// The share of the ranking, from 1 to 100, that did no better.
    pub percentile: u8,
    /// False for a guest who would have this place after signing in.
    pub listed: bool,
}
