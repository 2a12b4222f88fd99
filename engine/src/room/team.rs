//! The teams of a room between rounds: dealing them, and keeping them playable as people come and go.

use rand::seq::SliceRandom;

use super::attendance::{Attendance, Participation};
use super::door::Decision;
use super::event::Event;
use super::format::{Format, TeamCount, TeamId};
use super::member::Role;
use super::refusal::{Refusal, require};
use super::state::Room;
use crate::generator::Seed;
use crate::ids::Seat;

fn smallest(teams: &[Vec<Seat>]) -> usize {
    (0..teams.len()).min_by_key(|&index| teams[index].len()).unwrap_or_default()
}

fn largest(teams: &[Vec<Seat>]) -> usize {
    (0..teams.len()).max_by_key(|&index| teams[index].len()).unwrap_or_default()
}

/// Adds each of `seats`, in a random order, to whichever team is then the smallest.
fn spread(teams: &mut [Vec<Seat>], mut seats: Vec<Seat>, seed: u64) {
    seats.shuffle(&mut Seed::from(seed).rng());
    for seat in seats {
        teams[smallest(teams)].push(seat);
    }
}

impl Room {
    /// Divides `lineup`, which `format` has been checked to fit, into the teams of a round.
    ///
    /// If the room has as many teams as the round, they are kept, and as few players as need be are moved so that
    /// none is too small or too large. Otherwise they are dealt anew.
    pub fn arrange(&self, format: Format, lineup: Vec<Seat>, seed: u64) -> Vec<Vec<Seat>> {
        let Some(count) = format.teams else {
            return if format.is_race() {
                lineup.into_iter().map(|seat| vec![seat]).collect()
            } else {
                vec![lineup]
            };
        };
        let mut teams = vec![Vec::new(); count.get()];
        let mut teamless = Vec::new();
        for seat in lineup {
            match self.assigned_team(seat).filter(|_| self.teams == Some(count)) {
                Some(team) => teams[team.index()].push(seat),
                None => teamless.push(seat),
            }
        }
        spread(&mut teams, teamless, seed);
        let sizes = format.mode.team_sizes();
        while teams.iter().any(|team| !sizes.contains(&team.len())) {
            let (from, to) = (largest(&teams), smallest(&teams));
            if teams[from].len() <= teams[to].len() + 1 {
                break;
            }
            let moved = teams[from].pop();
            teams[to].extend(moved);
        }
        teams
    }

    /// The team that the room has put `seat` in, for this round and the next.
    pub(super) fn assigned_team(&self, seat: Seat) -> Option<TeamId> {
        self.member(seat)?.team
    }

    /// Deals the players who are not gone into even teams. Without a count, the room has no teams.
    pub(super) fn deal_teams(
        &self,
        count: Option<TeamCount>,
        seed: u64,
        attendance: &Attendance,
    ) -> Decision {
        require(self.playing().is_none(), Refusal::RoundInProgress)?;
        let mut teams = vec![Vec::new(); count.map_or(0, TeamCount::get)];
        if count.is_some() {
            let present = self.players().filter(|&seat| !attendance.is_gone(seat, Participation::Playing));
            spread(&mut teams, present.collect(), seed);
        }
        Ok(vec![Event::TeamsDealt { teams }])
    }

    pub(super) fn move_to_team(&self, by: Seat, seat: Seat, team: TeamId) -> Decision {
        if seat != by || !self.settings.choose_teams {
            self.check_host(by)?;
        }
        require(self.playing().is_none(), Refusal::RoundInProgress)?;
        require(self.teams.is_some_and(|count| count.has(team)), Refusal::NoSuchTeam)?;
        require(self.role(seat) == Role::Player, Refusal::NoSuchMember)?;
        Ok(Vec::from_iter(
            (self.assigned_team(seat) != Some(team)).then_some(Event::TeamJoined { seat, team }),
        ))
    }

    /// The one of `teams` with the fewest players who are not gone.
    pub(super) fn smallest_team(
        &self,
        teams: impl Iterator<Item = TeamId>,
        attendance: &Attendance,
    ) -> Option<TeamId> {
        let present = self.players().filter(|&seat| !attendance.is_gone(seat, Participation::Playing));
        teams.min_by_key(|&team| {
            present.clone().filter(|&seat| self.assigned_team(seat) == Some(team)).count()
        })
    }
}
