//! Who is connected to a room, and for how long the others have been away. None of this is stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Millis, Seat};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    /// Not connected, but within the grace: seat, hand and hosting are all kept.
    Away,
    Gone,
}

/// How near a connection is to the game. A projector keeps its host in the room, but holds no hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    InRoom,
    AtTable,
}

#[derive(Clone, Copy, Debug)]
struct Stay {
    /// A short absence does not end a stay.
    since: Millis,
    left: Option<Millis>,
}

#[derive(Clone, Debug)]
pub struct Attendance {
    now: Millis,
    grace_ms: u64,
    /// When those who have not been seen at all are taken to have left.
    emptied: Millis,
    stays: BTreeMap<(Seat, Place), Stay>,
}

impl Attendance {
    pub const fn new(grace_ms: u64, emptied: Millis) -> Self {
        Self { now: emptied, grace_ms, emptied, stays: BTreeMap::new() }
    }

    /// The time of the latest roll call or `advance`.
    pub const fn now(&self) -> Millis {
        self.now
    }

    /// Lets time pass, with everyone where the latest roll call found them.
    pub const fn advance(&mut self, now: Millis) {
        self.now = now;
    }

    /// Notes that just these seats are connected at `now`, each with its nearest place.
    pub fn call_roll(&mut self, connected: &BTreeMap<Seat, Place>, now: Millis) {
        self.now = now;
        for ((seat, place), stay) in &mut self.stays {
            if connected.get(seat) < Some(place) {
                stay.left.get_or_insert(now);
            }
        }
        for (&seat, &nearest) in connected {
            for place in [Place::InRoom, Place::AtTable].into_iter().filter(|&place| place <= nearest) {
                let carried_on = self.stays.get(&(seat, place)).filter(|_| !self.is_gone(seat, place));
                self.stays.insert(
                    (seat, place),
                    Stay { since: carried_on.map_or(now, |stay| stay.since), left: None },
                );
            }
        }
    }

    fn grace_ends(&self, seat: Seat, place: Place) -> Option<Millis> {
        match self.stays.get(&(seat, place)) {
            Some(stay) => stay.left.map(|left| left.plus(self.grace_ms)),
            // Someone who came only to watch is not being waited for at the table.
            None if self.stays.contains_key(&(seat, Place::InRoom)) => Some(self.emptied),
            None => Some(self.emptied.plus(self.grace_ms)),
        }
    }

    pub fn presence(&self, seat: Seat, place: Place) -> Presence {
        match self.grace_ends(seat, place) {
            None => Presence::Here,
            Some(end) if self.now < end => Presence::Away,
            Some(_) => Presence::Gone,
        }
    }

    pub(super) fn is_here(&self, seat: Seat, place: Place) -> bool {
        self.presence(seat, place) == Presence::Here
    }

    pub(super) fn is_gone(&self, seat: Seat, place: Place) -> bool {
        self.presence(seat, place) == Presence::Gone
    }

    /// When `seat` will have been at the table for a whole grace, or was.
    fn settles(&self, seat: Seat) -> Option<Millis> {
        self.stays.get(&(seat, Place::AtTable)).map(|stay| stay.since.plus(self.grace_ms))
    }

    pub(super) fn is_settled(&self, seat: Seat) -> bool {
        self.settles(seat).is_some_and(|settles| settles <= self.now)
    }

    /// Of those of `seats` who are here, the one who has been the longest.
    pub(super) fn longest_present(&self, seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        let here = seats.filter(|&seat| self.is_here(seat, Place::InRoom));
        here.min_by_key(|&seat| self.stays.get(&(seat, Place::InRoom)).map(|stay| stay.since))
    }

    /// When the next of `seats` will be gone or settled, if nobody comes or goes.
    pub(super) fn next_change(&self, seats: impl Iterator<Item = Seat>) -> Option<Millis> {
        let changes = |seat| {
            [self.grace_ends(seat, Place::InRoom), self.grace_ends(seat, Place::AtTable), self.settles(seat)]
        };
        seats.flat_map(changes).flatten().filter(|&instant| instant > self.now).min()
    }
}
