//! The sockets that follow one play or room.

use std::collections::BTreeMap;

use hunchless_engine::room::Place;
use hunchless_engine::{PlayId, Seat, Seq};
use parking_lot::Mutex;

use crate::socket::{Outbox, Subscription, Topic};

/// The most sockets with which one seat follows. The oldest gives way.
const MAX_TABS: usize = 16;

#[derive(Clone)]
pub struct Follower {
    pub outbox: Outbox,
    pub seat: Seat,
    /// This socket asked only to watch. It is shown nothing private, even if its player has a seat.
    pub watching: bool,
    /// Whether this socket wants the snapshot of a round that was over before it came.
    pub recap: bool,
    /// Whether its page has said that nobody is looking at it.
    pub hidden: bool,
    /// Whether the chat that it was shown may have lines that are now deleted.
    pub stale_chat: bool,
    pub stage: Stage,
}

/// How much a follower of a room has been shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    New,
    /// The room's snapshot alone, while the host decides.
    Waiting,
    Inside,
    Following(PlayId),
}

impl Follower {
    pub const fn new(outbox: Outbox, seat: Seat, watching: bool) -> Self {
        Self { outbox, seat, watching, recap: false, hidden: false, stale_chat: false, stage: Stage::New }
    }

    /// Whose private clues this follower may see.
    pub fn viewer(&self) -> Option<Seat> {
        (!self.watching).then_some(self.seat)
    }
}

#[derive(Default)]
pub struct Audience {
    followers: Mutex<Vec<(Follower, Subscription)>>,
    /// Every follower has been told all events up to here.
    told: Mutex<Seq>,
}

impl Audience {
    /// Adds a follower, in place of any that its socket already is.
    pub fn add(&self, follower: Follower, topic: Topic) {
        let subscription = follower.outbox.subscribe(topic);
        self.retain(|other| other.outbox != follower.outbox);
        let mut followers = self.followers.lock();
        let same_seat = |(other, _): &(Follower, Subscription)| other.seat == follower.seat;
        if followers.iter().filter(|other| same_seat(other)).count() >= MAX_TABS
            && let Some(oldest) = followers.iter().position(same_seat)
        {
            followers.remove(oldest);
        }
        followers.push((follower, subscription));
    }

    /// Visits every follower whose socket still follows, and keeps those for whom `visit` says so.
    pub fn retain(&self, mut visit: impl FnMut(&mut Follower) -> bool) {
        let mut followers = self.followers.lock();
        // In a pass of its own, so that the processor fetches all their memory at once.
        followers.retain(|(_, subscription)| subscription.is_live());
        followers.retain_mut(|(follower, _)| visit(follower));
    }

    pub fn find(&self, outbox: &Outbox) -> Option<Follower> {
        let followers = self.followers.lock();
        followers
            .iter()
            .find(|(follower, subscription)| follower.outbox == *outbox && subscription.is_live())
            .map(|(found, _)| found.clone())
    }

    /// Each seat that follows, with the nearest place of any of its sockets.
    pub fn places(&self) -> BTreeMap<Seat, Place> {
        let mut places = BTreeMap::new();
        self.retain(|follower| {
            let place = places.entry(follower.seat).or_insert(Place::InRoom);
            if !follower.watching {
                *place = Place::AtTable;
            }
            true
        });
        places
    }

    pub fn len(&self) -> usize {
        self.followers.lock().iter().filter(|(_, subscription)| subscription.is_live()).count()
    }

    pub fn is_empty(&self) -> bool {
        !self.followers.lock().iter().any(|(_, subscription)| subscription.is_live())
    }

    pub fn told(&self) -> Seq {
        *self.told.lock()
    }

    pub fn set_told(&self, seq: Seq) {
        *self.told.lock() = seq;
    }
}
