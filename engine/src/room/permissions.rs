//! What a member may do and see in a room.

use super::member::Role;
use super::refusal::{Refusal, require};
use super::state::Room;
use crate::cells::Cell;
use crate::ids::{PlayId, Seat};

impl Room {
    /// Checks that `seat` may see the game and the chat.
    pub fn check_inside(&self, seat: Seat) -> Result<(), Refusal> {
        match self.role(seat) {
            role if role.is_inside() => Ok(()),
            Role::Kicked => Err(Refusal::Kicked),
            _ => Err(Refusal::NotInside),
        }
    }

    /// Checks that `seat` is in the room and not muted, as chatting, pointing and renaming oneself require.
    pub fn check_can_speak(&self, seat: Seat) -> Result<(), Refusal> {
        let member = self.member(seat).filter(|member| member.role.is_inside()).ok_or(Refusal::NotInside)?;
        require(!member.muted, Refusal::Muted)
    }

    pub fn check_host(&self, seat: Seat) -> Result<(), Refusal> {
        require(seat == self.host && self.role(seat).is_inside(), Refusal::NotHost)
    }

    /// Checks that `seat` may point everyone to `cell`. The host may, and so may the players who have not
    /// given up, unless they are muted.
    pub fn check_point(&self, seat: Seat, cell: Cell) -> Result<(), Refusal> {
        self.check_can_speak(seat)?;
        self.check_shared_square(cell)?;
        require(seat == self.host || self.is_mover(seat), Refusal::NotPlaying)
    }

    /// The square to show others that `seat` is looking at, when its client reports `focus`. Anyone inside
    /// may report one, but only that of a player who may move is shown.
    pub fn shown_focus(&self, seat: Seat, focus: Option<Cell>) -> Result<Option<Cell>, Refusal> {
        self.check_inside(seat)?;
        let Some(cell) = focus else { return Ok(None) };
        self.check_shared_square(cell)?;
        Ok(self.is_mover(seat).then_some(cell))
    }

    /// Checks that `cell` is on a board that everyone shares. In a race, a square would be a hint to rivals.
    fn check_shared_square(&self, cell: Cell) -> Result<(), Refusal> {
        let shared = self.round().filter(|round| round.plan.plays.shared().is_some());
        let round = shared.ok_or(Refusal::NoSharedBoard)?;
        require(round.plan.size.grid().all().contains(cell), Refusal::OffBoard(cell))
    }

    /// Checks that `seat` may see the replay of one of this room's plays. A replay shows the hidden squares
    /// and every hand, so it must wait for the end of its round.
    pub fn check_replay(&self, seat: Seat, play: PlayId) -> Result<(), Refusal> {
        self.check_inside(seat)?;
        let is_in_progress = self.playing().is_some_and(|round| round.plan.plays.contains(play));
        require(!is_in_progress, Refusal::RoundInProgress)
    }
}
