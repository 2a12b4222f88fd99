//! The actix actor around a play or a room. It takes one message at a time, commit included, so
//! nobody ever sees a state that is not durable.

use std::fmt::Display;
use std::hash::Hash;
use std::marker::PhantomData;
use std::sync::Arc;

use actix::{Actor, ActorContext, ActorFutureExt, AtomicResponse, Context, Handler, WrapFuture};

use super::Audience;
use crate::app::App;
use crate::metrics::Counted;
use crate::refused::Refused;

/// The authoritative state of a play or a room, while it is loaded.
pub trait Live: Sized + Unpin + 'static {
    type Id: Copy + Display + Eq + Hash + Send + Sync;

    /// Rebuilds the state from its log, and tells `audience` whatever it has not been told.
    async fn load(app: &'static App, id: Self::Id, audience: Arc<Audience>) -> Result<Self, Refused>;

    /// False once this may differ from the log. The actor then stops, and the registry loads another.
    fn is_sound(&self) -> bool;
}

/// A message that a live play or room answers.
pub trait Answers<M>: Live {
    type Reply: Send + 'static;

    async fn answer(&mut self, message: M) -> Result<Self::Reply, Refused>;
}

pub(super) struct LiveActor<L> {
    /// Lent to the message in hand, and not returned if that leaves it unsound.
    state: Option<L>,
    _counted: Counted,
}

impl<L> LiveActor<L> {
    pub fn new(state: L, counted: Counted) -> Self {
        Self { state: Some(state), _counted: counted }
    }
}

impl<L: Live> Actor for LiveActor<L> {
    type Context = Context<Self>;
}

pub(super) struct Ask<M, R>(pub M, pub PhantomData<R>);

impl<M, R: 'static> actix::Message for Ask<M, R> {
    type Result = Result<R, Refused>;
}

impl<M: 'static, R: 'static, L: Answers<M, Reply = R>> Handler<Ask<M, R>> for LiveActor<L> {
    type Result = AtomicResponse<Self, Result<R, Refused>>;

    fn handle(&mut self, Ask(message, _): Ask<M, R>, _: &mut Context<Self>) -> Self::Result {
        let lent = self.state.take();
        let answering = async move {
            let Some(mut state) = lent else { return (None, Err(Refused::reloading())) };
            let reply = state.answer(message).await;
            (Some(state), reply)
        };
        AtomicResponse::new(Box::pin(answering.into_actor(self).map(|(state, reply), actor, context| {
            actor.state = state.filter(L::is_sound);
            if actor.state.is_none() {
                context.stop();
            }
            reply
        })))
    }
}
