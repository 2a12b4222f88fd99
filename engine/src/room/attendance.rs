//! Presence tracking: who is connected to a room, and for how long the others have been away. None of it is
//! stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::{Millis, Seat};

/// Whether a member of a room is connected.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "describe", derive(ts_rs::TS, schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    /// Disconnected, but within the grace period: the member keeps their seat, their hand and the host role.
    Away,
    /// Disconnected for longer than the grace period.
    Gone,
}

/// How a member takes part through their connections. Presence is tracked for each level, and `Playing`
/// implies `Connected`.
///
/// A connection that only watches, such as a projector, is `Connected`: it keeps its member present as host,
/// but does not keep their hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Place {
    InRoom,
    AtTable,
}

#[derive(Clone, Copy, Debug)]
struct Stay {
    /// When the session began. A disconnection within the grace period does not reset it.
    since: Millis,
    left: Option<Millis>,
}

/// The presence of every member of one room, and the room's current time.
///
/// Call `update` whenever connections change, or `advance` if only time has passed, before passing this to
/// `Room::decide` or `Room::tick`.
#[derive(Clone, Debug)]
pub struct Attendance {
    now: Millis,
    grace_ms: u64,
    /// The time at which members who have not connected since this tracker was created are taken to have
    /// left.
    emptied: Millis,
    stays: BTreeMap<(Seat, Place), Stay>,
}

impl Attendance {
    pub const fn new(grace_ms: u64, emptied: Millis) -> Self {
        Self { now: emptied, grace_ms, emptied, stays: BTreeMap::new() }
    }

    /// The time of the latest `update` or `advance`.
    pub const fn now(&self) -> Millis {
        self.now
    }

    /// Moves the time to `now`, assuming that no connection has changed since the latest `update`.
    pub const fn advance(&mut self, now: Millis) {
        self.now = now;
    }

    /// Records that exactly these seats are connected at `now`, each with its highest level of participation.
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
            // A member who has only connected to watch gets no grace period as a player.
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

    /// The time at which `seat` has been playing for one whole grace period. It may be in the past.
    fn settles(&self, seat: Seat) -> Option<Millis> {
        self.stays.get(&(seat, Place::AtTable)).map(|stay| stay.since.plus(self.grace_ms))
    }

    pub(super) fn is_settled(&self, seat: Seat) -> bool {
        self.settles(seat).is_some_and(|settles| settles <= self.now)
    }

    /// The connected member of `seats` who has been connected the longest.
    pub(super) fn longest_present(&self, seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        let here = seats.filter(|&seat| self.is_here(seat, Place::InRoom));
        here.min_by_key(|&seat| self.stays.get(&(seat, Place::InRoom)).map(|stay| stay.since))
    }

    /// The next time at which one of `seats` becomes gone or settled, if no connection changes.
    pub(super) fn next_change(&self, seats: impl Iterator<Item = Seat>) -> Option<Millis> {
        let changes = |seat| {
            [self.grace_ends(seat, Place::InRoom), self.grace_ends(seat, Place::AtTable), self.settles(seat)]
        };
        seats.flat_map(changes).flatten().filter(|&instant| instant > self.now).min()
    }
}
