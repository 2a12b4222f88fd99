//! The frames on their way to one socket, and what that socket follows.
//!
//! The bound is kept by the senders: the one who finds the outbox full evicts the client.

use std::sync::{Arc, Weak};

use bytestring::ByteString;
use futures_util::Stream;
use hunchless_engine::{PlayId, RoomCode};
use hunchless_schema::wire::Message;
use hunchless_transport::Queue;
use parking_lot::Mutex;

use crate::runtime::METRICS;

/// The most bytes that may wait for one socket, beyond what the system buffers.
const MAX_WAITING: usize = 512 * 1024;
/// The most unfinished plays, and the most rooms, that one socket follows. The oldest gives way.
pub const MAX_FOLLOWED: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Play(PlayId),
    Room(RoomCode),
}

/// Why the server ends a socket whose frames have run out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CloseReason {
    #[default]
    FellBehind,
    SignedOut,
    Restarting,
}

/// Lives until its socket closes, is evicted, or follows too many newer things.
pub struct Subscription(Weak<Topic>);

impl Subscription {
    pub fn is_live(&self) -> bool {
        self.0.strong_count() > 0
    }
}

#[derive(Default)]
pub struct State {
    queue: Queue,
    /// Whether the socket has a command in hand, whose answer can share a write with the event that it causes.
    awaits_answer: bool,
    followed: Vec<Arc<Topic>>,
    /// The rooms that this socket followed when it closed, which are yet to hear of that.
    abandoned: Vec<RoomCode>,
    close_reason: CloseReason,
}

impl AsMut<Queue> for State {
    fn as_mut(&mut self) -> &mut Queue {
        &mut self.queue
    }
}

impl State {
    fn close(&mut self) {
        let rooms = std::mem::take(&mut self.followed)
            .into_iter()
            .filter_map(|topic| if let Topic::Room(code) = *topic { Some(code) } else { None });
        self.abandoned.extend(rooms);
        self.queue.clear();
        self.queue.close();
    }

    fn add(&mut self, put: impl FnOnce(&mut Queue)) -> bool {
        if self.queue.is_closed() {
            return false;
        }
        put(&mut self.queue);
        if self.queue.bytes() > MAX_WAITING {
            METRICS.evictions.inc();
            self.close();
        }
        !self.queue.is_closed()
    }
}

#[derive(Clone, Default)]
pub struct Outbox(pub Arc<Mutex<State>>);

impl PartialEq for Outbox {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Outbox {
    /// Queues a frame. False if the socket is gone, or has just been evicted for falling behind.
    pub fn send(&self, frame: ByteString) -> bool {
        self.0.lock().add(|queue| queue.push(frame))
    }

    /// As `send`, for a frame that has no other to share a write with. It is written at once if it can be.
    pub fn send_alone(&self, frame: &ByteString) -> bool {
        let mut shared = self.0.lock();
        if shared.awaits_answer {
            shared.add(|queue| queue.push(frame.clone()))
        } else {
            shared.add(|queue| queue.send_now(frame))
        }
    }

    pub fn await_answer(&self) {
        self.0.lock().awaits_answer = true;
    }

    pub fn answer(&self, frame: ByteString) {
        let mut shared = self.0.lock();
        shared.awaits_answer = false;
        shared.add(|queue| queue.push(frame));
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let mut shared = self.0.lock();
        // A topic whose audience has let go of it has ended.
        shared.followed.retain(|other| **other != topic && Arc::weak_count(other) > 0);
        let same_kind =
            |other: &Arc<Topic>| std::mem::discriminant(&**other) == std::mem::discriminant(&topic);
        if shared.followed.iter().filter(|other| same_kind(other)).count() >= MAX_FOLLOWED
            && let Some(oldest) = shared.followed.iter().position(same_kind)
        {
            shared.followed.remove(oldest);
        }
        let token = Arc::new(topic);
        let subscription = Subscription(Arc::downgrade(&token));
        if !shared.queue.is_closed() {
            shared.followed.push(token);
        }
        subscription
    }

    /// Takes no more frames. The socket closes once those that are waiting have gone out.
    pub fn dismiss(&self, close_reason: CloseReason) {
        let mut shared = self.0.lock();
        if !shared.queue.is_closed() {
            shared.close_reason = close_reason;
            shared.queue.close();
        }
    }

    pub fn close_reason(&self) -> CloseReason {
        self.0.lock().close_reason
    }

    pub fn is_closed(&self) -> bool {
        self.0.lock().queue.is_closed()
    }

    /// Drops what is waiting and ends every subscription. Returns the rooms that are yet to hear of it.
    pub fn close(&self) -> Vec<RoomCode> {
        let mut shared = self.0.lock();
        shared.close();
        std::mem::take(&mut shared.abandoned)
    }

    /// The frames of an outbox that has no connection of its own, in order. The stream ends when it closes.
    pub fn frames(&self) -> impl Stream<Item = ByteString> + use<> {
        let outbox = self.clone();
        futures_util::stream::poll_fn(move |context| outbox.0.lock().queue.poll_next(context))
    }
}

pub fn encode(message: &Message) -> ByteString {
    serde_json::to_string(message).expect("messages have no maps and no floats").into()
}

#[cfg(test)]
mod tests {
    use futures_util::{FutureExt, StreamExt};

    use super::*;

    fn play(number: usize) -> Topic {
        Topic::Play(format!("{number:016x}").parse().unwrap())
    }

    #[test]
    fn a_reader_that_falls_behind_is_evicted_and_its_frames_are_freed() {
        let outbox = Outbox::default();
        let subscription = outbox.subscribe(play(1));
        let frame = ByteString::from("x".repeat(1024));
        let queued = (0..1000).take_while(|_| outbox.send(frame.clone())).count();
        assert_eq!(queued, MAX_WAITING / 1024);
        assert!(!subscription.is_live());
        assert_eq!(outbox.frames().next().now_or_never(), Some(None));
    }

    #[test]
    fn a_reader_that_keeps_up_is_never_evicted() {
        let outbox = Outbox::default();
        let (mut frames, frame) = (outbox.frames(), ByteString::from("x".repeat(1024)));
        for _ in 0..2000 {
            assert!(outbox.send(frame.clone()));
            assert_eq!(frames.next().now_or_never(), Some(Some(frame.clone())));
        }
    }

    #[test]
    fn many_plays_push_out_the_oldest_play_but_never_a_room() {
        let outbox = Outbox::default();
        let room = outbox.subscribe(Topic::Room("KT7MXP".parse().unwrap()));
        let plays: Vec<_> = (0..=MAX_FOLLOWED).map(|number| outbox.subscribe(play(number))).collect();
        assert!(room.is_live() && !plays[0].is_live() && plays[1..].iter().all(Subscription::is_live));
    }
}
