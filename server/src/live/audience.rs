//! The sockets that follow one play or room.

use bytestring::ByteString;
use hunchless_engine::Seq;
use parking_lot::Mutex;

use crate::socket::{Outbox, Subscription, Topic};

#[derive(Clone)]
pub struct Follower {
    pub outbox: Outbox,
}

#[derive(Default)]
pub struct Audience {
    followers: Mutex<Vec<(Follower, Subscription)>>,
    /// Every follower has been told all events up to here.
    told: Mutex<Seq>,
}

impl Audience {
    /// Adds a follower, once however often its socket asks.
    pub fn add(&self, follower: Follower, topic: Topic) {
        let subscription = follower.outbox.subscribe(topic);
        let mut followers = self.followers.lock();
        followers.retain(|(other, subscription)| subscription.is_live() && other.outbox != follower.outbox);
        followers.push((follower, subscription));
    }

    pub fn clear(&self) {
        *self.followers.lock() = Vec::new();
    }

    pub fn is_empty(&self) -> bool {
        !self.followers.lock().iter().any(|(_, subscription)| subscription.is_live())
    }

    pub fn followers(&self) -> Vec<Follower> {
        let followers = self.followers.lock();
        followers
            .iter()
            .filter(|(_, subscription)| subscription.is_live())
            .map(|(who, _)| who.clone())
            .collect()
    }

    /// Sends everyone a frame that was encoded once.
    pub fn tell(&self, frame: &ByteString) {
        self.followers
            .lock()
            .retain(|(follower, subscription)| subscription.is_live() && follower.outbox.send(frame.clone()));
    }

    pub fn told(&self) -> Seq {
        *self.told.lock()
    }

    pub fn set_told(&self, seq: Seq) {
        *self.told.lock() = seq;
    }
}
