//! The writing half of a connection. A write never waits: what the system does not take is kept for later.

use std::cell::Cell;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use actix_codec::AsyncWrite;
use actix_web::web::{Buf, BytesMut};

use crate::tcp::{self, WriteHalf};

thread_local! {
    /// Where each socket in turn gathers its frames, so that the memory is always in the processor's cache.
    static SPARE: Cell<BytesMut> = Cell::default();
}

pub(crate) struct Writer {
    pub half: WriteHalf,
    unsent: BytesMut,
}

impl Writer {
    pub fn new(half: WriteHalf) -> Self {
        Self { half, unsent: BytesMut::new() }
    }

    pub fn is_blocked(&self) -> bool {
        !self.unsent.is_empty()
    }

    /// Sends all that `gather` puts in the buffer in one write.
    pub fn write(&mut self, gather: impl FnOnce(&mut BytesMut)) {
        let mut gathered = SPARE.take();
        gather(&mut gathered);
        // Nearly always it all fits. If not, or if this fails, the flush finds out why.
        let written = if self.is_blocked() || gathered.is_empty() {
            0
        } else {
            tcp::send(&self.half, &gathered).unwrap_or(0)
        };
        self.unsent.extend_from_slice(&gathered[written..]);
        gathered.clear();
        SPARE.set(gathered);
    }

    pub fn poll_flush(&mut self, context: &mut Context<'_>) -> Poll<io::Result<()>> {
        while self.is_blocked() {
            let written = ready!(Pin::new(&mut self.half).poll_write(context, &self.unsent))?;
            self.unsent.advance(written);
        }
        self.unsent = BytesMut::new();
        Poll::Ready(Ok(()))
    }
}
