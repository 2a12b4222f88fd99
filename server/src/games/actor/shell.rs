//! The actix actor around a play or a room. It takes one message at a time, commit included, so
//! nobody ever sees a state that is not durable.

use std::marker::PhantomData;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Instant;

use actix::{Actor, ActorContext, ActorFutureExt, AtomicResponse, Context, Handler, WrapFuture};
use futures_util::FutureExt;
use tracing::{Instrument, Span};

use super::gate::Priority;
use super::stats::{ActorStats, ActorSummary};
use crate::ownership::OwnershipGuard;
use crate::runtime::{GaugeGuard, METRICS, Refused};

/// The authoritative state of a play or a room, while it is loaded.
pub trait ActorState: Sized + Unpin + 'static {
    /// `room` or `play`, in metrics.
    const KIND: &str;

    /// False once this may differ from the log. The actor then stops, and the registry loads another.
    fn is_consistent(&self) -> bool;

    fn guard(&mut self) -> &mut OwnershipGuard;

    fn summary(&self) -> ActorSummary;
}

/// A message that a play or a room handles.
pub trait Handles<M>: ActorState {
    type Reply: Send + 'static;

    /// Whether it counts towards the tap rate.
    const IS_MOVE: bool = false;

    fn priority(_: &M) -> Priority {
        Priority::High
    }

    async fn handle(&mut self, message: M) -> Result<Self::Reply, Refused>;
}

pub(super) fn span(ActorSummary { room, play, .. }: ActorSummary) -> Span {
    tracing::error_span!(parent: None, "actor", room = room.map(tracing::field::display), play = play.map(tracing::field::display))
}

/// Runs an actor's work. A panic ends that work alone, and is counted against the actor.
///
/// An `async fn` would store `work` twice, and this is part of every tap's future.
pub(super) fn catch_panic<S: ActorState, T>(
    stats: &ActorStats,
    work: impl Future<Output = T>,
) -> impl Future<Output = Option<T>> {
    AssertUnwindSafe(work)
        .catch_unwind()
        .map(|outcome| outcome.map_err(|_| report_panic(S::KIND, stats)).ok())
}

fn report_panic(kind: &str, stats: &ActorStats) {
    stats.note_panic();
    METRICS.panics.with_label_values(&[kind]).inc();
    if stats.is_quarantined() {
        tracing::error!("the {kind} has panicked again and again, and is quarantined (set aside)");
    } else {
        tracing::error!("the {kind} panicked, and will be loaded from its log");
    }
}

pub(super) struct ActorShell<S: ActorState> {
    /// Taken out while a message is handled, and not put back if that leaves it inconsistent.
    state: Option<Box<S>>,
    stats: Arc<ActorStats>,
    span: Span,
    _counted: GaugeGuard,
}

impl<S: ActorState> ActorShell<S> {
    pub fn new(state: S, stats: Arc<ActorStats>, counted: GaugeGuard) -> Self {
        METRICS.loads.with_label_values(&[S::KIND]).inc();
        stats.note_load();
        stats.set_summary(state.summary());
        let span = span(state.summary());
        tracing::debug!(parent: &span, "loaded");
        Self { span, state: Some(state.into()), stats, _counted: counted }
    }
}

impl<S: ActorState> Drop for ActorShell<S> {
    fn drop(&mut self) {
        METRICS.unloads.with_label_values(&[S::KIND]).inc();
        tracing::debug!(parent: &self.span, "unloaded");
    }
}

impl<S: ActorState> Actor for ActorShell<S> {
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

impl<M: 'static, R: 'static, S: Handles<M, Reply = R>> Handler<Ask<M, R>> for ActorShell<S> {
    type Result = AtomicResponse<Self, Result<R, Refused>>;

    fn handle(&mut self, Ask { message, sent, .. }: Ask<M, R>, _: &mut Context<Self>) -> Self::Result {
        METRICS.mailbox.observe(sent.elapsed().as_secs_f64());
        let state = self.state.take();
        let had_state = state.is_some();
        let stats = Arc::clone(&self.stats);
        let handling = async move {
            let mut state = state?;
            state.guard().note_message(sent);
            let reply = catch_panic::<S, _>(&stats, state.handle(message)).await?;
            if state.is_consistent() {
                stats.set_summary(state.summary());
            }
            // A final refusal commits nothing, so it must not come from a node that has lost the unit.
            let reply = match reply {
                Err(refused) if refused.is_final() => state.guard().confirm().await.and(Err(refused)),
                reply => reply,
            };
            Some((state, reply))
        };
        AtomicResponse::new(Box::pin(handling.instrument(self.span.clone()).into_actor(self).map(
            move |outcome, actor, context| {
                let (state, reply) = outcome.unzip();
                actor.state = state;
                actor.state.take_if(|state| !state.is_consistent() || state.guard().is_lost());
                if had_state && actor.state.is_none() {
                    actor.stats.note_failure();
                    context.stop();
                }
                reply.unwrap_or_else(|| Err(Refused::reloading()))
            },
        )))
    }
}
