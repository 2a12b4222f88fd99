//! All that the writing half knows of the system. The queue's concurrency test puts a fake in its place.

use std::io;

use socket2::SockRef;
pub(crate) use tokio::net::tcp::OwnedWriteHalf as WriteHalf;

/// Writes as much as fits, from any thread, without asking the runtime whether the socket is ready.
pub(crate) fn send(half: &WriteHalf, bytes: &[u8]) -> io::Result<usize> {
    SockRef::from(half.as_ref()).send(bytes)
}
