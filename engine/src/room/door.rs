//! Who gets into a room, and who gets a seat.

use super::attendance::{Attendance, Participation};
use super::event::Event;
use super::member::Role;
use super::refusal::{Refusal, require};
use super::state::{MAX_MEMBERS, MAX_WAITING, Room};
use crate::ids::Seat;

pub(super) type Decision = Result<Vec<Event>, Refusal>;

pub(super) fn becomes(seat: Seat, role: Role) -> Vec<Event> {
    vec![Event::RoleChanged { seat, role }]
}

impl Room {
    pub(super) fn join(&self, seat: Seat, spectate: bool, attendance: &Attendance) -> Decision {
        let role = self.role(seat);
        match role {
            Role::Kicked => return Err(Refusal::Kicked),
            Role::Left => {}
            Role::Spectator if !spectate => {}
            _ => return Ok(Vec::new()),
        }
        let runs_the_room = self.runs_the_room(seat);
        let is_let_in = role == Role::Spectator && self.member(seat).is_some_and(|member| member.may_play);
        if !runs_the_room && !is_let_in {
            require(!self.settings.locked, Refusal::Locked)?;
            require(usize::from(seat.0) < MAX_MEMBERS, Refusal::Crowded)?;
            if self.settings.approval {
                return self.wait_for_approval(seat, spectate);
            }
        }
        if spectate {
            return Ok(becomes(seat, Role::Spectator));
        }
        match self.seat(seat, attendance) {
            // Hosting needs no seat.
            Err(_) if runs_the_room && role == Role::Spectator => Ok(Vec::new()),
            Err(_) if runs_the_room => Ok(becomes(seat, Role::Spectator)),
            seated => seated,
        }
    }

    fn wait_for_approval(&self, seat: Seat, spectate: bool) -> Decision {
        let waiting = self.members().filter(|(_, other)| other.role.is_waiting()).count();
        require(waiting < MAX_WAITING, Refusal::Crowded)?;
        Ok(becomes(seat, if spectate { Role::WaitingToWatch } else { Role::WaitingToPlay }))
    }

    /// Makes a member a player. If the room is full, a player who is gone becomes a spectator to free a seat.
    pub(super) fn seat(&self, seat: Seat, attendance: &Attendance) -> Decision {
        if self.has_free_seat() {
            return Ok(becomes(seat, Role::Player));
        }
        let absent = self
            .players()
            .filter(|&other| attendance.is_gone(other, Participation::Playing))
            .max_by_key(|&other| Some(other) != self.owner)
            .ok_or(Refusal::Full)?;
        Ok([becomes(seat, Role::Player), becomes(absent, Role::Spectator)].concat())
    }
}
