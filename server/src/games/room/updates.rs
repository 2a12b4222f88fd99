//! Which followers are due a new snapshot or pulse, and when.
//!
//! Each of the two has a version number. A follower is sent the latest once the version that it has
//! seen is below the least that its group must have. Players, racers and the host are few, and hear of every change
//! with the next pulse at the latest. Onlookers may be thousands, so news that is only about other onlookers reaches
//! them in batches that grow with the crowd. That amortizes each join or leave to a few frames.

use hunchless_engine::room::{Event, Role};
use hunchless_engine::{Millis, Seat};
use hunchless_schema::wire::Pulse;

use super::state::{FEW, RoomActor};
use crate::games::actor::{Scope, Versions};

/// A batch goes out once the number of spectators has changed by one for every so many followers...
const FOLLOWERS_PER_CHANGE: usize = 4;
/// ...or once its oldest news has waited this long for each follower.
const WAIT_PER_FOLLOWER_MS: u64 = 50;

pub(super) struct Updates {
    pub latest: Versions,
    /// The latest pulse. There is one from the first review on.
    pub pulse: Option<Pulse>,
    /// The version at which the pulse last changed for a reason other than an onlooker.
    game_pulse: u32,
    for_players: Versions,
    for_onlookers: Versions,
    /// The number of spectators in the last batch.
    batched_count: u32,
    /// Since when there has been news for the next batch.
    held_since: Option<Millis>,
}

impl Updates {
    pub const fn new() -> Self {
        let first = Versions { snapshot: 1, pulse: 1 };
        Self {
            latest: first,
            pulse: None,
            game_pulse: first.pulse,
            for_players: first,
            for_onlookers: first,
            batched_count: 0,
            held_since: None,
        }
    }

    /// The snapshot has changed, and everyone needs it at once.
    pub const fn announce(&mut self) {
        self.latest.snapshot += 1;
        self.for_players.snapshot = self.latest.snapshot;
        self.for_onlookers.snapshot = self.latest.snapshot;
    }
}

impl RoomActor {
    /// Folds in an event, and notes who must hear of it.
    pub(super) fn apply(&mut self, event: &Event, at: Millis) {
        let subject = match *event {
            Event::Said { .. } => return self.room.apply(event, at),
            Event::RoleChanged { seat, .. } | Event::Renamed { seat } | Event::Muted { seat, .. } => {
                Some(seat)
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
    pub(super) fn required(&self, seat: Seat) -> Versions {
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
            let is_game_news = last.race != pulse.race || of_the_game(last) != of_the_game(&pulse);
            self.updates.latest.pulse += 1;
            if is_game_news {
                self.updates.game_pulse = self.updates.latest.pulse;
            }
        }
        self.updates.pulse = Some(pulse);
    }

    /// When the onlookers' next batch goes out, unless it fills sooner.
    pub(super) fn batch_due(&self) -> Option<Millis> {
        self.updates.held_since.map(|since| since.plus(WAIT_PER_FOLLOWER_MS * self.audience.size() as u64))
    }

    /// Makes due what has been waiting for a pulse.
    pub(super) fn release_updates(&mut self, now: Millis) {
        let followers = self.audience.size();
        let count = self.updates.pulse.as_ref().map_or(0, |pulse| pulse.spectators);
        let is_full = count.abs_diff(self.updates.batched_count) as usize * FOLLOWERS_PER_CHANGE >= followers;
        let is_batch_due = followers <= FEW || is_full || self.batch_due().is_some_and(|due| due <= now);
        let updates = &mut self.updates;
        updates.for_players = updates.latest;
        updates.for_onlookers.pulse = updates.for_onlookers.pulse.max(updates.game_pulse);
        if is_batch_due || updates.for_onlookers == updates.latest {
            updates.for_onlookers = updates.latest;
            updates.batched_count = count;
            updates.held_since = None;
        } else {
            updates.held_since.get_or_insert(now);
        }
    }
}
