//! The text messages on their way to one socket. Any thread may add to them, under a lock.

use std::collections::VecDeque;
use std::io;
use std::task::{Context, Poll, Waker, ready};

use actix_http::ws::{OpCode, Parser};
use actix_web::web::BytesMut;
use bytestring::ByteString;

use crate::wire::Wire;

/// The most bytes that are gathered for one write.
const GATHERED: usize = 32 * 1024;

#[derive(Default)]
pub struct Queue {
    waiting: Waiting,
    is_closed: bool,
    /// Whether the actor has been told that the messages have run out.
    pub(crate) is_end_known: bool,
    /// The task that takes the messages.
    taker: Option<Waker>,
    /// Missing before and after the connection, and where the taker sends the messages some other way.
    pub(crate) wire: Option<Wire>,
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
    /// The message shares a write with whatever else is waiting when the taker next runs.
    pub fn push(&mut self, text: ByteString) {
        self.waiting.bytes += text.len();
        self.waiting.texts.push_back(text);
        self.wake();
    }

    /// Writes the message from this thread if nothing is ahead of it, which saves running the socket's task.
    pub fn send_now(&mut self, text: &ByteString) {
        match &mut self.wire {
            Some(wire) if self.waiting.texts.is_empty() && !wire.is_blocked() => {
                wire.write(|buffer| frame(buffer, text));
                if wire.is_blocked() {
                    self.wake();
                }
            }
            _ => self.push(text.clone()),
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

    /// For a taker without a connection: the next message, or none once it is closed and they have run out.
    pub fn poll_next(&mut self, context: &Context<'_>) -> Poll<Option<ByteString>> {
        let text = self.waiting.take();
        if text.is_some() || self.is_closed {
            return Poll::Ready(text);
        }
        self.taker = Some(context.waker().clone());
        Poll::Pending
    }

    fn wake(&mut self) {
        self.taker.take().into_iter().for_each(Waker::wake);
    }

    pub(crate) fn is_blocked(&self) -> bool {
        self.wire.as_ref().is_some_and(Wire::is_blocked)
    }

    pub(crate) fn has_just_run_out(&self) -> bool {
        self.is_closed && !self.is_end_known && self.waiting.texts.is_empty()
    }

    /// Writes `frames`, and after them what is waiting. It is ready if the system has taken all that was
    /// written. The task is woken whenever there is more to do, for the reading half too.
    pub(crate) fn poll_write(&mut self, frames: &[u8], context: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.taker.get_or_insert_with(|| context.waker().clone());

        let Some(wire) = &mut self.wire else { return Poll::Ready(Ok(())) };
        let was_blocked = wire.is_blocked();
        wire.write(|buffer| {
            buffer.extend_from_slice(frames);
            while !was_blocked
                && buffer.len() < GATHERED
                && let Some(text) = self.waiting.take()
            {
                frame(buffer, &text);
            }
        });
        ready!(wire.poll_flush(context))?;
        if was_blocked || !self.waiting.texts.is_empty() || self.has_just_run_out() {
            context.waker().wake_by_ref();
        }
        Poll::Ready(Ok(()))
    }
}
