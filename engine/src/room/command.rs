//! The commands that members send to a room.

use super::placing::Placing;
use super::plan::Plan;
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
