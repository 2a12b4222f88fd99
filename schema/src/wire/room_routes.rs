//! The bodies and replies of the routes that open a room, find one, and list its results.

use hunchless_engine::room::{Capacity, Ending, Game, Mode, Placing, Preset};
use hunchless_engine::{Level, Millis, Name, RoomCode, Size};
use serde::{Deserialize, Serialize};

use super::CommandId;

/// The body of `POST /api/rooms`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
#[serde(default)]
pub struct NewRoom {
    /// The game and the mode of a first round that is started without them: deduction and co-op if left out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub game: Option<Game>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mode: Option<Mode>,
    /// 8 if left out, or 64 for a class.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seats: Option<Capacity>,
    /// Only `class` can be asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<Preset>,
    /// The language of a class's generated names, such as `pt-BR`. English if it is left out or not on offer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    /// An idempotency key. The same player with the same key gets the same room again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub retry_key: Option<CommandId>,
}

/// The reply to `POST /api/rooms` and `POST /api/matchmaking`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomCreated {
    pub code: RoomCode,
}

/// The body of `POST /api/matchmaking`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Matchmaking {
    #[serde(default)]
    pub game: Game,
}

/// The reply to `GET /api/matchmaking`: how many people are in the public rooms of each game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayingNow {
    pub deduction: u32,
    pub mystery: u32,
}

/// The reply to `GET /api/me/rooms`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct OwnRooms {
    /// The last 50 to have been in use, latest first. Public rooms, and those of others that the player has left or was
    /// removed from, are not listed.
    pub rooms: Vec<OwnRoom>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct OwnRoom {
    pub code: RoomCode,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub preset: Option<Preset>,
    /// Whether this player opened it.
    pub opened: bool,
    /// The name in this room of whoever opened it.
    pub opened_by: Name,
    /// When anyone was last in it, to within an hour.
    pub seen_at: Millis,
}

/// The reply to `GET /api/rooms/{code}/results`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomResults {
    /// The last 100 rounds that are over, oldest first.
    pub rounds: Vec<RoundTable>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoundTable {
    pub number: u32,
    /// Which of the room's matches it was part of, from 1. Left out for a single round.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub match_number: Option<u32>,
    pub game: Game,
    pub mode: Mode,
    /// The board's size. Ignore it and `level` in Mystery.
    pub size: Size,
    pub level: Level,
    pub started_at: Millis,
    pub ending: Ending,
    /// Best first.
    pub rows: Vec<RoundRow>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoundRow {
    pub name: Name,
    /// In a class, and for its owner alone: the name that the member goes by outside this room.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub own_name: Option<Name>,
    #[serde(flatten)]
    pub placing: Placing,
}
