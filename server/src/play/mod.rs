//! The play actor's state: it judges each tap with the engine, commits it, and only then tells.

pub mod solo;
mod view;

use std::collections::VecDeque;
use std::sync::Arc;

use hunchless_engine::play::{Command, Event, Play, Refusal};
use hunchless_engine::solver::Budget;
use hunchless_engine::{Millis, PlayId, Seat, Seq};
use hunchless_schema::wire::{CommandId, Origin};

use crate::app::App;
use crate::live::{Answers, Audience, Follower, Journal, Live, Logged};
use crate::refused::Refused;
use crate::socket::{Outbox, Topic};
use crate::store::{AccountId, Alongside, Author, Entry, Owner};
use crate::{clock, room};

/// Events kept for resuming. A client that is further behind gets a snapshot.
const RECENT: usize = 128;

pub struct LivePlay {
    app: &'static App,
    id: PlayId,
    owner: Owner,
    origin: Origin,
    theme: String,
    label_seed: u32,
    seats: Vec<(AccountId, Seat)>,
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
        let seats = match stored.owner {
            Owner::Player(account) => vec![(account, Seat::default())],
            Owner::Room(code) => {
                app.store.members(code).await?.iter().map(|who| (who.account, who.seat)).collect()
            }
        };
        let (journal, entries) = Journal::open(&app.store, id.to_string()).await?;
        let (owner, origin, theme, label_seed) = (stored.owner, stored.origin, dealt.theme, dealt.label_seed);
        let play = Play::new(dealt.board, stored.started);
        let mut live = Self {
            app,
            id,
            owner,
            origin,
            theme,
            label_seed,
            seats,
            play,
            journal,
            recent: VecDeque::new(),
            audience,
        };
        live.publish(entries);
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
            Some(&Event::Finished(outcome)) => vec![Alongside::result(self.id, outcome, now)],
            Some(_) => Vec::new(),
        };
        let entries = self.journal.commit(&self.app.store, events, (author, now), rows).await?;
        self.publish(entries);
        if let (Some(_), Owner::Room(code)) = (self.play.outcome(), self.owner) {
            room::nudge(self.app, code);
        }
        Ok(())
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
        let followed = !self.audience.is_empty();
        if followed {
            self.frames_after(Some(self.audience.told())).iter().for_each(|frame| self.audience.tell(frame));
        }
        self.audience.set_told(self.journal.seq());
        if self.play.outcome().is_some() && followed {
            // Nothing follows the end, so the actor is free to unload.
            self.audience.clear();
        }
    }

    fn seat_of(&self, account: AccountId) -> Result<Seat, Refused> {
        let seat = self.seats.iter().find(|(holder, _)| *holder == account).map(|&(_, seat)| seat);
        seat.ok_or_else(|| Refused::forbidden("that play is someone else's"))
    }

    fn follow(&self, followers: Vec<Follower>, after: Option<Seq>) {
        let frames = self.frames_after(after);
        for follower in followers {
            let reached = frames.iter().all(|frame| follower.outbox.send(frame.clone()));
            if reached && self.play.outcome().is_none() {
                self.audience.add(follower, Topic::Play(self.id));
            }
        }
    }
}

/// A tap, or a request for a hint.
pub struct Move {
    pub account: AccountId,
    pub id: CommandId,
    pub command: Command,
    pub budget: Budget,
}

impl Answers<Move> for LivePlay {
    type Reply = ();

    async fn answer(&mut self, Move { account, id, command, budget }: Move) -> Result<(), Refused> {
        let author = Author { seat: self.seat_of(account)?, command: id };
        let refusal = match self.journal.answered(&author) {
            Some(earlier) => earlier,
            None => {
                let now = clock::now();
                let events = self.play.decide(author.seat, command, now, budget)?;
                let refusal = events.first().and_then(Event::refusal);
                self.commit(events, Some(author), now).await?;
                refusal
            }
        };
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
    }
}

/// A player asks to follow the play, from a snapshot or from after a `seq`.
pub struct Resume {
    pub account: AccountId,
    pub outbox: Outbox,
    pub after: Option<Seq>,
}

impl Answers<Resume> for LivePlay {
    type Reply = ();

    async fn answer(&mut self, Resume { account, outbox, after }: Resume) -> Result<(), Refused> {
        self.seat_of(account)?;
        self.follow(vec![Follower { outbox }], after);
        Ok(())
    }
}

/// The play's room says who sits where, and which sockets are to follow from a snapshot.
pub struct Admit {
    pub seats: Vec<(AccountId, Seat)>,
    pub followers: Vec<Follower>,
}

impl Answers<Admit> for LivePlay {
    type Reply = ();

    async fn answer(&mut self, admit: Admit) -> Result<(), Refused> {
        self.seats = admit.seats;
        self.follow(admit.followers, None);
        Ok(())
    }
}

pub struct IsOver;

impl Answers<IsOver> for LivePlay {
    type Reply = bool;

    async fn answer(&mut self, _: IsOver) -> Result<bool, Refused> {
        Ok(self.play.outcome().is_some())
    }
}
