//! Chooses between two seats that turn out to be one person's, as when a guest signs in.

use std::collections::BTreeMap;

use super::attendance::{Attendance, Participation};
use super::event::Event;
use super::member::Role;
use super::state::Room;
use crate::ids::{PlayId, Seat};
use crate::play::Progress;

impl Room {
    /// The event that makes one seat of two. The one that has solved the race is kept, or the one in use, or the later. But a removal by the host
    /// stands, unless the other seat is the owner's.
    pub fn merge_seats(
        &self,
        seats: [Seat; 2],
        progress: &BTreeMap<PlayId, Progress>,
        attendance: &Attendance,
    ) -> Event {
        let claim = |seat: Seat| {
            let role = self.role(seat);
            let standing = match role {
                Role::Kicked if self.owner.is_some_and(|owner| seats.contains(&owner)) => 0,
                Role::Left => 1,
                Role::WaitingToPlay | Role::WaitingToWatch => 2,
                Role::Player | Role::Spectator => 3,
                Role::Kicked => 4,
            };
            let is_playing = role == Role::Player && !attendance.is_gone(seat, Participation::Playing);
            let is_around = !attendance.is_gone(seat, Participation::Connected);
            let has_moved = progress.values().any(|play| play.contributions.contains_key(&seat));
            let own_race = self.playing().and_then(|round| round.plan.plays.of(seat));
            let has_solved = own_race.and_then(|play| progress.get(&play)).is_some_and(Progress::is_solved);
            (standing, has_solved, is_playing, is_around, has_moved, seat)
        };
        let [one, other] = seats;
        let (from, into) = if claim(one) < claim(other) { (one, other) } else { (other, one) };
        Event::Merged { from, into }
    }
}
