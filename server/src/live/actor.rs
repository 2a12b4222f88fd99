//! The actix actor around a play or a room. It takes one message at a time, commit included, so
//! nobody ever sees a state that is not durable.

use std::fmt::Display;
use std::hash::Hash;
use std::marker::PhantomData;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use actix::{Actor, ActorContext, ActorFutureExt, AtomicResponse, Context, Handler, WrapFuture};
use futures_util::FutureExt;
use hunchless_schema::wire::Message;
use tracing::{Instrument, Span};

use super::vitals::Vitals;
use super::{Audience, Priority, Summary};
use crate::app::App;
use crate::capacity::Holding;
use crate::cluster::Grip;
use crate::metrics::{Counted, METERS};
use crate::refused::Refused;

/// The authoritative state of a play or a room, while it is loaded.
pub trait Live: Sized + Unpin + 'static {
    type Id: Copy + Display + Eq + Hash + Send + Sync;
    /// What is stored of it.
    type Record;

    /// `room` or `play`, in metrics.
    const KIND: &str;
    const HOLDING: Holding;

    /// Refuses with `not_found` if there is no such thing, or no longer.
    async fn read(app: &'static App, id: Self::Id) -> Result<Self::Record, Refused>;

    /// Rebuilds the state from its record, and tells `audience` whatever it has not been told.
    async fn load(
        app: &'static App,
        id: Self::Id,
        record: Self::Record,
        audience: Arc<Audience>,
    ) -> Result<Self, Refused>;

    /// The last message to its followers, once it is found to be gone.
    fn farewell(id: Self::Id) -> Message;

    /// False once this may differ from the log. The actor then stops, and the registry loads another.
    fn is_sound(&self) -> bool;

    fn grip(&mut self) -> &mut Grip;

    /// What can be said of it without loading it.
    fn outline(id: Self::Id) -> Summary;

    fn summary(&self) -> Summary;
}

/// A message that a live play or room answers.
pub trait Answers<M>: Live {
    type Reply: Send + 'static;

    /// Whether it counts towards the tap rate.
    const IS_MOVE: bool = false;

    fn priority(_: &M) -> Priority {
        Priority::High
    }

    async fn answer(&mut self, message: M) -> Result<Self::Reply, Refused>;
}

pub(super) fn span(Summary { room, play, .. }: Summary) -> Span {
    tracing::error_span!(parent: None, "actor", room = room.map(tracing::field::display), play = play.map(tracing::field::display))
}

/// Runs an actor's work. A panic ends that work alone, and is counted against the actor.
pub(super) async fn guarded<L: Live, T>(vitals: &Vitals, work: impl Future<Output = T>) -> Option<T> {
    let outcome = AssertUnwindSafe(work).catch_unwind().await.ok();
    if outcome.is_none() {
        vitals.note_panic();
        METERS.panics.with_label_values(&[L::KIND]).inc();
        if vitals.is_set_aside() {
            tracing::error!("the {} has panicked again and again, and is set aside", L::KIND);
        } else {
            tracing::error!("the {} panicked, and will be loaded from its log", L::KIND);
        }
    }
    outcome
}

pub(super) struct LiveActor<L: Live> {
    app: &'static App,
    /// Lent to the message in hand, and not returned if that leaves it unsound.
    state: Option<L>,
    vitals: Arc<Vitals>,
    span: Span,
    _counted: Counted,
}

impl<L: Live> LiveActor<L> {
    pub fn new(app: &'static App, state: L, vitals: Arc<Vitals>, counted: Counted) -> Self {
        METERS.loads.with_label_values(&[L::KIND]).inc();
        vitals.note_load();
        vitals.describe(state.summary());
        let span = span(state.summary());
        tracing::debug!(parent: &span, "loaded");
        Self { app, span, state: Some(state), vitals, _counted: counted }
    }
}

impl<L: Live> Drop for LiveActor<L> {
    fn drop(&mut self) {
        METERS.unloads.with_label_values(&[L::KIND]).inc();
        tracing::debug!(parent: &self.span, "unloaded");
    }
}

impl<L: Live> Actor for LiveActor<L> {
    type Context = Context<Self>;
}

pub(super) struct Ask<M, R> {
    message: M,
    sent: Instant,
    reply: PhantomData<R>,
}

impl<M, R> Ask<M, R> {
    pub fn new(message: M) -> Self {
        Self { message, sent: Instant::now(), reply: PhantomData }
    }
}

impl<M, R: 'static> actix::Message for Ask<M, R> {
    type Result = Result<R, Refused>;
}

impl<M: 'static, R: 'static, L: Answers<M, Reply = R>> Handler<Ask<M, R>> for LiveActor<L> {
    type Result = AtomicResponse<Self, Result<R, Refused>>;

    fn handle(&mut self, Ask { message, sent, .. }: Ask<M, R>, _: &mut Context<Self>) -> Self::Result {
        METERS.mailbox.observe(sent.elapsed().as_secs_f64());
        let (app, lent, vitals) = (self.app, self.state.take(), Arc::clone(&self.vitals));
        let answering = async move {
            let mut state = lent?;
            state.grip().note_asked(sent);
            let reply = guarded::<L, _>(&vitals, state.answer(message)).await?;
            vitals.describe(state.summary());
            // A node that has been replaced may refuse what the room's true state allows.
            let reply = match reply {
                Err(refused) if refused.is_final() => state.grip().confirm(app).await.and(Err(refused)),
                reply => reply,
            };
            Some((state, reply))
        };
        AtomicResponse::new(Box::pin(answering.instrument(self.span.clone()).into_actor(self).map(
            |outcome, actor, context| {
                let (state, reply) = outcome.unzip();
                actor.state = state;
                actor.state.take_if(|state| !state.is_sound() || state.grip().is_lost());
                if actor.state.is_none() {
                    context.stop();
                }
                reply.unwrap_or_else(|| Err(Refused::reloading()))
            },
        )))
    }
}
