//! The play actor's state: it judges each move with the engine, commits it, and only then tells.

use std::collections::VecDeque;
use std::sync::Arc;

use hunchless_engine::mystery::Mystery;
use hunchless_engine::play::{Event, Play, Refusal, Rules};
use hunchless_engine::room::{COUNTDOWN_MS, Game};
use hunchless_engine::{Millis, PlayId, Seq};
use hunchless_schema::wire::{self, Message, Origin};

use super::deduction::Deduction;
use super::roster::Roster;
use super::stored::StoredPlay;
use super::view::{Frames, GameView};
use crate::admission::Resource;
use crate::app::App;
use crate::games::actor::{ActorState, ActorSummary, Audience, Journal, LogEvent};
use crate::games::room;
use crate::ownership::OwnershipGuard;
use crate::runtime::{Refused, clock};
use crate::store::{Deal, Entry, ExtraWrite, IdempotencyKey, Parent, PlaySetup, StoredBoard};

/// Events kept for resuming. A client that is further behind gets a snapshot.
const RECENT: usize = 128;

pub struct PlayActor {
    pub(super) app: &'static App,
    pub(super) id: PlayId,
    pub(super) parent: Parent,
    pub(super) game: Game,
    pub(super) origin: Origin,
    /// Whether the play is older than this process. The database may have been restored since, and then
    /// a client's `seq` can stand for other events than the log's, so it is given a snapshot.
    pub(super) is_inherited: bool,
    /// Only a room's play has one, and only once the room has spoken.
    pub(super) roster: Option<Roster>,
    pub(super) view: Box<dyn GameView>,
    pub(super) journal: Journal<Event>,
    pub(super) recent: VecDeque<(Seq, Event)>,
    pub(super) audience: Arc<Audience>,
}

impl LogEvent for Event {
    type Answer = Option<Refusal>;

    fn answer(&self) -> Option<Refusal> {
        self.refusal()
    }
}

impl ActorState for PlayActor {
    type Id = PlayId;
    type Record = StoredPlay;

    const KIND: &str = "play";
    const RESOURCE: Resource = Resource::Play;

    async fn read(app: &'static App, id: PlayId) -> Result<StoredPlay, Refused> {
        StoredPlay::read(app, id).await
    }

    async fn load(
        app: &'static App,
        id: PlayId,
        record: StoredPlay,
        audience: Arc<Audience>,
    ) -> Result<Self, Refused> {
        let StoredPlay { parent, setup, deal, guard, entries } = record;
        let PlaySetup { game, origin, terms, started, .. } = setup;
        let created = started.minus(if terms.race { COUNTDOWN_MS } else { 0 });
        let view: Box<dyn GameView> = match deal {
            Deal::Board(StoredBoard { board, theme, label_seed }) => {
                Box::new(Deduction { play: Play::under(terms, board, started), theme, label_seed })
            }
            Deal::Riddle(riddle) => Box::new(Mystery::under(terms, riddle, started)),
        };
        let journal = Journal::new(id.to_string(), guard, created, &entries);
        let mut live = Self {
            app,
            id,
            parent,
            game,
            origin,
            is_inherited: !(app.started..=clock::now()).contains(&created),
            roster: None,
            view,
            journal,
            recent: VecDeque::new(),
            audience,
        };
        // Followers mean that an actor failed, and perhaps before it could report.
        let replaces_another = !live.audience.is_empty();
        live.publish(entries);
        if replaces_another {
            live.report();
        }
        Ok(live)
    }

    fn gone_message(id: PlayId) -> Message {
        Message::Refused {
            id: None,
            refusal: wire::Refusal { play: Some(id), ..Refused::not_found("play").0 },
        }
    }

    fn is_consistent(&self) -> bool {
        self.journal.is_consistent()
    }

    fn guard(&mut self) -> &mut OwnershipGuard {
        &mut self.journal.guard
    }

    fn unloaded_summary(id: PlayId) -> ActorSummary {
        ActorSummary { play: Some(id), ..ActorSummary::default() }
    }

    fn summary(&self) -> ActorSummary {
        let room = if let Parent::Room(code) = self.parent { Some(code) } else { None };
        ActorSummary {
            room,
            game: self.game,
            has_ended: self.rules().outcome().is_some(),
            ..Self::unloaded_summary(self.id)
        }
    }
}

impl PlayActor {
    pub(super) fn rules(&self) -> &dyn Rules {
        self.view.rules()
    }

    pub(super) async fn commit(
        &mut self,
        events: Vec<Event>,
        idempotency_key: Option<IdempotencyKey>,
        now: Millis,
    ) -> Result<(), Refused> {
        let rows = match events.last() {
            None => return Ok(()),
            Some(&Event::Finished(outcome)) => {
                // A date, which the server's clock decides, and not a duration.
                vec![ExtraWrite::result(self.id, outcome, clock::now())]
            }
            Some(_) => Vec::new(),
        };
        let entries = self.journal.commit(&self.app.store, events, (idempotency_key, now), rows).await?;
        self.publish(entries);
        if self.rules().terms().race || self.rules().outcome().is_some() {
            self.report();
        }
        Ok(())
    }

    pub(super) fn report(&self) {
        if let Parent::Room(code) = self.parent {
            room::report(self.app, code, self.id, self.status());
        }
    }

    /// Folds in entries that are durable, and brings the followers up to date.
    pub(super) fn publish(&mut self, entries: Vec<Entry<Event>>) {
        for Entry { seq, event, .. } in entries {
            self.view.apply(&event);
            if self.recent.len() == RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back((seq, event));
        }
        let mut frames = Frames::after(self, Some(self.audience.told()));
        // Nothing follows the end, so the followers are let go and the actor is free to unload.
        self.audience.retain(|follower| frames.send_to(follower) && self.rules().outcome().is_none());
        self.audience.set_told(self.journal.seq());
    }
}

/// Any text that is no play's id names nothing.
pub fn parse_id(text: &str) -> Result<PlayId, Refused> {
    text.parse().map_err(|_| Refused::not_found("play"))
}
