//! A loaded play's state.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use hunchless_engine::play::{Event, Refusal, Rules};
use hunchless_engine::room::Game;
use hunchless_engine::{Millis, PlayId, RoomCode, Seq};
use hunchless_schema::wire::Origin;

use super::retained::PlayRetained;
use super::roster::PlayStatus;
use super::view::GameView;
use crate::games::actor::{ActorState, ActorSummary, Audience, Journal, LogEvent};
use crate::games::context::GameContext;
use crate::ownership::OwnershipGuard;
use crate::runtime::Refused;
use crate::store::{AccountId, Parent};

pub struct PlayActor {
    pub(super) context: &'static GameContext,
    pub(super) id: PlayId,
    pub(super) parent: Parent,
    pub(super) game: Game,
    pub(super) origin: Origin,
    /// Whether the play is older than this process. The database may have been restored since, and then
    /// a client's `seq` can stand for other events than the log's, so it is given a snapshot.
    pub(super) predates_process: bool,
    pub(super) retained: Arc<PlayRetained>,
    pub(super) view: Box<dyn GameView>,
    pub(super) journal: Journal<Event>,
    /// By the play's own time, as `now` gives it.
    pub(super) last_event_at: Millis,
    /// When a square was last revealed or a guess made, or else when the play began. By the same time.
    pub(super) advanced_at: Millis,
    /// The latest events, for clients that resume.
    pub(super) recent: VecDeque<(Seq, Event)>,
    pub(super) audience: Arc<Audience>,
    /// How many moves joined the last commit of a move.
    pub(super) joined_commit: usize,
}

impl LogEvent for Event {
    type Answer = Option<Refusal>;

    fn answer(&self) -> Option<Refusal> {
        self.refusal()
    }
}

impl ActorState for PlayActor {
    const KIND: &str = "play";

    fn is_consistent(&self) -> bool {
        self.journal.is_consistent()
    }

    fn guard(&mut self) -> &mut OwnershipGuard {
        &mut self.journal.guard
    }

    fn summary(&self) -> ActorSummary {
        let room = self.room();
        ActorSummary { room, play: Some(self.id), game: self.game, mode: None, has_ended: self.has_ended() }
    }
}

impl PlayActor {
    pub(super) fn rules(&self) -> &dyn Rules {
        self.view.rules()
    }

    pub(super) const fn room(&self) -> Option<RoomCode> {
        if let Parent::Room(code) = self.parent { Some(code) } else { None }
    }

    /// The time by which the play is judged. It stands still while its round is paused for an outage.
    pub(super) fn now(&self) -> Millis {
        self.journal.clock.now().minus(self.retained.paused_ms.load(Ordering::Relaxed))
    }

    /// Takes the length of the round's pauses, without going back to before the last event.
    pub(super) fn set_paused(&self, paused_ms: u64) {
        self.retained.paused_ms.store(paused_ms, Ordering::Relaxed);
        self.journal.clock.advance_to(self.last_event_at.plus(paused_ms));
    }

    pub(super) fn has_ended(&self) -> bool {
        self.rules().outcome().is_some()
    }

    pub(super) fn status(&self) -> PlayStatus {
        PlayStatus {
            seq: self.journal.seq(),
            progress: self.rules().progress(),
            advanced_at: self.advanced_at.plus(self.retained.paused_ms.load(Ordering::Relaxed)),
            clock: self.journal.clock.anchor(),
        }
    }

    /// Refuses anyone but the player of a solo play. A merge of accounts may have changed who that is.
    pub(super) async fn check_solo_player(&mut self, account: AccountId) -> Result<(), Refused> {
        if self.parent != Parent::Player(account) {
            let stored = self.context.store.play(self.id).await?;
            (self.parent, _) = stored.ok_or_else(|| Refused::not_found("play"))?;
        }
        if self.parent == Parent::Player(account) { Ok(()) } else { Err(not_yours()) }
    }
}

pub(super) fn not_yours() -> Refused {
    Refused::forbidden("that play is someone else's, or you are not playing in it")
}
