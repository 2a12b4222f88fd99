//! The entries of a room's log. They are stored as JSON, so old entries must stay readable.

use serde::{Deserialize, Serialize};

use super::format::TeamId;
use super::member::Role;
use super::placing::{Ending, Placing};
use super::plan::Plan;
use super::playlist::Playlist;
use super::reaction::AvatarId;
use super::setup::Settings;
use crate::ids::{Millis, PlayId, Seat};

/// An entry in a room's log. Events refer to members by seat; names and chat text are stored outside the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    /// The first entry of a room with a preset. A server that knows no presets cannot read it, so it refuses the
    /// room instead of running a class under its pupils' own names.
    Opened,
    RoleChanged {
        seat: Seat,
        role: Role,
    },
    Renamed {
        seat: Seat,
    },
    Muted {
        seat: Seat,
        muted: bool,
    },
    AvatarChosen {
        seat: Seat,
        avatar: AvatarId,
    },
    Said {
        seat: Seat,
        /// The team that alone hears it.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        team: Option<TeamId>,
    },
    Configured(Settings),
    HostChanged {
        host: Seat,
        owner: Seat,
    },
    /// The members of each team. If the list is empty, the room has no teams.
    TeamsDealt {
        teams: Vec<Vec<Seat>>,
    },
    /// During a team race, the player joins that team's play too.
    TeamJoined {
        seat: Seat,
        team: TeamId,
    },
    MatchStarted {
        playlist: Playlist,
        handicap: bool,
    },
    /// The host has cut the match short. One that runs its course ends with its last round.
    MatchEnded,
    RoundStarted(Plan),
    CountdownEnded,
    /// Someone has finished a public race, and the others have until `deadline`.
    LastCall {
        deadline: Millis,
    },
    /// Someone joins a race that is under way.
    Entered {
        seat: Seat,
        play: PlayId,
    },
    /// A team has solved its board while others race on. These of its members were there, and keep its points
    /// whatever they do next.
    TeamSolved {
        seats: Vec<Seat>,
        team: TeamId,
    },
    GaveUp {
        seat: Seat,
    },
    /// `hand` is one of those of the team that `to` is in.
    HandPassed {
        hand: usize,
        to: Seat,
    },
    /// These players were not there when the round began, or have gone since.
    Absent {
        seats: Vec<Seat>,
    },
    /// A player who was absent from the round has come to it.
    Returned {
        seat: Seat,
    },
    /// The server was away for this long, which the round's clock does not count.
    Paused {
        away_ms: u64,
    },
    /// Two seats have turned out to be one person's, who goes on in `into`.
    Merged {
        from: Seat,
        into: Seat,
    },
    RoundEnded {
        ending: Ending,
        placings: Vec<Placing>,
    },
}
