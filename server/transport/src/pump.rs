//! The one task of a socket. It runs the actor, and writes what the actor and the queue have for the client.

use std::cell::{Cell, RefCell};
use std::future::poll_fn;
use std::io;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::task::{Poll, ready};

use actix::fut::wrap_future;
use actix::{Actor, ActorFutureExt, AsyncContext, StreamHandler};
use actix_web::Error;
use actix_web::web::Bytes;
use actix_web_actors::ws::WebsocketContext;
use futures_util::{Stream, StreamExt, stream};
use parking_lot::Mutex;
use tokio::net::TcpStream;
use tokio::net::tcp::OwnedReadHalf;

use crate::queue::Queue;
use crate::reading::{Input, Reader, inputs};
use crate::upgrade::Upgraded;
use crate::writing::Writer;

/// The actor of one websocket. It handles the client's frames as a stream.
pub trait SocketActor: Actor<Context = WebsocketContext<Self>> + StreamHandler<Input> {
    /// Called once, when the socket's queue has been closed and all its messages have been written.
    fn queue_ended(&mut self, context: &mut Self::Context);

    /// Called once, before the actor starts. An actor that may hand its connection on keeps a clone of the result.
    fn successor(&self) -> Successor {
        Successor::default()
    }
}

type TakeOver = Box<dyn FnOnce(Upgraded)>;

/// Who gets the connection once its actor has stopped. If nobody does, it is closed.
#[derive(Clone, Default)]
pub struct Successor(Rc<Cell<Option<TakeOver>>>);

impl Successor {
    /// `take_over` may [`start`] another actor on the same queue, on any thread. No frame is lost either way.
    pub fn set(&self, take_over: impl FnOnce(Upgraded) + 'static) {
        self.0.set(Some(Box::new(take_over)));
    }
}

/// Runs `actor` on a connection. The messages of `queue` are sent without the actor's knowledge, so it must
/// close and clear the queue before it sends a close frame.
pub fn start<A: SocketActor>(
    actor: A,
    queue: Arc<Mutex<impl AsMut<Queue> + 'static>>,
    connection: Upgraded,
    max_frame: usize,
) {
    let attached = Attached { queue: Arc::clone(&queue), is_handed_on: false };
    let Upgraded { stream, read, codec } = connection;
    // If this or the task fails the connection has, and there is nobody left to tell.
    let Ok((half, writer)) = TcpStream::from_std(stream).map(TcpStream::into_split) else { return };
    queue.lock().as_mut().writer = Some(Writer::new(writer));
    let reader = Rc::new(RefCell::new(Reader { half, read, codec: codec.max_size(max_frame) }));
    let written = Arc::clone(&queue);
    let inputs = inputs(Rc::clone(&reader), move || written.lock().as_mut().is_blocked());
    let successor = actor.successor();
    let queue_end = poll_fn(move |_| queue.lock().as_mut().poll_end());
    let actor = WebsocketContext::with_factory(stream::pending(), move |context| {
        context.spawn(wrap_future(queue_end).map(|(), actor: &mut A, context| actor.queue_ended(context)));
        context.add_stream(inputs);
        actor
    });
    actix::spawn(async move {
        let writer = pump(actor.boxed_local(), &attached.queue).await.ok()??;
        attached.hand_on(reader, writer, &successor)
    });
}

/// Others may keep the queue, but the connection ends with its task, unless that has handed it on.
struct Attached<Q: AsMut<Queue>> {
    queue: Arc<Mutex<Q>>,
    is_handed_on: bool,
}

impl<Q: AsMut<Queue>> Attached<Q> {
    fn hand_on(
        mut self,
        reader: Rc<RefCell<Reader<OwnedReadHalf>>>,
        writer: Writer,
        successor: &Successor,
    ) -> Option<()> {
        let take_over = successor.0.take()?;
        let Reader { half, read, codec } = Rc::into_inner(reader)?.into_inner();
        let stream = half.reunite(writer.half).ok()?.into_std().ok()?;
        self.is_handed_on = true;
        take_over(Upgraded { stream, read, codec });
        Some(())
    }
}

impl<Q: AsMut<Queue>> Drop for Attached<Q> {
    fn drop(&mut self) {
        if !self.is_handed_on {
            let mut queue = self.queue.lock();
            queue.as_mut().detach();
            queue.as_mut().close();
        }
    }
}

/// The actor runs first, so that an answer shares a write with the event that is waiting. It also runs while
/// the client takes nothing, since others may be waiting for what its command has begun.
///
/// Returns the writer once the actor has ended, with no frame half written.
async fn pump(
    actor: impl Stream<Item = Result<Bytes, Error>>,
    queue: &Mutex<impl AsMut<Queue>>,
) -> io::Result<Option<Writer>> {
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
        let mut queue = queue.lock();
        ready!(queue.as_mut().poll_write(&frames, context))?;
        if has_ended { Poll::Ready(Ok(queue.as_mut().detach())) } else { Poll::Pending }
    })
    .await
}
