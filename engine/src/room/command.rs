//! The commands that members send to a room.

use super::format::{TeamCount, TeamId};
use super::placing::Placing;
use super::plan::Plan;
use super::playlist::Playlist;
use super::reaction::AvatarId;
use super::setup::Settings;
use crate::ids::Seat;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Joins or rejoins. For a newcomer, pass `Room::next_seat` as the acting seat.
    Join {
        spectate: bool,
    },
    /// Gives up the member's seat, and keeps them in the room as a spectator.
    Stand,
    Leave,
    /// For `everyone`, or else for the speaker's team of the latest round. If that is left open, it is for the team
    /// while a team race is in progress.
    Say {
        everyone: Option<bool>,
    },
    ChooseAvatar(AvatarId),
    /// Sits out the rest of the round.
    GiveUp,
    /// Members may rename themselves. The host may also rename anyone but the owner.
    Rename(Seat),
    /// The host may move any player. Players may move themselves if the settings let them choose.
    MoveToTeam(Seat, TeamId),

    // Only the host may send the remaining commands.
    Approve(Seat),
    Kick(Seat),
    Mute(Seat, bool),
    HandOver(Seat),
    Configure(Settings),
    /// Deals even teams at random, or without a count does away with them.
    DealTeams {
        count: Option<TeamCount>,
        seed: u64,
    },
    StartMatch {
        playlist: Playlist,
        handicap: bool,
    },
    EndMatch,
    StartRound(Plan),
    /// Ends the round with these placings, which come from `Room::placings`.
    EndRound(Vec<Placing>),
    /// Deals one of a player's hands to someone else: `to`, or whoever holds the fewest.
    PassHand {
        from: Seat,
        to: Option<Seat>,
    },
}
