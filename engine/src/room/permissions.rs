//! What a member may do and see in a room.

use super::refusal::{Refusal, require};
use super::state::Room;
use crate::Seat;

impl Room {
    /// Checks that `seat` is in the room and not muted, as chatting, pointing and renaming oneself require.
    pub fn check_can_speak(&self, seat: Seat) -> Result<(), Refusal> {
        let member = self.member(seat).filter(|member| member.role.is_inside()).ok_or(Refusal::NotInside)?;
        require(!member.muted, Refusal::Muted)
    }

    pub fn check_host(&self, seat: Seat) -> Result<(), Refusal> {
        require(seat == self.host && self.role(seat).is_inside(), Refusal::NotHost)
    }
}
