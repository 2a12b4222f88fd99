//! The sockets that follow one play or room.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use hunchless_engine::room::Participation;
use hunchless_engine::{PlayId, Seat, Seq};
use hunchless_schema::wire::Message;
use parking_lot::{Mutex, MutexGuard};

use super::gate::PriorityGate;
use crate::outbox::{Delivery, Outbox, Subscription, Topic, encode};

/// The most sockets with which one seat follows. The oldest gives way.
const MAX_TABS: usize = 16;
/// The most followers to whom an actor writes by itself. For more, that would hold up its thread, and
/// their sockets' own tasks share the work.
const MAX_DIRECT_WRITES: usize = 64;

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
    /// What it was last sent of its room.
    pub seen: Versions,
}

/// Version numbers of a room's snapshot and pulse. They count from 1 each time that the room is loaded.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Versions {
    pub snapshot: u32,
    pub pulse: u32,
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
    pub fn new(outbox: Outbox, seat: Seat, watching: bool) -> Self {
        Self {
            outbox,
            seat,
            watching,
            recap: false,
            hidden: false,
            stale_chat: false,
            stage: Stage::New,
            seen: Versions::default(),
        }
    }

    pub const fn participation(&self) -> Participation {
        if self.watching { Participation::Connected } else { Participation::Playing }
    }

    /// Whose private clues this follower may see.
    pub fn viewer(&self) -> Option<Seat> {
        (!self.watching).then_some(self.seat)
    }
}

/// Which followers to visit.
#[derive(Clone, Copy)]
pub enum Scope {
    All,
    Seat(Seat),
}

impl Scope {
    fn range(self, followers: &[(Follower, Subscription)]) -> Range<usize> {
        let Self::Seat(seat) = self else { return 0..followers.len() };
        let start = followers.partition_point(|(follower, _)| follower.seat < seat);
        let end = followers.partition_point(|(follower, _)| follower.seat <= seat);
        start..end
    }
}

#[derive(Default)]
pub struct Audience {
    /// Sorted by seat, and within a seat by age.
    followers: Mutex<Vec<(Follower, Subscription)>>,
    /// Every follower has been told all events up to here.
    told: Mutex<Seq>,
    pub gate: PriorityGate,
}

impl Audience {
    /// Adds a follower, in place of any that its socket already is.
    pub fn add(&self, follower: Follower, topic: Topic) {
        // This ends the socket's earlier subscription to the topic.
        let subscription = follower.outbox.subscribe(topic);
        let scope = Scope::Seat(follower.seat);
        let mut followers = self.lock_live(scope);
        let tabs = scope.range(&followers);
        followers.insert(tabs.end, (follower, subscription));
        if tabs.len() >= MAX_TABS {
            followers.remove(tabs.start);
        }
    }

    /// Locks the list, after removing those in `scope` whose subscription has ended.
    fn lock_live(&self, scope: Scope) -> MutexGuard<'_, Vec<(Follower, Subscription)>> {
        let mut followers = self.followers.lock();
        // In a pass of its own, so that the processor fetches all their memory at once.
        let range = scope.range(&followers);
        followers.extract_if(range, |(_, subscription)| !subscription.is_live()).for_each(drop);
        followers
    }

    pub fn for_each(&self, scope: Scope, mut visit: impl FnMut(&mut Follower)) {
        let mut followers = self.lock_live(scope);
        let range = scope.range(&followers);
        for (follower, _) in &mut followers[range] {
            visit(follower);
        }
    }

    /// Calls `send` for each follower, and removes those for whom it reports that the socket has closed.
    pub fn send_each(&self, scope: Scope, mut send: impl FnMut(&mut Follower) -> bool) {
        let mut followers = self.lock_live(scope);
        let range = scope.range(&followers);
        followers.extract_if(range, |(follower, _)| !send(follower)).for_each(drop);
    }

    /// Unsubscribes the followers in `scope` for whom `is_removed` holds, and returns them.
    pub fn remove_where(&self, scope: Scope, is_removed: impl Fn(&Follower) -> bool) -> Vec<Follower> {
        let mut followers = self.lock_live(scope);
        let range = scope.range(&followers);
        let removed = followers
            .extract_if(range, |(follower, _)| is_removed(follower))
            .map(|(follower, _)| follower)
            .collect();
        if followers.is_empty() {
            // The slot of a play that has ended keeps its audience for a while.
            followers.shrink_to_fit();
        }
        removed
    }

    /// Unsubscribes the followers in `scope`, and returns them.
    pub fn remove(&self, scope: Scope) -> Vec<Follower> {
        self.remove_where(scope, |_| true)
    }

    /// Sends every follower a last message, and unsubscribes them.
    pub fn dismiss(&self, last: &Message) {
        let frame = encode(last);
        for follower in self.remove(Scope::All) {
            follower.outbox.send(frame.clone());
        }
    }

    pub fn find(&self, seat: Seat, outbox: &Outbox) -> Option<Follower> {
        let followers = self.followers.lock();
        followers[Scope::Seat(seat).range(&followers)]
            .iter()
            .find(|(follower, subscription)| follower.outbox == *outbox && subscription.is_live())
            .map(|(found, _)| found.clone())
    }

    /// Each seat that follows. It is playing if any of its sockets does more than watch.
    pub fn participation(&self) -> BTreeMap<Seat, Participation> {
        let mut participation = BTreeMap::new();
        self.for_each(Scope::All, |follower| {
            let seat = participation.entry(follower.seat).or_insert(Participation::Connected);
            if !follower.watching {
                *seat = Participation::Playing;
            }
        });
        participation
    }

    /// Each seat that plays, and whose pages for that are all hidden.
    pub fn hidden_seats(&self) -> BTreeSet<Seat> {
        let mut hidden = BTreeMap::new();
        self.for_each(Scope::All, |follower| {
            if !follower.watching {
                *hidden.entry(follower.seat).or_insert(true) &= follower.hidden;
            }
        });
        hidden.into_iter().filter_map(|(seat, is_hidden)| is_hidden.then_some(seat)).collect()
    }

    /// An upper bound on `len`, in constant time. A socket that has closed counts until it is next visited.
    pub fn size(&self) -> usize {
        self.followers.lock().len()
    }

    /// How to deliver frames that no other will follow at once.
    pub fn delivery(&self) -> Delivery {
        if self.size() <= MAX_DIRECT_WRITES { Delivery::Direct } else { Delivery::Queued }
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
