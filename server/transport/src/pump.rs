//! The one task of a socket. It runs the actor, and writes what the actor and the queue have for the client.

use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Poll, ready};

use actix::{Actor, AsyncContext, StreamHandler};
use actix_web::Error;
use actix_web::rt::net::TcpStream;
use actix_web::web::{Bytes, BytesMut};
use actix_web_actors::ws::WebsocketContext;
use futures_util::{Stream, StreamExt, stream};
use parking_lot::Mutex;

use crate::Queue;
use crate::reading::{Input, inputs};
use crate::wire::Wire;

/// Has `actor` hear a connection, from which `read` has been read already. The messages of `queue` are sent
/// without its knowledge, so it must close and clear that before it sends a close.
pub fn start<A>(
    actor: A,
    queue: Arc<Mutex<impl AsMut<Queue> + 'static>>,
    (read, connection): (BytesMut, TcpStream),
    max_frame: usize,
) where
    A: Actor<Context = WebsocketContext<A>> + StreamHandler<Input>,
{
    let (reader, writer) = connection.into_split();
    queue.lock().as_mut().wire = Some(Wire::new(writer));
    let inputs = inputs((read, reader), Arc::clone(&queue), max_frame);
    let actor = WebsocketContext::with_factory(stream::pending(), move |context| {
        context.add_stream(inputs);
        actor
    });
    // If this fails the connection has, and there is nobody left to tell.
    actix::spawn(pump(actor.boxed_local(), Attached(queue)));
}

/// Others may keep the queue, but the connection ends with its task.
struct Attached<Q: AsMut<Queue>>(Arc<Mutex<Q>>);

impl<Q: AsMut<Queue>> Drop for Attached<Q> {
    fn drop(&mut self) {
        let mut queue = self.0.lock();
        queue.as_mut().wire = None;
        queue.as_mut().close();
    }
}

/// The actor runs first, so that an answer shares a write with the event that is waiting. It also runs while
/// the client takes nothing, since others may be waiting for what its command has begun.
async fn pump(
    actor: impl Stream<Item = Result<Bytes, Error>>,
    queue: Attached<impl AsMut<Queue>>,
) -> io::Result<()> {
    let (mut actor, mut has_ended) = (pin!(actor), false);
    poll_fn(|context| {
        let mut frames = Bytes::new();
        if !has_ended {
            match actor.poll_next_unpin(context) {
                Poll::Ready(Some(Ok(more))) => {
                    frames = more;
                    context.waker().wake_by_ref();
                }
                Poll::Ready(_) => has_ended = true,
                Poll::Pending => {}
            }
        }
        ready!(queue.0.lock().as_mut().poll_write(&frames, context))?;
        if has_ended { Poll::Ready(Ok(())) } else { Poll::Pending }
    })
    .await
}
