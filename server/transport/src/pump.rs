//! The one task of a socket. It runs the actor, and writes what the actor and the queue have for the client.

use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::task::{Poll, ready};

use actix::fut::wrap_future;
use actix::{Actor, ActorFutureExt, AsyncContext, StreamHandler};
use actix_web::Error;
use actix_web::web::Bytes;
use actix_web_actors::ws::WebsocketContext;
use futures_util::{Stream, StreamExt, stream};
use parking_lot::Mutex;

use crate::queue::Queue;
use crate::reading::{Input, inputs};
use crate::upgrade::Upgraded;
use crate::writing::Writer;

/// The actor of one websocket. It handles the client's frames as a stream.
pub trait SocketActor: Actor<Context = WebsocketContext<Self>> + StreamHandler<Input> {
    /// Called once, when the socket's queue has been closed and all its messages have been written.
    fn queue_ended(&mut self, context: &mut Self::Context);
}

/// Runs `actor` on a connection. The messages of `queue` are sent without the actor's knowledge, so it must
/// close and clear the queue before it sends a close frame.
pub fn start<A: SocketActor>(
    actor: A,
    queue: Arc<Mutex<impl AsMut<Queue> + 'static>>,
    connection: Upgraded,
    max_frame: usize,
) {
    let (reader, writer) = connection.stream.into_split();
    queue.lock().as_mut().writer = Some(Writer::new(writer));
    let inputs = inputs(connection.read, reader, Arc::clone(&queue), max_frame);
    let watched = Arc::clone(&queue);
    let queue_end = poll_fn(move |_| watched.lock().as_mut().poll_end());
    let actor = WebsocketContext::with_factory(stream::pending(), move |context| {
        context.spawn(wrap_future(queue_end).map(|(), actor: &mut A, context| actor.queue_ended(context)));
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
        queue.as_mut().writer = None;
        queue.as_mut().close();
    }
}

/// The actor runs first, so that an answer shares a write with the event that is waiting. It also runs while
/// the client takes nothing, since others may be waiting for what its command has begun.
async fn pump(
    actor: impl Stream<Item = Result<Bytes, Error>>,
    queue: Attached<impl AsMut<Queue>>,
) -> io::Result<()> {
    let mut actor = pin!(actor);
    let mut has_ended = false;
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
