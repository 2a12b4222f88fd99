//! The transport's reading half. However a client's bytes are cut into reads, they give the same messages, in
//! bounded memory.
//!
//! An input is the frame limit, the number of times that the client repeats itself, four sizes of read that are used
//! in turn, and then what the client sends.

#![no_main]

#[path = "../../transport/src/reading.rs"]
mod reading;

use std::cell::{Cell, RefCell};
use std::io;
use std::pin::{Pin, pin};
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use actix_codec::{AsyncRead, ReadBuf};
use actix_http::ws::{Codec, Item, Message, ProtocolError};
use bytes::BytesMut;
use futures_util::Stream;
use peak_alloc::PeakAlloc;
use reading::{Input, Reader, inputs};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

const MAX_HEADER: usize = 14;
/// For an error, a close reason, and the buffer's reference count.
const SMALL_ALLOCATIONS: usize = 512;

/// Gives `unread` in reads of the given sizes. A size of zero is a moment at which nothing has arrived.
struct Client<'a, Sizes> {
    unread: &'a [u8],
    sizes: Sizes,
    is_blocked: &'a Cell<bool>,
}

impl<Sizes: Iterator<Item = usize> + Unpin> AsyncRead for Client<'_, Sizes> {
    fn poll_read(
        mut self: Pin<&mut Self>,
        _: &mut Context<'_>,
        space: &mut ReadBuf<'_>,
    ) -> Poll<io::Result<()>> {
        assert!(!self.is_blocked.get(), "a client that takes nothing was read from");
        let size = self.sizes.next().unwrap_or(usize::MAX);
        if size == 0 {
            return Poll::Pending;
        }
        let (read, unread) = self.unread.split_at(size.min(space.remaining()).min(self.unread.len()));
        space.put_slice(read);
        self.unread = unread;
        Poll::Ready(Ok(()))
    }
}

/// Handles inputs for as long as the socket's actor does: it reads on after the first oversized frame, and after
/// no other error. The connection is blocked at every third poll.
fn read(inputs: impl Stream<Item = Input>, is_blocked: &Cell<bool>, mut handle: impl FnMut(Input)) {
    let mut inputs = pin!(inputs);
    let mut has_overflowed = false;
    for poll in 0_usize.. {
        is_blocked.set(poll % 3 == 2);
        let Poll::Ready(input) = inputs.as_mut().poll_next(&mut Context::from_waker(Waker::noop())) else {
            continue;
        };
        assert!(!is_blocked.get(), "a client that takes nothing was heard");
        let Some(input) = input else { return };
        let is_last = match input {
            Ok(_) => false,
            Err(ProtocolError::Overflow) => std::mem::replace(&mut has_overflowed, true),
            Err(_) => true,
        };
        handle(input);
        if is_last {
            return;
        }
    }
}

fn reader<Half>(read: BytesMut, half: Half, max_frame: usize) -> Rc<RefCell<Reader<Half>>> {
    Rc::new(RefCell::new(Reader { half, read, codec: Codec::new().max_size(max_frame) }))
}

fn payload_length(message: &Message) -> usize {
    match message {
        Message::Text(text) => text.len(),
        Message::Binary(bytes) | Message::Ping(bytes) | Message::Pong(bytes) => bytes.len(),
        Message::Continuation(
            Item::FirstText(bytes) | Item::FirstBinary(bytes) | Item::Continue(bytes) | Item::Last(bytes),
        ) => bytes.len(),
        Message::Close(reason) => reason.iter().flat_map(|reason| &reason.description).map(String::len).sum(),
        Message::Nop => panic!("no frame decodes to this"),
    }
}

fn comparable(input: Input) -> Result<Message, String> {
    input.map_err(|error| error.to_string())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&[limit, repeats, ref sizes @ ..], sent)) = bytes.split_first_chunk::<6>() else { return };
    let max_frame = usize::from(limit) * 4;
    let sent = sent.repeat(usize::from(repeats % 16) + 1);
    let is_blocked = &Cell::new(false);

    let mut whole = Vec::new();
    let silent = Client { unread: &[], sizes: std::iter::empty(), is_blocked };
    read(inputs(reader(sent[..].into(), silent, max_frame), || is_blocked.get()), is_blocked, |input| {
        whole.push(comparable(input));
    });
    assert!(whole.iter().flatten().all(|message| payload_length(message) <= max_frame));

    // The last size keeps a client moving whose other sizes are all zero.
    let sizes = sizes.map(usize::from).into_iter().chain([1]);
    let largest_read = sizes.clone().max().unwrap_or_default();
    let client = Client { unread: &sent, sizes: sizes.cycle(), is_blocked };
    let mut expected = whole.iter();
    let before = HEAP.current_usage();
    HEAP.reset_peak_usage();
    read(inputs(reader(BytesMut::new(), client, max_frame), || is_blocked.get()), is_blocked, |input| {
        assert_eq!(Some(&comparable(input)), expected.next());
    });
    assert_eq!(expected.next(), None);

    // The buffer may be half spent when it doubles, and for a moment the old one is held beside the new.
    let bound = 6 * (MAX_HEADER + max_frame + largest_read) + SMALL_ALLOCATIONS;
    let used = HEAP.peak_usage() - before;
    assert!(used <= bound, "{used} bytes were held for frames of at most {max_frame}");
});
