//! A room as its members see it.

use hunchless_engine::mystery::Country;
use hunchless_engine::room::{ChatText, Ending, Mode, Placing, Presence, Role, Settings, Setup};
use hunchless_engine::{Cell, Level, Name, PlayId, RoomCode, Seat, Seq, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomSnapshot {
    pub room: RoomCode,
    /// The last event of the room that this snapshot includes.
    pub room_seq: Seq,
    #[serde(flatten)]
    pub setup: Setup,
    pub settings: Settings,
    /// The address to invite others with, if the server knows one better than the client's own.
    pub link: Option<String>,
    pub host: Seat,
    /// Who hosts whenever they are here. While it differs from `host`, that is a stand-in.
    pub owner: Seat,
    /// By seat: the host, players and those waiting, and of the others at most 128.
    /// Someone who has left is listed while they have a score or a part in the latest round.
    pub members: Vec<Member>,
    /// The latest round. Null before the first.
    pub round: Option<Round>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Member {
    pub seat: Seat,
    pub name: Name,
    pub role: Role,
    pub muted: bool,
    /// The points of all rounds so far.
    pub score: u32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Round {
    /// Counted from 1.
    pub number: u32,
    pub mode: Mode,
    /// This and the level mean nothing in Mystery.
    pub size: Size,
    pub level: Level,
    /// The play that everyone shares. Null in a race.
    pub play: Option<PlayId>,
    /// In a race, each player's own play.
    pub racers: Vec<Racer>,
    /// In split clues, the holder of each hand. A player may hold several, or none.
    pub holders: Vec<Seat>,
    pub gave_up: Vec<Seat>,
    /// While a race counts down: the time until its snapshots are sent.
    pub starts_in_ms: Option<u64>,
    /// The time since the board was first shown. Null once the round is over.
    pub elapsed_ms: Option<u64>,
    /// While a round with a time limit is being played.
    pub ends_in_ms: Option<u64>,
    pub over: bool,
    /// Null until the round is over.
    pub ending: Option<Ending>,
    /// Best first. Empty until the round is over.
    pub placings: Vec<Placing>,
    /// In Mystery, once the round is over.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub answer: Option<Country>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Racer {
    pub seat: Seat,
    pub play: PlayId,
}

/// What is happening in a room just now. It is not stored, and each one replaces the last.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Pulse {
    pub room: RoomCode,
    /// Those of the snapshot's members who are inside.
    pub members: Vec<Attention>,
    /// How many spectators are connected, listed or not.
    pub spectators: u32,
    /// In a race, how far each racer has come.
    pub race: Vec<RaceBar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Attention {
    pub seat: Seat,
    /// `away` also stands for a member whose page says that it is hidden.
    pub presence: Presence,
    /// The square of a shared board that this player is looking at.
    pub focus: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RaceBar {
    pub seat: Seat,
    /// Squares. In Mystery the country counts as the only one, and each wrong guess as a mistake.
    pub done: u8,
    pub total: u8,
    pub mistakes: u32,
    pub solved_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ChatLine {
    /// Rises from line to line, with gaps.
    pub number: Seq,
    pub seat: Seat,
    /// The speaker's name when the line was sent to this client.
    pub name: Name,
    pub text: ChatText,
}
