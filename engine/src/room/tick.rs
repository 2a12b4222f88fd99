//! The transitions that a room makes without a command, as time passes and members connect and disconnect.

use std::collections::BTreeMap;

use super::attendance::{Attendance, Participation};
use super::event::Event;
use super::member::Role;
use super::placing::Ending;
use super::round::Round;
use super::state::{MAX_EVENTS, Room};
use crate::ids::{Millis, PlayId, Seat};
use crate::play::Progress;

/// The most plays in one race, however many come and go.
const MAX_RACERS: usize = 128;

impl Room {
    /// The next event that is due without a command. Apply it and call again, until the result is `None`.
    /// `spare` is an unused play id, which is taken if a latecomer enters a race.
    pub fn tick(&self, attendance: &Attendance, spare: PlayId) -> Option<Event> {
        let of_round = || {
            let round = self.playing()?;
            let begins = round.counting_down && attendance.now() >= round.plan.starts;
            begins
                .then_some(Event::CountdownEnded)
                .or_else(|| self.change_of_attendance(round, attendance))
                .or_else(|| self.latecomer(round, attendance, spare))
                .or_else(|| self.orphaned_hand(round, attendance))
        };
        let event =
            of_round().or_else(|| self.new_host(attendance)).or_else(|| self.end_of_waiting(attendance));
        // The limit is higher than for commands, so that a round started by the last allowed command can
        // finish.
        event.filter(|_| self.events < 2 * MAX_EVENTS)
    }

    fn new_host(&self, attendance: &Attendance) -> Option<Event> {
        let can_speak = |seat: &Seat| self.check_can_speak(*seat).is_ok();
        let host = if self.role(self.owner).is_inside()
            && attendance.is_here(self.owner, Participation::Connected)
        {
            self.owner
        } else if self.role(self.host).is_inside()
            && (self.settings.pinned || !attendance.is_gone(self.host, Participation::Connected))
        {
            self.host
        } else {
            attendance.longest_present(self.players().filter(can_speak)).or_else(|| {
                attendance.longest_present(self.members().map(|(seat, _)| seat).filter(can_speak))
            })?
        };
        (host != self.host).then_some(Event::HostChanged { host, owner: self.owner })
    }

    /// The role change for a waiting member who is gone, or who no longer needs approval.
    fn end_of_waiting(&self, attendance: &Attendance) -> Option<Event> {
        self.members().filter(|(_, member)| member.role.is_waiting()).find_map(|(seat, member)| {
            let role = match member.role {
                _ if attendance.is_gone(seat, Participation::Connected) => Role::Left,
                _ if self.settings.approval || self.settings.locked => return None,
                Role::WaitingToPlay if self.has_free_seat() => Role::Player,
                _ => Role::Spectator,
            };
            Some(Event::RoleChanged { seat, role })
        })
    }

    /// Keeps the round's own record of who is missing, which unlike the attendance outlasts a restart.
    fn change_of_attendance(&self, round: &Round, attendance: &Attendance) -> Option<Event> {
        let is_back = |&seat: &Seat| self.is_mover(seat) && attendance.is_here(seat, Participation::Playing);
        if let Some(seat) = round.absent.iter().copied().find(is_back) {
            return Some(Event::Returned { seat });
        }
        let has_just_gone =
            |seat: &Seat| !round.absent.contains(seat) && attendance.is_gone(*seat, Participation::Playing);
        let seats: Vec<Seat> = self.movers().filter(has_just_gone).collect();
        (!seats.is_empty()).then_some(Event::Absent { seats })
    }

    fn latecomer(&self, round: &Round, attendance: &Attendance, play: PlayId) -> Option<Event> {
        let seat = self.movers().find(|&seat| {
            round.plan.plays.of(seat).is_none() && attendance.is_here(seat, Participation::Playing)
        })?;
        let has_time = round.plan.deadline.is_none_or(|deadline| attendance.now() < deadline);
        (has_time && round.plan.plays.racers().len() < MAX_RACERS).then_some(Event::Entered { seat, play })
    }

    fn orphaned_hand(&self, round: &Round, attendance: &Attendance) -> Option<Event> {
        let holders = round.plan.plays.holders();
        holders.iter().enumerate().find_map(|(hand, &holder)| {
            let has_quit = !self.is_mover(holder);
            // After everyone was disconnected, the first player back must wait one grace period for the
            // others. Otherwise they would get every hand.
            let inherits = |seat| {
                let has_waited =
                    attendance.is_gone(holder, Participation::Playing) && attendance.is_settled(seat);
                (has_quit || has_waited) && attendance.is_looking(seat)
            };
            Some(Event::HandPassed { hand, to: self.next_holder(holders, attendance, inherits)? })
        })
    }

    /// The connected player who is `wanted` and holds the fewest hands.
    pub(super) fn next_holder(
        &self,
        holders: &[Seat],
        attendance: &Attendance,
        wanted: impl Fn(Seat) -> bool,
    ) -> Option<Seat> {
        let able =
            self.movers().filter(|&seat| attendance.is_here(seat, Participation::Playing) && wanted(seat));
        able.min_by_key(|seat| holders.iter().filter(|holder| *holder == seat).count())
    }

    /// The reason to end the round in progress now, if there is one. Players who are gone are not waited for,
    /// but a round in which nobody has finished or given up stays open until its deadline.
    pub fn due_ending(
        &self,
        progress: &BTreeMap<PlayId, Progress>,
        attendance: &Attendance,
    ) -> Option<Ending> {
        let round = self.playing()?;
        let has_ended = |play: PlayId| progress.get(&play).is_some_and(|progress| progress.outcome.is_some());
        let at_work = |seat: Seat| {
            !attendance.is_gone(seat, Participation::Playing)
                && round.plan.plays.of(seat).is_some_and(|play| !has_ended(play))
        };
        let someone_is_done = !round.gave_up.is_empty() || round.plan.plays.all().any(has_ended);
        let is_done = someone_is_done && !self.movers().any(at_work);
        let is_time_up = round.plan.deadline.is_some_and(|deadline| attendance.now() >= deadline);
        is_done.then_some(Ending::Done).or(is_time_up.then_some(Ending::TimeUp))
    }

    /// The next time at which `tick` or `due_ending` may return something, if no command or connection comes
    /// first.
    pub fn next_tick(&self, attendance: &Attendance) -> Option<Millis> {
        let counted =
            self.members().filter(|(_, member)| member.role.is_inside() || member.role.is_waiting());
        let of_round = self.playing().and_then(|round| {
            if round.counting_down { Some(round.plan.starts) } else { round.plan.deadline }
        });
        of_round.into_iter().chain(attendance.next_change(counted.map(|(seat, _)| seat))).min()
    }
}
