//! A member of a room, and the roles that a member can have.

use serde::{Deserialize, Serialize};

use super::format::TeamId;
use super::rate_limit::TokenBucket;
use super::reaction::AvatarId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Role {
    /// Holds one of the room's seats.
    Player,
    Spectator,
    /// Waits for the host's approval to play.
    WaitingToPlay,
    /// Waits for the host's approval to watch.
    WaitingToWatch,
    Left,
    /// Removed by the host, and may never come back.
    Kicked,
}

impl Role {
    /// Whether a member with this role is admitted, and so can see the game and the chat.
    pub const fn is_inside(self) -> bool {
        matches!(self, Self::Player | Self::Spectator)
    }

    pub const fn is_waiting(self) -> bool {
        matches!(self, Self::WaitingToPlay | Self::WaitingToWatch)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Member {
    pub role: Role,
    pub muted: bool,
    pub score: u32,
    /// Only a player has a team, and only while the room has teams.
    pub team: Option<TeamId>,
    pub avatar: Option<AvatarId>,
    /// Whether they have ever held a seat.
    pub has_played: bool,
    /// Whether they were last let in to play, even if no seat was free. If not, they need the door open to take one.
    pub may_play: bool,
    /// Whether they have gone on in another seat, so that this one is nobody's.
    pub is_merged: bool,
    pub(super) is_renamed: bool,
    /// For how many rounds running they have made no move.
    pub(super) idle_rounds: u8,
    pub(super) chat: TokenBucket,
    /// Limits changes of name, avatar, team and role, each of which is broadcast to the whole room.
    pub(super) changes: TokenBucket,
}

impl Member {
    pub(super) fn new(role: Role) -> Self {
        Self {
            role,
            muted: false,
            score: 0,
            team: None,
            avatar: None,
            has_played: false,
            may_play: false,
            is_merged: false,
            is_renamed: false,
            idle_rounds: 0,
            chat: TokenBucket::default(),
            changes: TokenBucket::default(),
        }
    }
}
