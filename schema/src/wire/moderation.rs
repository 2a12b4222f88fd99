//! The admin API's routes about players and reports.

use hunchless_engine::{LinkId, Millis, Name, RoomCode};
use serde::{Deserialize, Serialize};

use super::{LinkSummary, PastPlay, ReportKind};

/// A player under the name that they have now.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayerSummary {
    pub id: String,
    pub name: Name,
    /// Whether they have no email address.
    pub guest: bool,
    pub banned: bool,
    pub created_at: Millis,
}

/// The query of `GET /api/players`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayerSearch {
    /// Any part of a name, in any case and with or without accents; or a player's id. At most 100 characters.
    pub name: String,
}

/// The reply to `GET /api/players`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct FoundPlayers {
    /// Up to 100: whole names first, then names that begin so, then the rest, each with the newest player first.
    pub players: Vec<FoundPlayer>,
    /// Whether more players match.
    pub more: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct FoundPlayer {
    #[serde(flatten)]
    pub player: PlayerSummary,
    /// The name that matched, if it is one that they go by in a room and not their own.
    pub room_name: Option<Name>,
}

/// The reply to `GET /api/players/{player}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayerFile {
    pub player: PlayerSummary,
    /// The 50 rooms of theirs that were in use last.
    pub rooms: Vec<PlayerRoom>,
    /// Their latest 50 solo plays.
    pub plays: Vec<PastPlay>,
    pub boards: Vec<LinkSummary>,
    /// The latest 50 reports about them.
    pub reports: Vec<Report>,
    /// How many of the reports that are kept they made themselves.
    pub reports_made: u32,
    /// How many of their lines of chat are kept.
    pub chat_lines: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayerRoom {
    pub room: RoomCode,
    /// Their name there.
    pub name: Name,
    /// When anyone was last in it, to within an hour.
    pub seen_at: Millis,
    pub has_left: bool,
    pub closed: bool,
}

/// The body of `PUT /api/players/{player}/name`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NewName {
    /// As it was typed, so that a refusal can say in plain words what is wrong with it.
    pub name: String,
}

/// The body of `PUT /api/players/{player}/ban`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Ban {
    pub banned: bool,
}

/// The reply to `GET /api/bans`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Bans {
    /// Latest first, 100 per page.
    pub bans: Vec<BannedPlayer>,
    /// The cursor of the next page: pass it as `after`. Null on the last page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BannedPlayer {
    pub player: PlayerSummary,
    /// Null if it is not known.
    pub banned_at: Option<Millis>,
}

/// The reply to an operator's action.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Changed {
    /// False if things already were as asked. Nothing is then recorded.
    pub changed: bool,
}

/// The query of `GET /api/reports`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct ReportChoice {
    /// Whether to list the resolved reports instead of the open ones.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub resolved: Option<bool>,
    /// The pagination cursor: the `next` value of the previous page. Leave it out for the first page.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub after: Option<String>,
}

/// The reply to `GET /api/reports`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Reports {
    /// Latest first, 50 per page.
    pub reports: Vec<Report>,
    /// The cursor of the next page: pass it as `after`. Null on the last page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Report {
    pub id: String,
    pub kind: ReportKind,
    pub made_at: Millis,
    /// When it is deleted, with its evidence.
    pub expires_at: Millis,
    pub resolved: bool,
    /// The player who is reported.
    pub player: PlayerSummary,
    /// Their name as the reporter saw it.
    pub name: Name,
    /// Null if their account is deleted, and so is `reason`.
    pub reporter: Option<PlayerSummary>,
    pub reason: Option<String>,
    pub room: Option<RoomCode>,
    /// The chat that the reporter could read, oldest first.
    pub lines: Vec<ReportedLine>,
    pub board: Option<LinkId>,
    /// All that the board's maker wrote.
    pub words: Vec<ReportedWords>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReportedLine {
    /// The speaker's id.
    pub player: String,
    pub name: Name,
    pub text: String,
    pub said_at: Millis,
    /// Whether only the speaker's team was sent it.
    pub in_team: bool,
    /// Whether it is the line that was reported.
    pub reported: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReportedWords {
    /// Where on the board they stood, such as `the title`.
    pub field: String,
    pub text: String,
}

/// The body of `PUT /api/reports/{report}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Resolution {
    pub resolved: bool,
}

/// The reply to `GET /api/reports/count`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ReportCount {
    pub open: u32,
}
