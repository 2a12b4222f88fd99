//! A room as its members see it.

use hunchless_engine::mystery::Country;
use hunchless_engine::room::{ChatText, Ending, Mode, Placing, Presence, Role, Settings, Setup, Source};
use hunchless_engine::{Cell, Level, Name, PlayId, RoomCode, Seat, Seq, Size};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoomSnapshot {
    pub room: RoomCode,
    /// The sequence number of the last room event that this snapshot includes.
    pub room_seq: Seq,
    #[serde(flatten)]
    pub setup: Setup,
    pub settings: Settings,
    /// The URL to invite others with. Null if the server knows none better than the one that the client is
    /// using.
    pub link: Option<String>,
    pub host: Seat,
    /// The member who is the host whenever they are connected. If `host` differs, the host is a stand-in.
    pub owner: Seat,
    /// The members in seat order: the host, the players, those waiting for approval, and at most 128 others.
    /// A member who has left is listed while they have a score or took part in the latest round.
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
    /// The member's total points over all rounds so far.
    pub score: u32,
    /// Set for a spectator who was let in only to watch. They get no seat in a locked room, and must wait for one
    /// where newcomers need approval.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub watch_only: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Round {
    /// The round's number, from 1.
    pub number: u32,
    pub mode: Mode,
    /// The board's size. Ignore it and `level` in Mystery.
    pub size: Size,
    pub level: Level,
    /// Where the board comes from. Left out if it was made for this round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub source: Option<Source>,
    /// Those in the round who had seen its board before. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<Vec<Seat>>", optional))]
    pub seen_by: Vec<Seat>,
    /// The play that everyone shares. Null in a race.
    pub play: Option<PlayId>,
    /// In a race, each player's own play. Those whom the host has removed are left out, here and in `placings`.
    pub racers: Vec<Racer>,
    /// In split clues, the holder of each hand. A player may hold several, or none.
    pub holders: Vec<Seat>,
    pub gave_up: Vec<Seat>,
    /// The players who did not come to the round, or dropped out of it without giving up. Empty until it is over.
    #[serde(default)]
    pub absent: Vec<Seat>,
    /// The time until a race's snapshots are sent. Null unless the race is counting down.
    pub starts_in_ms: Option<u64>,
    /// The time since the board was first shown. Null once the round is over.
    pub elapsed_ms: Option<u64>,
    /// The time left. Null if the round has no time limit, or is over.
    pub ends_in_ms: Option<u64>,
    pub over: bool,
    /// Why the round ended. Null until it is over.
    pub ending: Option<Ending>,
    /// The results, best first. Empty until the round is over.
    pub placings: Vec<Placing>,
    /// The hidden country, once a round of Mystery is over.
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

/// A room's ephemeral state: presence, focus and race progress. It is not stored, and each pulse replaces the
/// previous one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Pulse {
    pub room: RoomCode,
    /// The presence and focus of each player and spectator that the room's snapshot lists.
    pub members: Vec<Attention>,
    /// The number of connected spectators, including those who are not listed.
    pub spectators: u32,
    /// In a race, how far each racer has come.
    pub race: Vec<RaceBar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Attention {
    pub seat: Seat,
    /// The member's presence. It is also `away` if they are connected but their page is hidden.
    pub presence: Presence,
    /// The square of a shared board that this player is looking at.
    pub focus: Option<Cell>,
    /// Set for a player who is connected only through a page that watches, such as the projector view.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[cfg_attr(feature = "describe", ts(as = "Option<bool>", optional))]
    pub watching: bool,
}

/// One racer's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RaceBar {
    pub seat: Seat,
    /// The number of squares revealed, out of `total`. In Mystery the country counts as the only square, and
    /// each wrong guess as a mistake.
    pub done: u8,
    pub total: u8,
    pub mistakes: u32,
    pub solved_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct ChatLine {
    /// The message's number. It increases from one message to the next, with gaps.
    pub number: Seq,
    pub seat: Seat,
    /// The speaker's name when the line was sent to this client.
    pub name: Name,
    pub text: ChatText,
}
