//! The transitions that a room makes without a command, as time passes and members connect and disconnect.

use std::collections::BTreeMap;

use super::attendance::{Attendance, Participation};
use super::event::Event;
use super::format::TeamId;
use super::member::Role;
use super::placing::Ending;
use super::plays::Team;
use super::round::Round;
use super::state::{MAX_EVENTS, Room};
use crate::ids::{Millis, PlayId, Seat};
use crate::play::Progress;

/// The most players in one race, however many come and go.
const MAX_RACERS: usize = 128;

/// Whether a race still takes latecomers.
fn admits(round: &Round, attendance: &Attendance) -> bool {
    let has_time = round.plan.deadline.is_none_or(|deadline| attendance.now() < deadline);
    has_time && round.plan.plays.racers().count() < MAX_RACERS
}

impl Room {
    /// The next event that is due without a command. Apply it and call again, until the result is `None`.
    /// `spare` is an unused play id, which is taken if a latecomer enters a race.
    pub fn tick(
        &self,
        progress: &BTreeMap<PlayId, Progress>,
        attendance: &Attendance,
        spare: PlayId,
    ) -> Option<Event> {
        let of_round = || {
            let round = self.playing()?;
            let begins = round.counting_down && attendance.now() >= round.plan.starts;
            begins
                .then_some(Event::CountdownEnded)
                .or_else(|| self.change_of_attendance(round, attendance))
                .or_else(|| self.team_solved(round, progress, attendance))
                .or_else(|| self.latecomer(round, attendance, spare))
                .or_else(|| self.due_hand(round, attendance))
                .or_else(|| self.last_call(round, progress, attendance.now()))
        };
        let event = of_round()
            .or_else(|| self.teamless(progress, attendance))
            .or_else(|| self.new_host(attendance))
            .or_else(|| self.end_of_waiting(attendance))
            .or_else(|| self.freed_seat(attendance));
        // The limit is higher than for commands, so that a round started by the last allowed command can
        // finish.
        event.filter(|_| self.events < 2 * MAX_EVENTS)
    }

    fn new_host(&self, attendance: &Attendance) -> Option<Event> {
        let can_speak = |seat: &Seat| self.check_can_speak(*seat).is_ok();
        let (current, owner) = self.host.zip(self.owner)?;
        let host = if self.role(owner).is_inside() && attendance.is_here(owner, Participation::Connected) {
            owner
        } else if self.settings.pinned && self.is_class() {
            // Even a teacher who has left the room is not replaced by a pupil.
            current
        } else if self.role(current).is_inside()
            && (self.settings.pinned || !attendance.is_gone(current, Participation::Connected))
        {
            current
        } else {
            attendance.longest_present(self.players().filter(can_speak)).or_else(|| {
                attendance.longest_present(self.members().map(|(seat, _)| seat).filter(can_speak))
            })?
        };
        (host != current).then_some(Event::HostChanged { host, owner })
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

    /// Gives a play of their own to a player who has come late to a race in which everyone plays alone.
    fn latecomer(&self, round: &Round, attendance: &Attendance, play: PlayId) -> Option<Event> {
        let plays = &round.plan.plays;
        let is_late =
            |&seat: &Seat| plays.of(seat).is_none() && attendance.is_here(seat, Participation::Playing);
        let seat = self.movers().find(is_late)?;
        (plays.format().teams.is_none() && admits(round, attendance)).then_some(Event::Entered { seat, play })
    }

    /// Puts a player who has no team into the smallest. During a team race that is the smallest that is still at
    /// work, unless they have been in one already and so know its board.
    fn teamless(&self, progress: &BTreeMap<PlayId, Progress>, attendance: &Attendance) -> Option<Event> {
        let teams = self.teams?;
        let team_race = self.playing().filter(|round| round.plan.plays.format().teams.is_some());
        let team_for = |seat: Seat| {
            let Some(round) = team_race else { return self.smallest_team(teams.ids(), attendance) };
            let is_open = |(_, team): &(TeamId, &Team)| {
                let has_ended = progress.get(&team.play).is_some_and(|play| play.outcome.is_some());
                !has_ended && !round.is_forfeited(team) && self.is_mover(seat) && admits(round, attendance)
            };
            let open = round.plan.plays.numbered().filter(is_open).map(|(number, _)| number);
            round.plan.plays.team_number(seat).or_else(|| self.smallest_team(open, attendance))
        };
        self.players()
            .filter(|&seat| {
                self.assigned_team(seat).is_none() && attendance.is_here(seat, Participation::Playing)
            })
            .find_map(|seat| Some(Event::TeamJoined { seat, team: team_for(seat)? }))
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

    /// The next time at which `tick`, `due_ending` or `due_lineup` may return something, if no command or connection comes
    /// first.
    pub fn next_tick(&self, attendance: &Attendance) -> Option<Millis> {
        let counted =
            self.members().filter(|(_, member)| member.role.is_inside() || member.role.is_waiting());
        let of_round = self.playing().and_then(|round| {
            if round.counting_down { Some(round.plan.starts) } else { round.plan.deadline }
        });
        let start = self.next_start().filter(|&start| start > attendance.now());
        of_round.into_iter().chain(start).chain(attendance.next_change(counted.map(|(seat, _)| seat))).min()
    }
}
