//! A room as its members see it.

use hunchless_engine::mystery::Country;
use hunchless_engine::room::{
    AvatarId, Award, ChatText, Ending, MatchStanding, Mode, Pacer, Placing, Playlist, Presence, Role,
    Settings, Setup, Source, TeamCount, TeamId,
};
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
    /// Null in a public room, and so is `owner`.
    pub host: Option<Seat>,
    /// The member who is the host whenever they are connected. If `host` differs, the host is a stand-in.
    pub owner: Option<Seat>,
    /// The members in seat order: the host, the players, those waiting for approval, and at most 128 others.
    /// A member who has left is listed while they have a score or took part in the latest round.
    pub members: Vec<Member>,
    /// The latest round. Null before the first.
    pub round: Option<Round>,
    /// How many teams the players are divided into. Left out if they are not, and during a round without teams.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub teams: Option<TeamCount>,
    /// The match that is being played, or that ended with the latest round. Left out if there is none.
    #[serde(rename = "match", default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub latest_match: Option<Box<Match>>,
    /// In a public room between rounds, the time until the next one's countdown begins.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub next_round_in_ms: Option<u64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Match {
    pub rounds: Playlist,
    /// How many of them are over.
    pub played: usize,
    pub handicap: bool,
    /// Whether all of its rounds are played, or the host has cut it short.
    pub over: bool,
    /// The points from its rounds alone, best first. Those in first place are its winners.
    pub table: Vec<MatchStanding>,
    /// Empty until it is over.
    pub awards: Vec<Award>,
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
    /// A player's team, while the snapshot has `teams`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub team: Option<TeamId>,
    /// Left out until they choose one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub avatar: Option<AvatarId>,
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
    /// The board's theme, so that a client can fetch it during the countdown. Left out in Mystery.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub theme: Option<String>,
    /// Where the board comes from. Left out if it was made for this round.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub source: Option<Source>,
    /// Those in the round who had seen its board before. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<Vec<Seat>>", optional))]
    pub seen_by: Vec<Seat>,
    /// In a team race, its teams in order. Left out of any other round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<Vec<RoundTeam>>", optional))]
    pub teams: Vec<RoundTeam>,
    /// In a race with hints, what each step of one adds to the time.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub hint_cost_ms: Option<u64>,
    /// The ghosts or the pacer of a public race. Left out if there are none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<Vec<Pacer>>", optional))]
    pub pacers: Vec<Pacer>,
    /// The play that everyone shares. Null in a race, whether of players or of teams.
    pub play: Option<PlayId>,
    /// In a race, the play of each player, which team-mates share. Those whom the host has removed are left out, here and in `placings`.
    pub racers: Vec<Racer>,
    /// In split clues without teams, the holder of each hand. A player may hold several, or none.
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct RoundTeam {
    pub team: TeamId,
    pub play: PlayId,
    /// Everyone who has been in it during this round.
    pub members: Vec<Seat>,
    /// In split clues, the holder of each of its hands.
    pub holders: Vec<Seat>,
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
    /// In a race in which everyone plays alone, how far each racer has come.
    pub race: Vec<RaceBar>,
    /// In a team race, how far each team has come. Left out of any other round.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(feature = "describe", ts(as = "Option<Vec<TeamBar>>", optional))]
    pub teams: Vec<TeamBar>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Attention {
    pub seat: Seat,
    /// The member's presence. It is also `away` if they are connected but their page is hidden.
    pub presence: Presence,
    /// The square of a shared board that this player is looking at. In a team race only their team is told.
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
    #[serde(flatten)]
    pub bar: Bar,
}

/// One team's progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct TeamBar {
    pub team: TeamId,
    #[serde(flatten)]
    pub bar: Bar,
}

/// How far one play of a race has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
pub struct Bar {
    /// The number of squares revealed, out of `total`. In Mystery the country counts as the only square, and
    /// each wrong guess as a mistake.
    pub done: u8,
    pub total: u8,
    pub mistakes: u32,
    /// The time that counts, with `penalty_ms`. Null until it is solved.
    pub solved_ms: Option<u64>,
    /// What hints have added to the time, and once it is solved a handicap too.
    #[serde(default)]
    pub penalty_ms: u64,
    /// What a match's handicap will add to the time, in percent.
    #[serde(default)]
    pub handicap: u64,
    /// Whether the play has ended, solved or not.
    #[serde(default)]
    pub over: bool,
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
    /// Set for a line that only this team is sent.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "describe", ts(optional))]
    pub team: Option<TeamId>,
}
