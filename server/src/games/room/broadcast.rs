//! Notes which followers each change concerns, and sends them what they lack.

use std::cell::LazyCell;
use std::collections::BTreeMap;

use hunchless_engine::room::{Event, Role, TeamId};
use hunchless_engine::{Millis, Seat};
use hunchless_schema::wire::{Message, Pulse};

use super::state::RoomActor;
use crate::games::actor::{Follower, Scope, Stage, Versions};
use crate::outbox::{Delivery, encode};
use crate::store::ChatEntry;

impl RoomActor {
    /// Folds in an event, and notes who must hear of it.
    pub(super) fn apply(&mut self, event: &Event, at: Millis) {
        let subject = match *event {
            Event::Said { .. } | Event::Absent { .. } | Event::Returned { .. } | Event::TeamSolved { .. } => {
                return self.room.apply(event, at);
            }
            Event::RoleChanged { seat, .. }
            | Event::Renamed { seat }
            | Event::Muted { seat, .. }
            | Event::AvatarChosen { seat, .. } => Some(seat),
            Event::TeamJoined { seat, .. } if self.room.playing().is_some() => {
                // They have yet to read what their team has said.
                self.audience.for_each(Scope::Seat(seat), |follower| follower.stale_chat = true);
                None
            }
            _ => None,
        };
        let Some(seat) = subject.filter(|&seat| self.room.is_onlooker(seat)) else {
            self.room.apply(event, at);
            return self.updates.announce();
        };
        let is_newcomer = self.room.member(seat).is_none();
        let was_listed = self.listed().contains(&seat);
        self.room.apply(event, at);
        let can_wait = is_newcomer && self.room.role(seat) == Role::Spectator;
        if !can_wait && !self.is_one_of_a_crowd(seat) {
            return self.updates.announce();
        }
        if was_listed || self.listed().contains(&seat) {
            self.updates.latest.snapshot += 1;
            if !can_wait {
                self.updates.for_players.snapshot = self.updates.latest.snapshot;
            }
        }
        // Whoever it is about hears at once.
        self.audience.for_each(Scope::Seat(seat), |follower| follower.seen.snapshot = 0);
    }

    /// The least that a follower at `seat` must have seen.
    fn required(&self, seat: Seat) -> Versions {
        if self.room.is_onlooker(seat) { self.updates.for_onlookers } else { self.updates.for_players }
    }

    pub(super) fn refresh_pulse(&mut self) {
        let pulse = self.pulse();
        if let Some(last) = self.updates.pulse.as_ref().filter(|last| **last != pulse) {
            let of_the_game = |pulse: &Pulse| {
                pulse
                    .members
                    .iter()
                    .filter(|member| !self.room.is_onlooker(member.seat))
                    .cloned()
                    .collect::<Vec<_>>()
            };
            let concerns_game = last.race != pulse.race
                || last.teams != pulse.teams
                || of_the_game(last) != of_the_game(&pulse);
            self.updates.latest.pulse += 1;
            if concerns_game {
                self.updates.game_pulse = self.updates.latest.pulse;
            }
        }
        self.updates.pulse = Some(pulse);
    }

    /// The team whose chat, pointing and focus `follower` is sent. A socket that only watches may be on a wall.
    fn private_team_of(&self, follower: &Follower) -> Option<TeamId> {
        self.room.private_team(follower.viewer()?)
    }

    /// The latest pulse, without the focus of anyone who is in another team than `team`.
    fn pulse_for(&self, team: Option<TeamId>) -> Pulse {
        let mut pulse = self.updates.pulse.clone().unwrap_or_else(|| self.pulse());
        for member in &mut pulse.members {
            member.focus.take_if(|_| self.room.private_team(member.seat) != team);
        }
        pulse
    }

    /// Sends `message` to everyone inside, or with a `team` to that alone.
    pub(super) fn tell_insiders(&self, team: Option<TeamId>, message: &Message) {
        let frame = encode(message);
        self.audience.send_each(Scope::All, |follower| {
            let is_for_them = self.room.role(follower.seat).is_inside()
                && (team.is_none() || self.private_team_of(follower) == team);
            !is_for_them || follower.outbox.send(frame.clone())
        });
    }

    /// Tells the followers who are no longer members so, and unsubscribes them.
    fn dismiss_former_members(&self, scope: Scope) {
        let has_gone =
            |follower: &Follower| matches!(self.room.role(follower.seat), Role::Left | Role::Kicked);
        for follower in self.audience.remove_where(scope, has_gone) {
            let kicked = self.room.role(follower.seat) == Role::Kicked;
            follower.outbox.send(encode(&Message::Dismissed { room: self.code, kicked, closed: false }));
        }
    }

    /// Sends followers the chat, snapshot and pulse that they lack. Each is encoded once, or in a team race once for
    /// each team, if anyone needs it. Call `show_plays` next: those who are due a play get these with its snapshot.
    pub(super) fn tell_followers(&self, scope: Scope) {
        self.dismiss_former_members(scope);
        let room = self.code;
        let latest = self.updates.latest;
        let told = self.audience.told();
        let snapshot = LazyCell::new(|| encode(&Message::Room(self.snapshot())));
        let frames_for = |team: Option<TeamId>| {
            let say = |said: &ChatEntry| {
                encode(&Message::Said { room, room_seq: said.number, line: self.line(said) })
            };
            let unheard: Vec<_> =
                self.chat.read_by(team).filter(|said| said.number > told).map(say).collect();
            let chat = LazyCell::new(move || {
                encode(&Message::Chat {
                    room,
                    lines: self.chat.read_by(team).map(|said| self.line(said)).collect(),
                })
            });
            (unheard, chat, LazyCell::new(move || encode(&Message::Pulse(self.pulse_for(team)))))
        };
        let delivery = self.audience.delivery();
        let mut by_team = BTreeMap::new();
        self.audience.send_each(scope, |follower| {
            let (unheard, chat, pulse) =
                &*by_team.entry(self.private_team_of(follower)).or_insert_with_key(|&team| frames_for(team));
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
                _ if self.room.role(follower.seat).is_waiting() => {
                    follower.stage = Stage::Waiting;
                    Vec::from_iter(lacks_snapshot.then(|| waiting_snapshot.clone()))
                }
                Stage::New | Stage::Waiting => {
                    follower.stage = Stage::Inside;
                    follower.seen = latest;
                    [&*snapshot, &**chat, &**pulse].map(Clone::clone).into()
                }
                Stage::Inside | Stage::Following(_) => unheard
                    .iter()
                    .chain(std::mem::take(&mut follower.stale_chat).then(|| &**chat))
                    .chain(lacks_snapshot.then(|| &*snapshot))
                    .chain(lacks_pulse.then(|| &**pulse))
                    .cloned()
                    .collect(),
            };
            if frames.is_empty() {
                return true;
            }
            let delivery = if self.play_due_to(follower).is_some() { Delivery::Deferred } else { delivery };
            follower.outbox.deliver(&frames, delivery)
        });
    }
}
