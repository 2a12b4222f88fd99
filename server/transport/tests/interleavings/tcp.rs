//! Stands in for the crate's `tcp` module: a connection with a small buffer, which takes part of a write or none.

use std::io;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll, Waker};

use actix_codec::AsyncWrite;
use shuttle::sync::{Condvar, Mutex};

use crate::scheduling::draw;

#[derive(Default)]
struct Buffer {
    unread: Vec<u8>,
    capacity: usize,
    /// All the bytes that were ever taken.
    written: usize,
    /// The task that found the buffer full.
    writer: Option<Waker>,
}

#[derive(Clone)]
pub struct WriteHalf(Arc<(Mutex<Buffer>, Condvar)>);

impl WriteHalf {
    pub fn with_capacity(capacity: usize) -> Self {
        Self(Arc::new((Mutex::new(Buffer { capacity, ..Buffer::default() }), Condvar::new())))
    }

    fn write(&self, bytes: &[u8], waker: Option<&Waker>) -> Option<usize> {
        let (buffer, readable) = &*self.0;
        let mut buffer = buffer.lock().unwrap();
        let fits = bytes.len().min(buffer.capacity - buffer.unread.len());
        if fits == 0 {
            buffer.writer = waker.cloned().or(buffer.writer.take());
            return None;
        }
        let taken = if draw(0..4) == 0 { draw(1..fits + 1) } else { fits };
        buffer.unread.extend_from_slice(&bytes[..taken]);
        buffer.written += taken;
        readable.notify_one();
        Some(taken)
    }

    pub fn written(&self) -> usize {
        self.0.0.lock().unwrap().written
    }

    /// The client's end. It waits for bytes, and takes some of them.
    pub fn read(&self) -> Vec<u8> {
        let (buffer, readable) = &*self.0;
        let mut buffer =
            readable.wait_while(buffer.lock().unwrap(), |buffer| buffer.unread.is_empty()).unwrap();
        let taken = draw(1..buffer.unread.len() + 1);
        buffer.writer.take().into_iter().for_each(Waker::wake);
        buffer.unread.drain(..taken).collect()
    }
}

pub fn send(half: &WriteHalf, bytes: &[u8]) -> io::Result<usize> {
    half.write(bytes, None).ok_or(io::ErrorKind::WouldBlock.into())
}

impl AsyncWrite for WriteHalf {
    fn poll_write(self: Pin<&mut Self>, context: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        self.write(bytes, Some(context.waker())).map_or(Poll::Pending, |taken| Poll::Ready(Ok(taken)))
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_shutdown(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}
