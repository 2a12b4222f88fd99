//! A room as the admin API shows it: its state, and its log in words.

use hunchless_engine::room::{Presence, Role, Setup, TeamId};
use hunchless_engine::{Millis, Name, PlayId, RoomCode, Seat, Seq};
use serde::{Deserialize, Serialize};

use super::ActorReport;

/// The reply to `GET /api/rooms/{code}`. Asking neither loads the room nor keeps it loaded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomFile {
    pub room: RoomCode,
    pub closed: bool,
    pub seats: Vec<SeatFile>,
    /// The room's plays, earliest first.
    pub plays: Vec<PlayId>,
    /// The room's actor and then those of its plays, on whichever node they are. Empty if none is loaded.
    pub actors: Vec<ActorReport>,
    /// The node that owns the room, if it holds a lease but did not answer.
    pub silent_node: Option<String>,
    /// Null if its actor does not answer and its log cannot be read.
    pub state: Option<RoomState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct SeatFile {
    pub seat: Seat,
    pub name: Name,
    /// The player's id. Null if their account is deleted or banned.
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomState {
    /// Whether the room's actor gave this. Otherwise it is from the log, with no presence and no progress.
    pub live: bool,
    pub setup: Setup,
    /// Null in a public room, and in one that is closed.
    pub host: Option<Seat>,
    pub members: Vec<MemberState>,
    /// The latest round. Null before the first.
    pub round: Option<RoundState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct MemberState {
    pub seat: Seat,
    pub role: Role,
    pub presence: Option<Presence>,
    pub muted: bool,
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoundState {
    pub number: u32,
    /// What is played, such as `a race on a 4×5 board of level 3`.
    pub title: String,
    pub counting_down: bool,
    pub over: bool,
    /// When the board was, or will be, first shown.
    pub starts_at: Millis,
    /// Null if it has no time limit.
    pub ends_at: Option<Millis>,
    pub plays: Vec<PlayState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayState {
    pub play: PlayId,
    pub team: Option<TeamId>,
    /// Who races on it. Empty if everyone shares it.
    pub seats: Vec<Seat>,
    pub progress: Option<PlayProgress>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct PlayProgress {
    /// The squares revealed, out of `total`. In Mystery the country is the only square.
    pub done: u8,
    pub total: u8,
    pub mistakes: u32,
    pub over: bool,
}

/// The query of `GET /api/rooms/{code}/timeline`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema), ts(optional_fields))]
pub struct TimelineChoice {
    /// A round's number, or 0 for what came before the first. The default is the latest.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
}

/// The reply to `GET /api/rooms/{code}/timeline` and `GET /api/plays/{play}/timeline`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Timeline {
    /// Every round of the room, earliest first. Empty for a play.
    pub rounds: Vec<TimelineRound>,
    /// The round that `entries` begin with, or 0.
    pub round: u32,
    /// The events of the room and its plays from that round's start to the next one's, earliest first.
    pub entries: Vec<TimelineEntry>,
    /// How many earlier entries are left out, if there are over 5,000. `GET /api/logs/{log}` has them.
    pub omitted: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TimelineRound {
    pub number: u32,
    pub title: String,
    pub started_at: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TimelineEntry {
    /// The play in whose log it is. Null for the room's.
    pub play: Option<PlayId>,
    pub seq: Seq,
    pub at: Millis,
    /// What happened, in English. It never quotes chat.
    pub text: String,
    /// The event as it is stored, in JSON. Its format is not part of the protocol.
    pub event: String,
}
