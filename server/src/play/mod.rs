//! The play actor's state: it judges each move with the engine, commits it, and only then tells.

mod access;
mod replay;
pub mod solo;
mod view;

use std::collections::VecDeque;
use std::sync::Arc;

pub use access::{Admit, Instruct, Roster, make_move, resume};
use hunchless_engine::play::{Event, Play, Refusal};
use hunchless_engine::{Millis, PlayId, Seq};
use hunchless_schema::wire::Origin;
pub use replay::replay;
use view::Frames;

use crate::app::App;
use crate::live::{Audience, Journal, Live, Logged};
use crate::refused::Refused;
use crate::room;
use crate::store::{Alongside, Author, Entry, Owner};

/// Events kept for resuming. A client that is further behind gets a snapshot.
const RECENT: usize = 128;

pub struct LivePlay {
    app: &'static App,
    id: PlayId,
    owner: Owner,
    origin: Origin,
    theme: String,
    label_seed: u32,
    /// For a room's play, this is missing until the room has spoken.
    roster: Option<Roster>,
    play: Play,
    journal: Journal<Event>,
    recent: VecDeque<(Seq, Event)>,
    audience: Arc<Audience>,
}

impl Logged for Event {
    type Answer = Option<Refusal>;

    fn answer(&self) -> Option<Refusal> {
        self.refusal()
    }
}

impl Live for LivePlay {
    type Id = PlayId;

    async fn load(app: &'static App, id: PlayId, audience: Arc<Audience>) -> Result<Self, Refused> {
        let stored = app.store.play(id).await?.ok_or_else(|| Refused::not_found("play"))?;
        let dealt = app.boards.stored(&app.store, &stored.board).await?;
        let (journal, entries) = Journal::open(&app.store, id.to_string()).await?;
        let mut live = Self {
            app,
            id,
            owner: stored.owner,
            origin: stored.origin,
            theme: dealt.theme,
            label_seed: dealt.label_seed,
            roster: if let Owner::Player(account) = stored.owner {
                Some(Roster::alone(account))
            } else {
                None
            },
            play: Play::under(stored.terms, dealt.board, stored.started),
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

    fn is_sound(&self) -> bool {
        self.journal.is_sound()
    }
}

impl LivePlay {
    async fn commit(
        &mut self,
        events: Vec<Event>,
        author: Option<Author>,
        now: Millis,
    ) -> Result<(), Refused> {
        let rows = match events.last() {
            None => return Ok(()),
            Some(&Event::Finished(outcome)) if outcome.solved => {
                vec![Alongside::result(self.id, outcome, now)]
            }
            Some(_) => Vec::new(),
        };
        let entries = self.journal.commit(&self.app.store, events, (author, now), rows).await?;
        self.publish(entries);
        if self.play.terms().race || self.play.outcome().is_some() {
            self.report();
        }
        Ok(())
    }

    fn report(&self) {
        if let Owner::Room(code) = self.owner {
            room::report(self.app, code, self.id, (self.journal.seq(), self.play.progress()));
        }
    }

    /// Folds in entries that are durable, and brings the followers up to date.
    fn publish(&mut self, entries: Vec<Entry<Event>>) {
        for Entry { seq, event, .. } in entries {
            self.play.apply(&event);
            if self.recent.len() == RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back((seq, event));
        }
        let mut frames = Frames::after(self, Some(self.audience.told()));
        // Nothing follows the end, so the followers are let go and the actor is free to unload.
        self.audience.retain(|follower| frames.send_to(follower) && self.play.outcome().is_none());
        self.audience.set_told(self.journal.seq());
    }
}
