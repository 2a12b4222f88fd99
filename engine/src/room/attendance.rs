//! Who is connected to a room, and for how long the others have been away. None of this is stored.

use std::collections::{BTreeMap, BTreeSet};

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
    stays: BTreeMap<Seat, Stay>,
}

impl Attendance {
    pub const fn new(grace_ms: u64, emptied: Millis) -> Self {
        Self { now: emptied, grace_ms, emptied, stays: BTreeMap::new() }
    }

    /// The time of the latest roll call.
    pub const fn now(&self) -> Millis {
        self.now
    }

    /// Notes that just these seats are connected at `now`.
    pub fn call_roll(&mut self, connected: &BTreeSet<Seat>, now: Millis) {
        self.now = now;
        for (seat, stay) in &mut self.stays {
            if !connected.contains(seat) {
                stay.left.get_or_insert(now);
            }
        }
        for &seat in connected {
            let carried_on = self.stays.get(&seat).filter(|_| self.presence(seat) != Presence::Gone);
            self.stays.insert(seat, Stay { since: carried_on.map_or(now, |stay| stay.since), left: None });
        }
    }

    fn grace_ends(&self, seat: Seat) -> Option<Millis> {
        self.stays
            .get(&seat)
            .map_or(Some(self.emptied), |stay| stay.left)
            .map(|left| left.plus(self.grace_ms))
    }

    pub fn presence(&self, seat: Seat) -> Presence {
        match self.grace_ends(seat) {
            None => Presence::Here,
            Some(end) if self.now < end => Presence::Away,
            Some(_) => Presence::Gone,
        }
    }

    pub(super) fn is_here(&self, seat: Seat) -> bool {
        self.presence(seat) == Presence::Here
    }

    pub(super) fn is_gone(&self, seat: Seat) -> bool {
        self.presence(seat) == Presence::Gone
    }

    /// Of those of `seats` who are here, the one who has been the longest.
    pub(super) fn longest_present(&self, seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        seats
            .filter(|&seat| self.is_here(seat))
            .min_by_key(|seat| self.stays.get(seat).map(|stay| stay.since))
    }

    /// When the next of `seats` will be gone, unless they return.
    pub(super) fn next_departure(&self, seats: impl Iterator<Item = Seat>) -> Option<Millis> {
        seats.filter_map(|seat| self.grace_ends(seat)).filter(|&end| end > self.now).min()
    }
}
