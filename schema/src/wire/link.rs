//! Boards that have a link: making one, its page, its ghosts and its table of results.

use hunchless_engine::clue::Tag;
use hunchless_engine::review::StickingPoint;
use hunchless_engine::room::Source;
use hunchless_engine::studio::{BoardText, Labels};
use hunchless_engine::{Cells, Level, LinkId, Millis, Name, PlayId, Seat, Size};
use serde::{Deserialize, Serialize};

use super::{CommandId, Origin};

/// The body of `POST /api/boards`: either `play`, or the design of a new board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct NewBoard {
    /// A play of one's own that is over. Sharing it again gives the same link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<String>,
    #[serde(flatten)]
    pub design: Design,
    /// An idempotency key. The same player with the same key gets the same board again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_key: Option<CommandId>,
}

/// What a maker chooses about a board. It is also the reply to `GET /api/boards/{board}/design`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Design {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub level: Option<Level>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<Size>,
    /// If it is left out, the server picks one at random.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// The cells in state 1. If it is left out, they are left to chance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub marked: Option<Cells>,
    #[serde(flatten)]
    pub text: BoardText,
}

/// The body of `PUT /api/boards/{board}/design`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Redesign {
    #[serde(flatten)]
    pub design: Design,
    /// Whether to draw new clues even if the level, the size and the solution are as they were.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub redraw: bool,
}

/// The query of `POST /api/boards/upload`, whose body is a puzzle file.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct Upload {
    /// Which puzzle to take, from 1, if the file has several.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub number: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub theme: Option<String>,
    /// As in `POST /api/boards`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub retry_key: Option<CommandId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BoardCreated {
    pub board: LinkId,
}

/// The body of `PATCH /api/boards/{board}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Closing {
    /// From when nobody new may start. Null keeps the link open.
    pub closes_at: Option<Millis>,
}

/// What a list says of a link. None of it spoils the board.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LinkSummary {
    pub board: LinkId,
    pub level: Level,
    pub size: Size,
    pub theme: String,
    pub label_seed: u32,
    /// The maker's title. Null if the board has the theme's.
    pub title: Option<String>,
    /// Whether its owner made it, and so can change it.
    pub made: bool,
    /// How many rows its table has.
    pub players: u32,
    pub created_at: Millis,
    pub closes_at: Option<Millis>,
    /// Whether `closes_at` has passed.
    pub closed: bool,
}

/// The reply to `GET /api/me/boards`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct OwnBoards {
    /// Latest first.
    pub boards: Vec<LinkSummary>,
    /// The most that a player may have.
    pub limit: u32,
}

/// The reply to `GET /api/boards/{board}`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BoardLink {
    pub summary: LinkSummary,
    pub tags: Vec<Tag>,
    #[serde(flatten)]
    pub labels: Labels,
    /// The URL to pass on. Null if the server knows none better than the one that the client is using.
    pub link: Option<String>,
    /// Null if they have not chosen a name.
    pub sharer: Option<Name>,
    /// Set for a daily or weekly board that can still be ranked. Starting it as that edition first, and then by
    /// its link, gives one play that counts in both.
    pub edition: Option<Origin>,
    /// Whether the link is the requesting player's.
    pub own: bool,
    /// Their first attempt at the board, by this link or any other way.
    pub attempt: Option<Attempt>,
    /// Whether they have seen the board other than in a solo play, so that their row would say so.
    pub seen_before: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Attempt {
    pub play: PlayId,
    pub finished: bool,
    /// Whether it is in this link's table. Starting the link puts it there.
    pub entered: bool,
    /// Whether it was played in a room. Starting the link then gives a solo play, which does not count.
    pub in_room: bool,
}

/// The reply to `GET /api/boards/{board}/ghosts`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Ghosts {
    /// The sharer, if they have played, and then up to three of the best others. Never the requesting player.
    pub ghosts: Vec<Ghost>,
}

/// An earlier play, as progress against time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Ghost {
    /// Null if they have not chosen a name.
    pub name: Option<Name>,
    pub sharer: bool,
    /// For each square that they revealed, the time since they began.
    pub pace_ms: Vec<u64>,
}

/// The reply to `GET /api/boards/{board}/results`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LinkResults {
    /// Best first, with those who had seen the board or finished late after the others.
    pub rows: Vec<ResultRow>,
    /// How many squares are hidden at the start.
    pub squares: u8,
    /// Null until someone has made a move.
    pub stuck: Option<StickingPoint>,
}

/// One player's first attempt. Until it is over, the figures are as of its last move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ResultRow {
    pub play: PlayId,
    pub name: Name,
    pub solved: bool,
    pub elapsed_ms: u64,
    pub mistakes: u32,
    pub hints_used: u32,
    pub score: Option<u32>,
    pub revealed: u8,
    pub started_at: Millis,
    /// Whether `GET /api/plays/{play}/replay` has it.
    pub has_replay: bool,
    /// Whether this is the requesting player.
    pub own: bool,
    pub sharer: bool,
    pub in_room: bool,
    pub seen_before: bool,
    /// Whether it was finished after the link closed.
    pub late: bool,
}

/// The query of `GET /api/rooms/{code}/seen`: one of the two, as in a room's `start`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct BoardChoice {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub day: Option<String>,
}

/// The reply to `GET /api/rooms/{code}/seen`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SeenBy {
    /// The members who have seen that board.
    pub seats: Vec<Seat>,
    /// What a round on it would have as its `source`.
    pub source: Source,
}

/// A link in its owner's export.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ExportedBoard {
    pub summary: LinkSummary,
    /// All that they wrote and chose. Null unless they made the board.
    pub design: Option<Design>,
}

/// A row that a player has in a link's table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ExportedEntry {
    pub board: LinkId,
    pub play: PlayId,
    /// Whether the link's owner has removed it.
    pub removed: bool,
}

/// A board that a player has seen other than in a solo play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ExportedSighting {
    /// The name of a daily or weekly board, such as `daily/2027-03-08`. Null for any other.
    pub edition: Option<String>,
    pub seen_at: Millis,
    pub kept_streak: bool,
}
