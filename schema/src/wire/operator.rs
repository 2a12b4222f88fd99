//! The admin API, which the console uses. Every route needs the operator's token.

use hunchless_engine::room::{Game, Mode};
use hunchless_engine::{Millis, Name, PlayId, RoomCode, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::Status;

/// The reply to `GET /api/overview`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Overview {
    pub nodes: Vec<NodeReport>,
    /// The nodes that hold a lease but did not answer.
    pub silent_nodes: Vec<String>,
    /// Over all nodes, the 200 that are most in trouble, worst first.
    pub actors: Vec<ActorReport>,
    pub status: Status,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct NodeReport {
    pub node: String,
    pub version: String,
    pub uptime_ms: u64,
    pub draining: bool,
    pub sockets: u32,
    pub rooms: u32,
    pub plays: u32,
    /// Taps and guesses that were committed since the node started.
    pub moves: u64,
    /// The time from each of those to its broadcast, added up.
    pub move_seconds: f64,
}

/// One loaded room or play. A room's moves and latency include those of its plays.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ActorReport {
    pub node: String,
    /// Null for a solo play.
    pub room: Option<RoomCode>,
    /// Null for a room.
    pub play: Option<PlayId>,
    pub game: Game,
    /// Null for a play.
    pub mode: Option<Mode>,
    /// The sockets that follow it.
    pub members: u32,
    /// Since it was loaded.
    pub age_ms: u64,
    /// Taps and guesses a second, over about the last ten seconds.
    pub tap_rate: f64,
    /// The messages that wait for it, and the one in hand.
    pub mailbox: u32,
    /// How long its answers have lately taken, or how long it has left one owing if that is longer.
    pub latency_ms: f64,
    pub panics: u32,
    /// It panicked again and again, and is refused for a while.
    pub set_aside: bool,
}

/// The reply to `GET /api/rooms/{code}`. It is read from the database, so the room need not be loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomFile {
    pub room: RoomCode,
    pub closed: bool,
    pub seats: Vec<SeatFile>,
    /// Earliest first.
    pub plays: Vec<PlayId>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SeatFile {
    pub seat: Seat,
    pub name: Name,
    /// The player's id. Null if their account is deleted or banned.
    pub player: Option<String>,
}

/// The reply to `GET /api/logs/{log}`, for a room's code or a play's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LogPage {
    /// In order, 500 a page.
    pub entries: Vec<LogEntry>,
    /// The `after` of the next page. Null on the last.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LogEntry {
    pub seq: Seq,
    pub at: Millis,
    /// The event as it is stored, in JSON. Its form is not part of the protocol.
    pub event: String,
}

/// The body of `PUT /api/switches/{switch}`, whose reply is the `Status`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Flip {
    pub on: bool,
    /// For the notice: up to 300 characters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub text: Option<String>,
}

/// The body of `PUT /api/players/{player}/ban`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Ban {
    pub banned: bool,
}

/// The reply to `GET /api/actions`: the last 200 things that operators did, latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Actions {
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Action {
    pub at: Millis,
    /// Such as `closed room KT7MXP`.
    pub what: String,
    /// The address that it came from, or `command line`.
    pub by: String,
}
