//! The admin API, which the console uses. Every route needs the operator's token.

use hunchless_engine::room::{Game, Mode};
use hunchless_engine::{Millis, PlayId, RoomCode, Seq};
use serde::{Deserialize, Serialize};

use super::{PlayerSummary, Status};

/// The reply to `GET /api/overview`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Overview {
    pub nodes: Vec<NodeReport>,
    /// The nodes that hold a lease but did not answer.
    pub silent_nodes: Vec<String>,
    /// The 200 least healthy rooms and plays over all nodes, worst first.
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
    /// The total time from receiving each of those moves to broadcasting it.
    pub move_seconds: f64,
    /// Null unless the node has a `--backup-dir`.
    pub backup: Option<BackupReport>,
    /// What is wrong and what to do, once the node has found its database damaged.
    pub damage: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct BackupReport {
    /// The time since the last good backup was taken. Null if there is none.
    pub age_ms: Option<u64>,
    pub interval_ms: u64,
    /// Why the last attempt failed. Null if it worked.
    pub failure: Option<String>,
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
    /// The number of sockets subscribed to the room or play.
    pub members: u32,
    /// The time since the room or play was loaded.
    pub age_ms: u64,
    /// Taps and guesses per second, over about the last ten seconds.
    pub tap_rate: f64,
    /// The number of messages in the actor's mailbox, including the one being handled.
    pub mailbox: u32,
    /// The actor's recent response time, or the age of an unanswered message if that is longer.
    pub latency_ms: f64,
    pub panics: u32,
    /// Whether the actor is quarantined: it panicked repeatedly, so requests to it are refused for a while.
    pub set_aside: bool,
}

/// The reply to `GET /api/logs/{log}`, for a room's code or a play's id.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LogPage {
    /// The log's entries in order, 500 per page.
    pub entries: Vec<LogEntry>,
    /// The cursor of the next page: pass it as `after`. Null on the last page.
    pub next: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct LogEntry {
    pub seq: Seq,
    pub at: Millis,
    /// The event as it is stored, in JSON. Its format is not part of the protocol.
    pub event: String,
}

/// The body of `PUT /api/switches/{switch}`, whose reply is the `Status`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Flip {
    pub on: bool,
    /// The text of the `notice` switch: up to 300 characters.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub text: Option<String>,
}

/// The reply to `GET /api/actions`: the audit log of the last 200 operator actions, latest first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Actions {
    pub actions: Vec<Action>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Action {
    pub at: Millis,
    /// A description of the action, such as `closed room KT7MXP`.
    pub what: String,
    /// The IP address that the action came from, or `command line`.
    pub by: String,
    /// The player whom it was about, unless their account is deleted.
    pub player: Option<PlayerSummary>,
}

/// The reply to `GET /api/activity`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Activity {
    /// The last 30 days in the server's time zone, ending with today.
    pub days: Vec<DayActivity>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct DayActivity {
    /// Such as `2027-03-08`.
    pub day: String,
    /// Those who started a solo play that day, or moved in a round that started then.
    pub players: u32,
    /// Those of them who first came on an earlier day.
    pub returning: u32,
    /// The plays that ended that day. A race has one for each racer or team.
    pub games: u32,
}
