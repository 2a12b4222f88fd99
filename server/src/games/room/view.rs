//! All that clients are told about a room.

use std::collections::BTreeSet;

use hunchless_engine::Seat;
use hunchless_engine::room::{Participation, Presence, Role, Round};
use hunchless_schema::wire::{self, Attention, ChatLine, Pulse, RaceBar, Racer, RoomSnapshot};

use super::state::RoomActor;
use crate::games::actor::Scope;
use crate::store::ChatEntry;

/// The most spectators and former members that a snapshot lists.
const MAX_EXTRAS: usize = 128;

impl RoomActor {
    pub(super) fn line(&self, said: &ChatEntry) -> ChatLine {
        let name = self.members[usize::from(said.seat.0)].name.clone();
        ChatLine { number: said.number, seat: said.seat, name, text: said.text.clone() }
    }

    /// The seats that a snapshot lists, in order.
    pub(super) fn listed(&self) -> Vec<Seat> {
        let has_part = |seat: Seat| {
            let placed = |round: &Round| round.placings.iter().flatten().any(|placing| placing.seat == seat);
            self.progress.values().any(|progress| progress.contributions.contains_key(&seat))
                || self.room.round().is_some_and(placed)
        };
        let mut listed = Vec::new();
        let mut played = Vec::new();
        let mut watching = Vec::new();
        for (seat, member) in self.room.members() {
            if member.role.is_waiting() || !self.room.is_onlooker(seat) {
                listed.push(seat);
            } else if member.has_played && (member.score > 0 || has_part(seat)) {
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
        }
    }

    /// The room as someone who waits for approval sees it: only themselves and the host.
    pub(super) fn waiting_snapshot(&self, waiting: Seat) -> RoomSnapshot {
        let mut snapshot = RoomSnapshot { round: None, ..self.snapshot() };
        snapshot.members.retain(|member| [waiting, snapshot.host].contains(&member.seat));
        snapshot
    }

    fn round(&self, round: &Round) -> wire::Round {
        let plan = &round.plan;
        let now = self.now();
        let over = round.placings.is_some();
        wire::Round {
            number: round.number,
            mode: plan.plays.mode(),
            size: plan.size,
            level: plan.level,
            source: plan.source.clone(),
            seen_by: self.sightings.earlier.iter().copied().collect(),
            play: plan.plays.shared(),
            racers: self.room.racers().map(|(seat, play)| Racer { seat, play }).collect(),
            holders: plan.plays.holders().into(),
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
        let bar = |(seat, play)| {
            let progress = self.progress.get(&play)?;
            let contribution = progress.contributions.get(&seat).copied().unwrap_or_default();
            let solved_ms =
                progress.outcome.filter(|outcome| outcome.solved).map(|outcome| outcome.elapsed_ms);
            Some(RaceBar {
                seat,
                done: contribution.revealed,
                total: progress.squares,
                mistakes: contribution.mistakes,
                solved_ms,
            })
        };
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
            race: self.room.racers().filter_map(bar).collect(),
        }
    }
}
