//! In split clues, when a hand passes to another player of its team, and to whom.

use super::attendance::{Attendance, Participation};
use super::door::Decision;
use super::event::Event;
use super::plays::Team;
use super::refusal::Refusal;
use super::round::Round;
use super::state::Room;
use crate::ids::Seat;

fn hands_held(team: &Team, seat: Seat) -> usize {
    team.holders.iter().filter(|&&holder| holder == seat).count()
}

impl Room {
    /// The host's passing of one of the hands of `from`.
    pub(super) fn pass_hand(&self, from: Seat, to: Option<Seat>, attendance: &Attendance) -> Decision {
        let round = self.playing().ok_or(Refusal::NoRound)?;
        let team = round.plan.plays.team_of(from).ok_or(Refusal::NoHand)?;
        let wanted = |seat| seat != from && to.map_or(attendance.is_looking(seat), |to| to == seat);
        let hand = team.holders.iter().rposition(|&holder| holder == from).ok_or(Refusal::NoHand)?;
        let to = self.next_holder(team, attendance, wanted).ok_or(Refusal::NoHand)?;
        Ok(vec![Event::HandPassed { hand, to }])
    }

    /// The passing of a hand that is due in `round`, if any is.
    pub(super) fn due_hand(&self, round: &Round, attendance: &Attendance) -> Option<Event> {
        let plays = &round.plan.plays;
        let orphaned = plays.teams().iter().find_map(|team| self.orphaned_hand(team, attendance));
        orphaned.or_else(|| plays.numbered().find_map(|(_, team)| self.spare_hand(round, team, attendance)))
    }

    fn orphaned_hand(&self, team: &Team, attendance: &Attendance) -> Option<Event> {
        team.holders.iter().enumerate().find_map(|(hand, &holder)| {
            let has_quit = !self.is_mover(holder);
            if !has_quit && !attendance.is_gone(holder, Participation::Playing) {
                return None;
            }
            // After everyone was disconnected, the first player back must wait one grace period for the
            // others. Otherwise they would get every hand.
            let inherits = |seat| (has_quit || attendance.is_settled(seat)) && attendance.is_looking(seat);
            Some(Event::HandPassed { hand, to: self.next_holder(team, attendance, inherits)? })
        })
    }

    /// In a team race, a player with no hand gets one from a team-mate who holds several, unless the host has
    /// taken theirs.
    fn spare_hand(&self, round: &Round, team: &Team, attendance: &Attendance) -> Option<Event> {
        let hand = team.holders.iter().rposition(|&holder| hands_held(team, holder) > 1)?;
        let is_empty_handed = |seat| {
            hands_held(team, seat) == 0 && !round.relieved.contains(&seat) && attendance.is_looking(seat)
        };
        Some(Event::HandPassed { hand, to: self.next_holder(team, attendance, is_empty_handed)? })
    }

    /// The connected player of `team` who is `wanted` and holds the fewest hands.
    fn next_holder(
        &self,
        team: &Team,
        attendance: &Attendance,
        wanted: impl Fn(Seat) -> bool,
    ) -> Option<Seat> {
        let able = self
            .movers_of(team)
            .into_iter()
            .filter(|&seat| attendance.is_here(seat, Participation::Playing) && wanted(seat));
        able.min_by_key(|&seat| hands_held(team, seat))
    }
}
