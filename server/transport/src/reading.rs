//! The reading half of a connection: the stream that a socket's actor handles.

use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::str::Utf8Error;
use std::sync::Arc;
use std::task::{Poll, ready};

use actix_codec::{AsyncRead, Decoder, ReadBuf};
use actix_http::ws::{Codec, Frame, Message, ProtocolError};
use actix_web::web::BytesMut;
use futures_util::{Stream, stream};
use parking_lot::Mutex;
use tokio::net::tcp::OwnedReadHalf;

use crate::queue::Queue;

/// A frame from the client. Text that is not UTF-8 is an I/O error that holds a `Utf8Error`.
pub type Input = Result<Message, ProtocolError>;

/// Nothing more is read while a whole frame is waiting, or while the client does not take what it is
/// sent, so a flood backs up in the sender's own socket.
pub(crate) fn inputs(
    mut read: BytesMut,
    mut reader: OwnedReadHalf,
    queue: Arc<Mutex<impl AsMut<Queue>>>,
    max_frame: usize,
) -> impl Stream<Item = Input> {
    let mut codec = Codec::new().max_size(max_frame);
    stream::poll_fn(move |context| {
        if queue.lock().as_mut().is_blocked() {
            return Poll::Pending;
        }
        loop {
            if let Some(frame) = codec.decode(&mut read).transpose() {
                return Poll::Ready(Some(frame.and_then(message)));
            }
            if read.is_empty() {
                read = BytesMut::new();
            }
            let mut space = [MaybeUninit::uninit(); 4096];
            let mut fresh = ReadBuf::uninit(&mut space);
            if ready!(Pin::new(&mut reader).poll_read(context, &mut fresh)).is_err()
                || fresh.filled().is_empty()
            {
                return Poll::Ready(None);
            }
            read.extend_from_slice(fresh.filled());
        }
    })
}

fn message(frame: Frame) -> Input {
    Ok(match frame {
        Frame::Text(text) => Message::Text(text.try_into().map_err(io::Error::other::<Utf8Error>)?),
        Frame::Binary(bytes) => Message::Binary(bytes),
        Frame::Continuation(item) => Message::Continuation(item),
        Frame::Ping(payload) => Message::Ping(payload),
        Frame::Pong(payload) => Message::Pong(payload),
        Frame::Close(reason) => Message::Close(reason),
    })
}
