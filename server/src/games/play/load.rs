//! Rebuilding a play from its log.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::Ordering;

use hunchless_engine::mystery::Mystery;
use hunchless_engine::play::Play;
use hunchless_engine::room::COUNTDOWN_MS;
use hunchless_engine::{Millis, PlayId};
use hunchless_schema::wire::{Message, Refusal};

use super::deduction::Deduction;
use super::retained::{PlayRetained, Seating};
use super::state::PlayActor;
use super::stored::StoredPlay;
use super::view::GameView;
use crate::admission::Resource;
use crate::games::actor::{ActorSummary, Audience, Journal, Load, Registry};
use crate::games::context::GameContext;
use crate::runtime::{Refused, clock};
use crate::store::{Deal, Parent, PlaySetup, StoredBoard};

impl Load for PlayActor {
    type Id = PlayId;
    type Record = StoredPlay;
    type Retained = PlayRetained;
    type Children = ();

    const RESOURCE: Resource = Resource::Play;

    async fn read(context: &GameContext, id: PlayId) -> Result<StoredPlay, Refused> {
        StoredPlay::read(context, id).await
    }

    async fn load(
        registry: &'static Registry<Self>,
        id: PlayId,
        record: StoredPlay,
        audience: Arc<Audience>,
        retained: Arc<PlayRetained>,
    ) -> Result<Self, Refused> {
        let StoredPlay { parent, setup, deal, guard, entries } = record;
        let PlaySetup { game, origin, options, started, .. } = setup;
        let created = started.minus(if options.race { COUNTDOWN_MS } else { 0 });
        let view: Box<dyn GameView> = match deal {
            Deal::Board(StoredBoard { board, theme, label_seed, text }) => Box::new(Deduction {
                play: Play::with_options(options, board, started),
                theme,
                label_seed,
                text,
            }),
            Deal::Riddle(riddle) => Box::new(Mystery::with_options(options, riddle, started)),
        };
        if let Parent::Player(_) = parent {
            *retained.seating.lock() = Seating::Solo;
        }

        let context = registry.context;
        let mut play = Self {
            context,
            id,
            parent,
            game,
            origin,
            predates_process: !(context.started..=clock::now()).contains(&created),
            retained,
            view,
            journal: Journal::new(id.to_string(), guard, created, &entries),
            last_event_at: Millis::default(),
            advanced_at: started,
            recent: VecDeque::new(),
            audience,
            joined_commit: 0,
        };
        play.fold(&entries);
        play.tell_followers();
        if play.retained.is_committing.swap(false, Ordering::Relaxed) {
            play.report_progress();
        }
        Ok(play)
    }

    fn gone_message(id: PlayId) -> Message {
        Message::Refused { id: None, refusal: Refusal { play: Some(id), ..Refused::not_found("play").0 } }
    }

    fn unloaded_summary(id: PlayId) -> ActorSummary {
        ActorSummary { play: Some(id), ..ActorSummary::default() }
    }
}
