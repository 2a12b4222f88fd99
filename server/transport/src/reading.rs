//! The reading half of a connection: the stream that a socket's actor handles.

use std::cell::RefCell;
use std::io;
use std::mem::MaybeUninit;
use std::pin::Pin;
use std::rc::Rc;
use std::str::Utf8Error;
use std::task::{Poll, ready};

use actix_codec::{AsyncRead, Decoder, ReadBuf};
use actix_http::ws::{Codec, Frame, Message, ProtocolError};
use bytes::BytesMut;
use futures_util::{Stream, stream};

/// A frame from the client. Text that is not UTF-8 is an I/O error that holds a `Utf8Error`.
pub type Input = Result<Message, ProtocolError>;

pub(crate) struct Reader<Half> {
    pub half: Half,
    /// What has been read and not yet decoded.
    pub read: BytesMut,
    pub codec: Codec,
}

/// Nothing more is read while a whole frame is waiting, or while the client does not take what it is
/// sent, so a flood backs up in the sender's own socket.
///
/// `reader` is shared, so that another actor can go on with it once the stream has been dropped.
pub(crate) fn inputs(
    reader: Rc<RefCell<Reader<impl AsyncRead + Unpin>>>,
    is_blocked: impl Fn() -> bool,
) -> impl Stream<Item = Input> {
    stream::poll_fn(move |context| {
        if is_blocked() {
            return Poll::Pending;
        }
        let Reader { half, read, codec } = &mut *reader.borrow_mut();
        loop {
            if let Some(frame) = codec.decode(read).transpose() {
                return Poll::Ready(Some(frame.and_then(message)));
            }
            if read.is_empty() {
                *read = BytesMut::new();
            }
            let mut space = [MaybeUninit::uninit(); 4096];
            let mut fresh = ReadBuf::uninit(&mut space);
            if ready!(Pin::new(&mut *half).poll_read(context, &mut fresh)).is_err()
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
