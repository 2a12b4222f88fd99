//! All that clients are told about a room.

use std::collections::BTreeSet;

use hunchless_engine::Seat;
use hunchless_engine::room::{Match, Participation, Presence, Role, Round, Team, TeamId};
use hunchless_schema::wire::{
    self, Attention, Bar, ChatLine, Pulse, RaceBar, Racer, RoomSnapshot, RoundTeam, TeamBar,
};

use super::state::RoomActor;
use crate::games::actor::Scope;
use crate::store::ChatEntry;

/// The most spectators and former members that a snapshot lists.
const MAX_EXTRAS: usize = 128;

impl RoomActor {
    pub(super) fn line(&self, said: &ChatEntry) -> ChatLine {
        let name = self.members[usize::from(said.seat.0)].name.clone();
        ChatLine { number: said.number, seat: said.seat, name, text: said.text.clone(), team: said.team }
    }

    /// The seats that a snapshot lists, in order.
    pub(super) fn listed(&self) -> Vec<Seat> {
        let in_match = self.room.match_seats();
        let has_part = |seat: Seat| {
            let placed = |round: &Round| round.placings.iter().flatten().any(|placing| placing.seat == seat);
            self.progress.values().any(|progress| progress.contributions.contains_key(&seat))
                || self.room.round().is_some_and(placed)
                || in_match.contains(&seat)
        };
        let mut listed = Vec::new();
        let mut played = Vec::new();
        let mut watching = Vec::new();
        for (seat, member) in self.room.members() {
            if member.role.is_waiting() || !self.room.is_onlooker(seat) {
                listed.push(seat);
            } else if member.has_played && (member.score > 0 && !self.room.is_public() || has_part(seat)) {
                played.push(seat);
            } else if member.role == Role::Spectator && watching.len() < MAX_EXTRAS {
                watching.push(seat);
            }
        }
        listed.extend(played.into_iter().chain(watching).take(MAX_EXTRAS));
        listed.sort_unstable();
        listed
    }

    pub(super) fn snapshot(&self) -> RoomSnapshot {
        let is_teamless_round =
            self.room.playing().is_some_and(|round| round.plan.plays.format().teams.is_none());
        let teams = self.room.teams().filter(|_| !is_teamless_round);
        let member = |seat: Seat| {
            let state = self.room.member(seat)?;
            let name = self.members[usize::from(seat.0)].name.clone();
            let watch_only = state.role == Role::Spectator && !state.may_play;
            Some(wire::Member {
                seat,
                name,
                role: state.role,
                muted: state.muted,
                score: state.score,
                team: teams.and(state.team),
                avatar: state.avatar,
                watch_only,
            })
        };
        RoomSnapshot {
            room: self.code,
            room_seq: self.journal.seq(),
            setup: self.room.setup(),
            settings: self.room.settings(),
            link: self.context.settings.room_link(self.code),
            host: self.room.host(),
            owner: self.room.owner(),
            members: self.listed().into_iter().filter_map(member).collect(),
            round: self.room.round().map(|round| self.round(round)),
            teams,
            latest_match: self.room.latest_match().map(|held| self.latest_match(held).into()),
            next_round_in_ms: self.room.next_start().map(|start| start.since(self.now())),
        }
    }

    fn latest_match(&self, held: &Match) -> wire::Match {
        wire::Match {
            rounds: held.playlist.clone(),
            played: held.played(),
            handicap: held.has_handicap,
            over: held.is_over,
            table: self.room.match_table(),
            awards: self.room.awards(),
        }
    }

    /// The room as someone who waits for approval sees it: only themselves and the host.
    pub(super) fn waiting_snapshot(&self, waiting: Seat) -> RoomSnapshot {
        let mut snapshot = RoomSnapshot { round: None, latest_match: None, ..self.snapshot() };
        snapshot.members.retain(|member| [Some(waiting), snapshot.host].contains(&Some(member.seat)));
        snapshot
    }

    fn round(&self, round: &Round) -> wire::Round {
        let plan = &round.plan;
        let now = self.now();
        let over = round.placings.is_some();
        let racers: Vec<_> = self.room.racers().map(|(seat, play)| Racer { seat, play }).collect();
        let team = |(number, team): (TeamId, &Team)| RoundTeam {
            team: number,
            play: team.play,
            members: racers.iter().filter(|racer| racer.play == team.play).map(|racer| racer.seat).collect(),
            holders: team.holders.clone(),
        };
        wire::Round {
            number: round.number,
            mode: plan.plays.format().mode,
            size: plan.size,
            level: plan.level,
            theme: plan.theme.clone(),
            source: plan.source.clone(),
            seen_by: self.sightings.earlier.iter().copied().collect(),
            play: plan.plays.shared(),
            teams: plan.plays.numbered().map(team).collect(),
            racers,
            holders: plan.plays.everyone().map(|team| team.holders.clone()).unwrap_or_default(),
            hint_cost_ms: plan.hint_cost_ms,
            pacers: plan.pacers.clone(),
            gave_up: round.gave_up.clone(),
            absent: round.absent.iter().copied().filter(|_| over).collect(),
            starts_in_ms: round.counting_down.then(|| plan.starts.since(now)),
            elapsed_ms: (!over).then(|| now.since(plan.starts)),
            ends_in_ms: plan.deadline.filter(|_| !over).map(|deadline| deadline.since(now)),
            over,
            ending: round.ending,
            placings: self.room.standings(),
            answer: round.answer(),
        }
    }

    fn bar(&self, round: &Round, team: &Team) -> Option<Bar> {
        let progress = self.progress.get(&team.play)?;
        let counted = self.room.team_progress(team, progress);
        Some(Bar {
            done: counted.total.revealed,
            total: counted.squares,
            mistakes: counted.total.mistakes,
            solved_ms: counted.solved_ms,
            penalty_ms: counted.penalty_ms,
            handicap: round.handicap_of(team),
            over: progress.outcome.is_some(),
        })
    }

    /// The bars of those who race alone, and those of teams. A round has at most one of the two.
    fn bars(&self, round: &Round) -> (Vec<RaceBar>, Vec<TeamBar>) {
        let plays = &round.plan.plays;
        let alone = self.room.racers().filter(|_| plays.format().teams.is_none());
        let of_racer = |(seat, play)| Some(RaceBar { seat, bar: self.bar(round, plays.on(play)?)? });
        let of_team = |(number, team)| Some(TeamBar { team: number, bar: self.bar(round, team)? });
        (alone.filter_map(of_racer).collect(), plays.numbered().filter_map(of_team).collect())
    }

    /// With everyone's focus. In a team race, send only `pulse_for` a team.
    pub(super) fn pulse(&self) -> Pulse {
        let mut looking = BTreeSet::new();
        self.audience
            .for_each(Scope::All, |follower| looking.extend((!follower.hidden).then_some(follower.seat)));
        let attention = |seat: Seat| {
            let presence = match self.attendance.presence(seat, Participation::Connected) {
                Presence::Here if !looking.contains(&seat) => Presence::Away,
                presence => presence,
            };
            let is_here = |participation| self.attendance.presence(seat, participation) == Presence::Here;
            let watching = self.room.role(seat) == Role::Player
                && is_here(Participation::Connected)
                && !is_here(Participation::Playing);
            Attention { seat, presence, focus: self.pages.get(&seat).and_then(|page| page.focus), watching }
        };
        let (race, teams) = self.room.round().map(|round| self.bars(round)).unwrap_or_default();
        let is_watching = |&(seat, _): &(Seat, _)| {
            self.room.role(seat) == Role::Spectator
                && self.attendance.presence(seat, Participation::Connected) == Presence::Here
        };
        Pulse {
            room: self.code,
            members: self
                .listed()
                .into_iter()
                .filter(|&seat| self.room.role(seat).is_inside())
                .map(attention)
                .collect(),
            spectators: self.room.members().filter(is_watching).count() as u32,
            race,
            teams,
        }
    }
}
