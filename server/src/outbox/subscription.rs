//! One socket's subscription to one play or room.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use hunchless_engine::{PlayId, RoomCode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A play, with the room that it belongs to, if any.
    Play(PlayId, Option<RoomCode>),
    Room(RoomCode),
}

impl Topic {
    pub(super) const fn room(self) -> Option<RoomCode> {
        match self {
            Self::Play(_, room) => room,
            Self::Room(room) => Some(room),
        }
    }
}

/// One of the two ends of a subscription. The socket's outbox holds one, and the topic's audience the other.
/// Dropping either ends it.
pub struct Subscription {
    is_live: Arc<AtomicBool>,
}

impl Subscription {
    pub(super) fn pair() -> (Self, Self) {
        let is_live = Arc::new(AtomicBool::new(true));
        (Self { is_live: Arc::clone(&is_live) }, Self { is_live })
    }

    pub fn is_live(&self) -> bool {
        self.is_live.load(Ordering::Relaxed)
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        self.is_live.store(false, Ordering::Relaxed);
    }
}
