//! The play actor's state: it judges each move with the engine, commits it, and only then tells.

mod access;
mod deduction;
mod mystery;
mod record;
mod replay;
mod roster;
pub mod solo;
mod view;

use std::collections::VecDeque;
use std::sync::Arc;

pub use access::{Admit, make_move, resume};
use deduction::Deduction;
use hunchless_engine::mystery::Mystery;
use hunchless_engine::play::{Event, Play, Refusal, Rules};
use hunchless_engine::room::{COUNTDOWN_MS, Game};
use hunchless_engine::{Millis, PlayId, Seq};
use hunchless_schema::wire::{self, Message, Origin};
pub use record::Record;
pub use replay::{moments, replay};
pub use roster::{Bar, Instruct, Roster, Status};
use view::{Frames, Table};

use crate::app::App;
use crate::capacity::Holding;
use crate::clock;
use crate::cluster::Grip;
use crate::live::{Audience, Journal, Live, Logged, Summary};
use crate::refused::Refused;
use crate::room;
use crate::store::{Alongside, Author, Deal, Dealt, Entry, Outset, Owner};

/// Events kept for resuming. A client that is further behind gets a snapshot.
const RECENT: usize = 128;

pub struct LivePlay {
    app: &'static App,
    id: PlayId,
    owner: Owner,
    game: Game,
    origin: Origin,
    /// Whether the play is older than this process. The database may have been restored since, and then
    /// a client's `seq` can stand for other events than the log's, so it is given a snapshot.
    is_inherited: bool,
    /// Only a room's play has one, and only once the room has spoken.
    roster: Option<Roster>,
    table: Box<dyn Table>,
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
    type Record = Record;

    const KIND: &str = "play";
    const HOLDING: Holding = Holding::Play;

    async fn read(app: &'static App, id: PlayId) -> Result<Record, Refused> {
        Record::read(app, id).await
    }

    async fn load(
        app: &'static App,
        id: PlayId,
        record: Record,
        audience: Arc<Audience>,
    ) -> Result<Self, Refused> {
        let Record { owner, outset, deal, grip, entries } = record;
        let Outset { game, origin, terms, started, .. } = outset;
        let created = started.minus(if terms.race { COUNTDOWN_MS } else { 0 });
        let table: Box<dyn Table> = match deal {
            Deal::Board(Dealt { board, theme, label_seed }) => {
                Box::new(Deduction { play: Play::under(terms, board, started), theme, label_seed })
            }
            Deal::Riddle(riddle) => Box::new(Mystery::under(terms, riddle, started)),
        };
        let journal = Journal::new(id.to_string(), grip, created, &entries);
        let mut live = Self {
            app,
            id,
            owner,
            game,
            origin,
            is_inherited: !(app.started..=clock::now()).contains(&created),
            roster: None,
            table,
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

    fn farewell(id: PlayId) -> Message {
        Message::Refused {
            id: None,
            refusal: wire::Refusal { play: Some(id), ..Refused::not_found("play").0 },
        }
    }

    fn is_sound(&self) -> bool {
        self.journal.is_sound()
    }

    fn grip(&mut self) -> &mut Grip {
        &mut self.journal.grip
    }

    fn outline(id: PlayId) -> Summary {
        Summary { play: Some(id), ..Summary::default() }
    }

    fn summary(&self) -> Summary {
        let room = if let Owner::Room(code) = self.owner { Some(code) } else { None };
        Summary {
            room,
            game: self.game,
            has_ended: self.rules().outcome().is_some(),
            ..Self::outline(self.id)
        }
    }
}

impl LivePlay {
    fn rules(&self) -> &dyn Rules {
        self.table.rules()
    }

    async fn commit(
        &mut self,
        events: Vec<Event>,
        author: Option<Author>,
        now: Millis,
    ) -> Result<(), Refused> {
        let rows = match events.last() {
            None => return Ok(()),
            Some(&Event::Finished(outcome)) => {
                // A date, which the server's clock decides, and not a duration.
                vec![Alongside::result(self.id, outcome, clock::now())]
            }
            Some(_) => Vec::new(),
        };
        let entries = self.journal.commit(&self.app.store, events, (author, now), rows).await?;
        self.publish(entries);
        if self.rules().terms().race || self.rules().outcome().is_some() {
            self.report();
        }
        Ok(())
    }

    fn report(&self) {
        if let Owner::Room(code) = self.owner {
            room::report(self.app, code, self.id, self.status());
        }
    }

    /// Folds in entries that are durable, and brings the followers up to date.
    fn publish(&mut self, entries: Vec<Entry<Event>>) {
        for Entry { seq, event, .. } in entries {
            self.table.apply(&event);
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
