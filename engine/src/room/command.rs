//! The commands that members send to a room.

use serde::{Deserialize, Serialize};

use super::{Ending, Placing, Plan, Role, Settings};
use crate::{PlayId, Seat};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Joins or rejoins. For a newcomer, pass `Room::next_seat` as the acting seat.
    Join {
        spectate: bool,
    },
    /// Gives up the member's seat, and keeps them in the room as a spectator.
    Stand,
    Leave,
    Say,
    /// Sits out the rest of the round.
    GiveUp,
    /// Members may rename themselves. The host may also rename anyone but the owner.
    Rename(Seat),

    // Only the host may send the remaining commands.
    Approve(Seat),
    Kick(Seat),
    Mute(Seat, bool),
    HandOver(Seat),
    Configure(Settings),
    StartRound(Plan),
    /// Ends the round with these placings, which come from `Room::placings`.
    EndRound(Vec<Placing>),
    /// Deals one of a player's hands to someone else: `to`, or whoever holds the fewest.
    PassHand {
        from: Seat,
        to: Option<Seat>,
    },
}

/// An entry in a room's log. Events refer to members by seat; names and chat text are stored outside the log.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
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
    Said {
        seat: Seat,
    },
    Configured(Settings),
    HostChanged {
        host: Seat,
        owner: Seat,
    },
    RoundStarted(Plan),
    CountdownEnded,
    /// Someone joins a race that is under way.
    Entered {
        seat: Seat,
        play: PlayId,
    },
    GaveUp {
        seat: Seat,
    },
    HandPassed {
        hand: usize,
        to: Seat,
    },
    RoundEnded {
        ending: Ending,
        placings: Vec<Placing>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("every seat in this room is taken; you can still watch")]
    Full,
    #[error("this room has reached its limit of members")]
    Crowded,
    #[error("the host has locked this room")]
    Locked,
    #[error("the host has removed you from this room")]
    Kicked,
    #[error("you are not in this room")]
    NotInside,
    #[error("only the host can do that")]
    NotHost,
    #[error("that cannot be done to the room's host or owner")]
    Protected,
    #[error("that member is not in the room, or is not waiting for approval")]
    NoSuchMember,
    #[error("the host has muted you")]
    Muted,
    #[error("the host has turned the chat off")]
    ChatOff,
    #[error("you are doing that too often")]
    TooFast { wait_ms: u64 },
    #[error("a round is still being played")]
    RoundInProgress,
    #[error("no round is being played")]
    NoRound,
    #[error("you are not playing in this round")]
    NotPlaying,
    #[error("a round needs at least one player")]
    NoPlayers,
    #[error("Mystery is played as co-op or as a race")]
    NoSuchMode,
    #[error("split clues needs from 2 to 8 players")]
    NotTwoToEight,
    #[error("that player holds no hand, or there is nobody to take it")]
    NoHand,
    #[error("a rival's board stays hidden until you have finished yours")]
    Spoiler,
    #[error("this room has reached its limit of events; open a new room")]
    WornOut,
}
