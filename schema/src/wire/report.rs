//! Reporting a name, a line of chat or a board to the operator.

use hunchless_engine::{Millis, Seat, Seq};
use serde::{Deserialize, Serialize};

/// For how many days a report and its evidence are kept.
pub const REPORT_DAYS: u32 = 30;

/// The body of `POST /api/reports`. It gives `room` with `seat`, or `player`, or `board`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct NewReport {
    /// A room that the reporter is or was in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub room: Option<String>,
    /// The member who is reported. The report keeps their name and their latest lines of chat.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub seat: Option<Seat>,
    /// The `number` of one line that `seat` said, to report that line.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub line: Option<Seq>,
    /// The id of a player whose name is reported, as a ranking or a league gives it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    /// The link whose words are reported.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    /// With `board`, a row of its table, to report that row's name instead.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<String>,
    /// The reporter's own words: at most 300 characters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub reason: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum ReportKind {
    Name,
    /// A member of a room: their name there, and their latest lines.
    Member,
    /// One line of chat.
    Chat,
    Board,
}

/// A report in its reporter's export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ExportedReport {
    pub kind: ReportKind,
    pub made_at: Millis,
    pub reason: Option<String>,
}
