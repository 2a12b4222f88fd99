//! Presence tracking: who is connected to a room, and for how long the others have been away. None of it is
//! stored.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::ids::{Millis, Seat};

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
pub enum Participation {
    Connected,
    Playing,
}

#[derive(Clone, Copy, Debug)]
struct Visit {
    /// When the visit began. A disconnection within the grace period does not reset it.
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
    absent_since: Millis,
    visits: BTreeMap<(Seat, Participation), Visit>,
    /// The players who were missing even before `absent_since`, and so get no grace from then.
    already_gone: BTreeSet<Seat>,
    /// The connected members whose pages are all hidden.
    hidden: BTreeSet<Seat>,
}

impl Attendance {
    pub const fn new(grace_ms: u64, absent_since: Millis) -> Self {
        Self {
            now: absent_since,
            grace_ms,
            absent_since,
            visits: BTreeMap::new(),
            already_gone: BTreeSet::new(),
            hidden: BTreeSet::new(),
        }
    }

    /// For a room that was restored from its log: `players` were missing before that, and get no new grace.
    #[must_use]
    pub fn without(self, players: BTreeSet<Seat>) -> Self {
        Self { already_gone: players, ..self }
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
    pub fn update(&mut self, connected: &BTreeMap<Seat, Participation>, now: Millis) {
        self.now = now;
        for ((seat, participation), visit) in &mut self.visits {
            if connected.get(seat) < Some(participation) {
                visit.left.get_or_insert(now);
            }
        }
        for (&seat, &highest) in connected {
            self.mark_present(seat, Participation::Connected);
            if highest == Participation::Playing {
                self.mark_present(seat, Participation::Playing);
            }
        }
    }

    /// Records which of the connected members are not looking at any of their pages.
    pub fn set_hidden(&mut self, hidden: BTreeSet<Seat>) {
        self.hidden = hidden;
    }

    /// Starts the grace period of a player who has left their seat's page again, from now.
    pub fn renew_grace(&mut self, seat: Seat) {
        if let Some(visit) = self.visits.get_mut(&(seat, Participation::Playing)) {
            visit.left = visit.left.map(|_| self.now);
        }
    }

    /// Starts a visit, or continues the last one if it ended within the grace period.
    fn mark_present(&mut self, seat: Seat, participation: Participation) {
        let ongoing = self.visits.get(&(seat, participation)).filter(|_| !self.is_gone(seat, participation));
        let since = ongoing.map_or(self.now, |visit| visit.since);
        self.visits.insert((seat, participation), Visit { since, left: None });
    }

    fn grace_ends(&self, seat: Seat, participation: Participation) -> Option<Millis> {
        match self.visits.get(&(seat, participation)) {
            Some(visit) => visit.left.map(|left| left.plus(self.grace_ms)),
            // A member who has only connected to watch gets no grace period as a player.
            None if self.visits.contains_key(&(seat, Participation::Connected)) => Some(self.absent_since),
            None if participation == Participation::Playing && self.already_gone.contains(&seat) => {
                Some(self.absent_since)
            }
            None => Some(self.absent_since.plus(self.grace_ms)),
        }
    }

    pub fn presence(&self, seat: Seat, participation: Participation) -> Presence {
        match self.grace_ends(seat, participation) {
            None => Presence::Here,
            Some(end) if self.now < end => Presence::Away,
            Some(_) => Presence::Gone,
        }
    }

    pub(super) fn is_here(&self, seat: Seat, participation: Participation) -> bool {
        self.presence(seat, participation) == Presence::Here
    }

    pub(super) fn is_gone(&self, seat: Seat, participation: Participation) -> bool {
        self.presence(seat, participation) == Presence::Gone
    }

    pub(super) fn is_looking(&self, seat: Seat) -> bool {
        !self.hidden.contains(&seat)
    }

    /// Whether `seat` has ever connected to play, and not only to watch.
    pub(super) fn has_come_to_play(&self, seat: Seat) -> bool {
        self.visits.contains_key(&(seat, Participation::Playing))
    }

    /// The time at which `seat` has been playing for one whole grace period. It may be in the past.
    fn settles(&self, seat: Seat) -> Option<Millis> {
        self.visits.get(&(seat, Participation::Playing)).map(|visit| visit.since.plus(self.grace_ms))
    }

    pub(super) fn is_settled(&self, seat: Seat) -> bool {
        self.settles(seat).is_some_and(|settles| settles <= self.now)
    }

    /// The connected member of `seats` who has been connected the longest, among those who are looking if any is.
    pub(super) fn longest_present(&self, seats: impl Iterator<Item = Seat>) -> Option<Seat> {
        let here = seats.filter(|&seat| self.is_here(seat, Participation::Connected));
        let since = |seat| self.visits.get(&(seat, Participation::Connected)).map(|visit| visit.since);
        here.min_by_key(|&seat| (!self.is_looking(seat), since(seat)))
    }

    /// The next time at which one of `seats` becomes gone or settled, if no connection changes.
    pub(super) fn next_change(&self, seats: impl Iterator<Item = Seat>) -> Option<Millis> {
        let changes = |seat| {
            [
                self.grace_ends(seat, Participation::Connected),
                self.grace_ends(seat, Participation::Playing),
                self.settles(seat),
            ]
        };
        seats.flat_map(changes).flatten().filter(|&instant| instant > self.now).min()
    }
}
