//! All that clients are told about a room.

use std::cell::LazyCell;
use std::collections::BTreeSet;

use hunchless_engine::Seat;
use hunchless_engine::room::{Place, Presence, Role, Round};
use hunchless_schema::wire::{self, Attention, ChatLine, Message, Pulse, RaceBar, Racer, RoomSnapshot};

use super::state::RoomActor;
use crate::games::actor::{Scope, Stage};
use crate::outbox::encode;
use crate::store::ChatEntry;

/// The most spectators and former members that a snapshot lists.
const MAX_EXTRAS: usize = 128;

impl RoomActor {
    pub(super) fn tell_insiders(&self, message: &Message) {
        let frame = encode(message);
        self.audience.retain(|follower| {
            !self.room.role(follower.seat).is_inside() || follower.outbox.send(frame.clone())
        });
    }

    /// Sends followers what they lack, and lets go of those who are no longer members.
    pub(super) fn tell_followers(&self, scope: Scope) {
        let room = self.code;
        let latest = self.updates.latest;
        let told = self.audience.told();
        let say =
            |said: &ChatEntry| encode(&Message::Said { room, room_seq: said.number, line: self.line(said) });
        let unheard: Vec<_> = self.chat.iter().filter(|said| said.number > told).map(say).collect();
        let snapshot = LazyCell::new(|| encode(&Message::Room(self.snapshot())));
        let pulse = LazyCell::new(|| {
            encode(&Message::Pulse(self.updates.pulse.clone().unwrap_or_else(|| self.pulse())))
        });
        let chat = LazyCell::new(|| {
            encode(&Message::Chat { room, lines: self.chat.iter().map(|said| self.line(said)).collect() })
        });
        self.audience.retain_in(scope, |follower| {
            let role = self.room.role(follower.seat);
            if matches!(role, Role::Left | Role::Kicked) {
                let kicked = role == Role::Kicked;
                follower.outbox.send(encode(&Message::Dismissed { room, kicked, closed: false }));
                return false;
            }
            let required = self.required(follower.seat);
            let lacks_snapshot = follower.seen.snapshot < required.snapshot;
            let lacks_pulse = follower.seen.pulse < required.pulse;
            if lacks_snapshot {
                follower.seen.snapshot = latest.snapshot;
            }
            if lacks_pulse {
                follower.seen.pulse = latest.pulse;
            }
            let waiting_snapshot =
                LazyCell::new(|| encode(&Message::Room(self.waiting_snapshot(follower.seat))));
            let frames = match follower.stage {
                Stage::New | Stage::Waiting if role.is_waiting() => {
                    follower.stage = Stage::Waiting;
                    Vec::from_iter(lacks_snapshot.then(|| &*waiting_snapshot))
                }
                Stage::New | Stage::Waiting => {
                    follower.stage = Stage::Inside;
                    follower.seen = latest;
                    vec![&*snapshot, &*chat, &*pulse]
                }
                Stage::Inside | Stage::Following(_) => unheard
                    .iter()
                    .chain(std::mem::take(&mut follower.stale_chat).then(|| &*chat))
                    .chain(lacks_snapshot.then(|| &*snapshot))
                    .chain(lacks_pulse.then(|| &*pulse))
                    .collect(),
            };
            frames.into_iter().all(|frame| follower.outbox.send(frame.clone()))
        });
    }

    fn line(&self, said: &ChatEntry) -> ChatLine {
        let name = self.members[usize::from(said.seat.0)].name.clone();
        ChatLine { number: said.number, seat: said.seat, name, text: said.text.clone() }
    }

    /// The seats that a snapshot lists, in order.
    pub(super) fn listed(&self) -> Vec<Seat> {
        let has_part = |seat: Seat| {
            let placed = |round: &Round| round.placings.iter().flatten().any(|placing| placing.seat == seat);
            self.progress.values().any(|progress| progress.shares.contains_key(&seat))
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

    fn snapshot(&self) -> RoomSnapshot {
        let member = |seat: Seat| {
            let (state, name) = (self.room.member(seat)?, self.members[usize::from(seat.0)].name.clone());
            Some(wire::Member { seat, name, role: state.role, muted: state.muted, score: state.score })
        };
        RoomSnapshot {
            room: self.code,
            room_seq: self.journal.seq(),
            setup: self.room.setup(),
            settings: self.room.settings(),
            link: self.app.settings.room_link(self.code),
            host: self.room.host(),
            owner: self.room.owner(),
            members: self.listed().into_iter().filter_map(member).collect(),
            round: self.room.round().map(|round| self.round(round)),
        }
    }

    /// The room as someone who waits for approval sees it: only themselves and the host.
    fn waiting_snapshot(&self, waiting: Seat) -> RoomSnapshot {
        let mut snapshot = RoomSnapshot { round: None, ..self.snapshot() };
        snapshot.members.retain(|member| [waiting, snapshot.host].contains(&member.seat));
        snapshot
    }

    fn round(&self, round: &Round) -> wire::Round {
        let (plan, now, over) = (&round.plan, self.now(), round.placings.is_some());
        wire::Round {
            number: round.number,
            mode: plan.plays.mode(),
            size: plan.size,
            level: plan.level,
            play: plan.plays.shared(),
            racers: plan.plays.racers().iter().map(|&(seat, play)| Racer { seat, play }).collect(),
            holders: plan.plays.holders().into(),
            gave_up: round.gave_up.clone(),
            starts_in_ms: round.counting_down.then(|| plan.starts.since(now)),
            elapsed_ms: (!over).then(|| now.since(plan.starts)),
            ends_in_ms: plan.deadline.filter(|_| !over).map(|deadline| deadline.since(now)),
            over,
            ending: round.ending,
            placings: round.placings.clone().unwrap_or_default(),
            answer: plan.answer.filter(|_| over),
        }
    }

    pub(super) fn pulse(&self) -> Pulse {
        let mut looking = BTreeSet::new();
        self.audience
            .for_each(Scope::All, |follower| looking.extend((!follower.hidden).then_some(follower.seat)));
        let attention = |seat: Seat| {
            let presence = match self.attendance.presence(seat, Place::InRoom) {
                Presence::Here if !looking.contains(&seat) => Presence::Away,
                presence => presence,
            };
            Attention { seat, presence, focus: self.pages.get(&seat).and_then(|page| page.focus) }
        };
        let bar = |&(seat, play): &(Seat, _)| {
            let progress = self.progress.get(&play)?;
            let share = progress.shares.get(&seat).copied().unwrap_or_default();
            let solved_ms =
                progress.outcome.filter(|outcome| outcome.solved).map(|outcome| outcome.elapsed_ms);
            Some(RaceBar {
                seat,
                done: share.revealed,
                total: progress.squares,
                mistakes: share.mistakes,
                solved_ms,
            })
        };
        let is_watching = |&(seat, _): &(Seat, _)| {
            self.room.role(seat) == Role::Spectator
                && self.attendance.presence(seat, Place::InRoom) == Presence::Here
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
            race: self
                .room
                .round()
                .into_iter()
                .flat_map(|round| round.plan.plays.racers())
                .filter_map(bar)
                .collect(),
        }
    }
}
