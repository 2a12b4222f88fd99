//! The frames on their way to one socket, and what that socket follows.
//!
//! An outbox is bounded, and a send never waits: the sender who finds it full evicts the slow client.

use std::mem::discriminant;
use std::sync::Arc;

use bytestring::ByteString;
use hunchless_engine::RoomCode;
use hunchless_schema::wire::Message;
use hunchless_transport::Queue;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};

use super::subscription::{Subscription, Topic};
use crate::runtime::METRICS;

/// The most bytes that may wait for one socket, beyond what the system buffers.
const MAX_WAITING: usize = 512 * 1024;
/// The most unfinished plays, and the most rooms, that one socket follows. The oldest gives way.
pub const MAX_FOLLOWED: usize = 32;

/// Why the server closes a socket, once its last frames have been sent.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum CloseReason {
    #[default]
    FellBehind,
    SignedOut,
    Restarting,
}

/// How a frame reaches the connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Delivery {
    /// The socket's task writes it, with whatever else is waiting by then.
    Queued,
    /// No other will follow to share its write, so the sender writes it at once if it can.
    Direct,
    /// Another is about to follow, and takes it along.
    Deferred,
}

/// What the outbox of a socket on another node passes on.
pub enum Relayed<'a> {
    Frame(&'a ByteString, Delivery),
    Subscription(Topic),
}

type Relay = Box<dyn Fn(Relayed<'_>) + Send>;

#[derive(Default)]
struct OutboxState {
    queue: Queue,
    /// For a socket on another node: what takes the frames in place of the queue.
    relay: Option<Relay>,
    /// Whether the socket is running a command, whose answer can share a write with the event that it causes.
    awaits_answer: bool,
    followed: Vec<(Topic, Subscription)>,
    /// The rooms that this socket followed when it closed, which are yet to hear of that.
    abandoned: Vec<RoomCode>,
    close_reason: CloseReason,
}

impl AsMut<Queue> for OutboxState {
    fn as_mut(&mut self) -> &mut Queue {
        &mut self.queue
    }
}

impl OutboxState {
    fn close(&mut self) {
        for (topic, _) in std::mem::take(&mut self.followed) {
            if let Topic::Room(code) = topic {
                self.abandoned.push(code);
            }
        }
        self.queue.clear();
        self.queue.close();
    }

    fn add(&mut self, frames: &[ByteString], delivery: Delivery) -> bool {
        match &self.relay {
            _ if self.queue.is_closed() => return false,
            Some(relay) => {
                // They cross to the other node one by one, so only its queue can put several in one write.
                let is_direct = delivery == Delivery::Direct && frames.len() == 1;
                let delivery = if is_direct { Delivery::Direct } else { Delivery::Queued };
                frames.iter().for_each(|frame| relay(Relayed::Frame(frame, delivery)));
            }
            None if delivery == Delivery::Deferred => {
                frames.iter().for_each(|frame| self.queue.defer(frame.clone()))
            }
            None if delivery == Delivery::Direct && !self.awaits_answer => self.queue.send_now(frames),
            None => frames.iter().for_each(|frame| self.queue.push(frame.clone())),
        }
        if self.queue.bytes() > MAX_WAITING {
            METRICS.evictions.inc();
            self.close();
        }
        !self.queue.is_closed()
    }
}

#[derive(Clone, Default)]
pub struct Outbox(Arc<Mutex<OutboxState>>);

impl PartialEq for Outbox {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Outbox {
    /// The outbox of a socket that is elsewhere. It holds nothing: `relay` is given everything, and must not wait.
    pub fn relayed(relay: impl Fn(Relayed<'_>) + Send + 'static) -> Self {
        Self(Arc::new(Mutex::new(OutboxState { relay: Some(Box::new(relay)), ..OutboxState::default() })))
    }

    /// The queue from which the socket's transport takes the frames.
    pub fn queue(&self) -> Arc<Mutex<impl AsMut<Queue> + use<>>> {
        Arc::clone(&self.0)
    }

    /// Queues a frame. False if the socket is gone, or has just been evicted for falling behind.
    pub fn send(&self, frame: ByteString) -> bool {
        self.deliver(&[frame], Delivery::Queued)
    }

    /// As `send`, for any number of frames, and with a choice of how they are written.
    pub fn deliver(&self, frames: &[ByteString], delivery: Delivery) -> bool {
        self.0.lock().add(frames, delivery)
    }

    /// Queues every frame until `answer`, so that an event and its answer share one write. False if the socket is closed.
    pub fn await_answer(&self) -> bool {
        let mut state = self.0.lock();
        state.awaits_answer = true;
        !state.queue.is_closed()
    }

    pub fn answer(&self, frame: ByteString) {
        let mut state = self.0.lock();
        state.awaits_answer = false;
        state.add(&[frame], Delivery::Queued);
    }

    /// Follows `topic`, in place of any earlier subscription to it. The result is live until it is dropped, the
    /// socket closes or is evicted, or `MAX_FOLLOWED` newer topics of its kind push it out.
    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let mut state = self.0.lock();
        state.followed.retain(|(other, subscription)| *other != topic && subscription.is_live());
        let is_same_kind = |(other, _): &(Topic, Subscription)| discriminant(other) == discriminant(&topic);
        if state.followed.iter().filter(|other| is_same_kind(other)).count() >= MAX_FOLLOWED
            && let Some(oldest) = state.followed.iter().position(is_same_kind)
        {
            state.followed.remove(oldest);
        }
        let (own_end, audiences_end) = Subscription::pair();
        if !state.queue.is_closed() {
            state.followed.push((topic, own_end));
            state.relay.iter().for_each(|relay| relay(Relayed::Subscription(topic)));
        }
        audiences_end
    }

    /// Ends the subscriptions to a room and to its plays.
    pub fn unsubscribe_from_room(&self, code: RoomCode) {
        self.0.lock().followed.retain(|(topic, _)| topic.room() != Some(code));
    }

    /// Takes no more frames. The socket closes once those that are waiting have gone out.
    pub fn dismiss(&self, close_reason: CloseReason) {
        let mut state = self.0.lock();
        if !state.queue.is_closed() {
            state.close_reason = close_reason;
            state.queue.close();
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
        let mut state = self.0.lock();
        state.close();
        std::mem::take(&mut state.abandoned)
    }

    /// The frames of an outbox that has no connection of its own, in order. The stream ends when it closes.
    #[cfg(test)]
    pub fn frames(&self) -> impl futures_util::Stream<Item = ByteString> + use<> {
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
        Topic::Play(format!("{number:016x}").parse().unwrap(), None)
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
        let mut frames = outbox.frames();
        let frame = ByteString::from("x".repeat(1024));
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
