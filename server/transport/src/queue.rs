//! The text messages on their way to one socket.
//!
//! # Using it
//!
//! A [`Queue`] lives behind an `Arc<Mutex<_>>`, alone or inside a larger struct that is `AsMut<Queue>`. Any thread may
//! add messages, and adding never waits. There is one consumer at a time: the socket's task, which [`start`](crate::start)
//! spawns, or on a queue without a connection whoever calls [`Queue::poll_next`].
//!
//! | To | Call |
//! |---|---|
//! | Send a message that others will follow | [`Queue::push`]. The consumer wakes, and sends all that are waiting in one write |
//! | Send messages that no other will follow | [`Queue::send_now`]. The calling thread writes them, and the socket's task does not run |
//! | Send a message with one that is sure to follow | [`Queue::defer`]. Nothing runs until that is added |
//! | Bound the queue | [`Queue::bytes`]. The queue has no bound of its own: its owner checks after each message |
//! | End the socket politely | [`Queue::close`]. What is waiting is sent, and then [`queue_ended`](crate::SocketActor::queue_ended) is called |
//! | Evict a slow client | [`Queue::clear`], and then `close` |
//!
//! # Order
//!
//! Messages reach the client whole, and in the order in which they were added. `send_now` writes only if nothing is
//! waiting, and otherwise is `push`. Every write is made under the queue's lock, including the actor's own pings and
//! close frames, so no two frames interleave.
//!
//! # Backpressure
//!
//! If the kernel takes only part of a write, the rest is kept and the connection is *blocked*. Until that rest has
//! gone, messages only wait, and nothing is read from the client. So a client that stops reading cannot send commands
//! either, and only other people's events can fill its queue.

use std::collections::VecDeque;
use std::io;
use std::task::{Context, Poll, Waker, ready};

use actix_http::ws::{OpCode, Parser};
use actix_web::web::BytesMut;
use bytestring::ByteString;

use crate::writing::Writer;

/// The most bytes that are gathered for one write.
const GATHERED: usize = 32 * 1024;

#[derive(Default)]
pub struct Queue {
    waiting: Waiting,
    is_closed: bool,
    /// Whether the actor has been told that the messages have run out.
    is_end_reported: bool,
    /// The task that takes the messages.
    consumer: Option<Waker>,
    /// Missing before and after the connection, and where the consumer sends the messages some other way.
    pub(crate) writer: Option<Writer>,
}

#[derive(Default)]
struct Waiting {
    texts: VecDeque<ByteString>,
    bytes: usize,
}

impl Waiting {
    fn take(&mut self) -> Option<ByteString> {
        let text = self.texts.pop_front()?;
        self.bytes -= text.len();
        if self.texts.is_empty() {
            self.texts.shrink_to(4);
        }
        Some(text)
    }
}

fn frame(buffer: &mut BytesMut, text: &ByteString) {
    Parser::write_message(buffer, text, OpCode::Text, true, false);
}

impl AsMut<Self> for Queue {
    fn as_mut(&mut self) -> &mut Self {
        self
    }
}

impl Queue {
    /// The message shares a write with whatever else is waiting when the consumer next runs.
    pub fn push(&mut self, text: ByteString) {
        self.defer(text);
        self.wake();
    }

    /// As `push`, but the consumer is not woken, so the message may wait for the next one.
    pub fn defer(&mut self, text: ByteString) {
        self.waiting.bytes += text.len();
        self.waiting.texts.push_back(text);
    }

    /// Writes the messages together from this thread if nothing is ahead of them, which saves running the socket's task.
    pub fn send_now(&mut self, texts: &[ByteString]) {
        match &mut self.writer {
            Some(writer) if self.waiting.texts.is_empty() && !writer.is_blocked() => {
                writer.write(|buffer| texts.iter().for_each(|text| frame(buffer, text)));
                if writer.is_blocked() {
                    self.wake();
                }
            }
            _ => texts.iter().for_each(|text| self.push(text.clone())),
        }
    }

    /// The bytes of the messages that are waiting.
    pub const fn bytes(&self) -> usize {
        self.waiting.bytes
    }

    /// Drops the messages that are waiting. One that is partly written is finished.
    pub fn clear(&mut self) {
        self.waiting = Waiting::default();
    }

    /// Says that no more will be added.
    pub fn close(&mut self) {
        self.is_closed = true;
        self.wake();
    }

    pub const fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// For a consumer without a connection: the next message, or none once it is closed and they have run out.
    pub fn poll_next(&mut self, context: &Context<'_>) -> Poll<Option<ByteString>> {
        let text = self.waiting.take();
        if text.is_some() || self.is_closed {
            return Poll::Ready(text);
        }
        self.consumer = Some(context.waker().clone());
        Poll::Pending
    }

    fn wake(&mut self) {
        self.consumer.take().into_iter().for_each(Waker::wake);
    }

    /// Ends the consumer's turn. Messages then wait for the next one.
    pub(crate) fn detach(&mut self) -> Option<Writer> {
        self.consumer = None;
        self.writer.take()
    }

    pub(crate) fn is_blocked(&self) -> bool {
        self.writer.as_ref().is_some_and(Writer::is_blocked)
    }

    /// Ready once the queue is closed and all of it has been written. `poll_write` wakes the task for that.
    pub(crate) fn poll_end(&mut self) -> Poll<()> {
        if self.is_blocked() || !self.has_just_ended() {
            return Poll::Pending;
        }
        self.is_end_reported = true;
        Poll::Ready(())
    }

    fn has_just_ended(&self) -> bool {
        self.is_closed && !self.is_end_reported && self.waiting.texts.is_empty()
    }

    /// Writes `frames`, and after them what is waiting. It is ready if the system has taken all that was
    /// written. The task is woken whenever there is more to do, for the reading half too.
    pub(crate) fn poll_write(&mut self, frames: &[u8], context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.consumer.get_or_insert_with(|| context.waker().clone());

        let Some(writer) = &mut self.writer else { return Poll::Ready(Ok(())) };
        let was_blocked = writer.is_blocked();
        writer.write(|buffer| {
            buffer.extend_from_slice(frames);
            while !was_blocked
                && buffer.len() < GATHERED
                && let Some(text) = self.waiting.take()
            {
                frame(buffer, &text);
            }
        });
        ready!(writer.poll_flush(context))?;
        if was_blocked || !self.waiting.texts.is_empty() || self.has_just_ended() {
            context.waker().wake_by_ref();
        }
        Poll::Ready(Ok(()))
    }
}
