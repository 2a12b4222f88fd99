//! A play that is over, read back from its log.

use hunchless_engine::play::{Event, Outcome};
use hunchless_engine::review::hinted_squares;
use hunchless_engine::{Millis, PlayId, Seat};
use hunchless_schema::wire::{Deed, Moment, Replay, ReviewedEntrant, Switch};

use super::room::check_replay;
use super::service::Games;
use crate::runtime::{Refused, clock};
use crate::store::{AccountId, Deal, Parent, PlaySetup, StoredBoard, StoredEvent};

const MAX_MISTAKES_SHOWN: usize = 1000;

/// What players did, with nothing that the play still hides.
pub fn moments(entries: &[StoredEvent<Event>], started: Millis) -> impl Iterator<Item = Moment> {
    let mut mistakes = 0..MAX_MISTAKES_SHOWN;
    entries.iter().filter_map(move |entry| {
        let (seat, deed) = match entry.event {
            Event::Revealed { seat, cell, .. } => (seat, Deed::Revealed { cell }),
            Event::Mistake { seat, cell, .. } => mistakes.next().map(|_| (seat, Deed::Mistake { cell }))?,
            Event::Hinted { seat, .. } => (seat, Deed::Hint),
            Event::Guessed { seat, country } => (seat, Deed::Guessed { country }),
            Event::HandPassed { .. } | Event::Shared { .. } | Event::Finished(_) => return None,
        };
        Some(Moment { at_ms: entry.at.since(started), seat, deed })
    })
}

/// By what right someone sees all of a play.
pub(super) enum Viewer {
    Player,
    /// They have this seat in its room.
    Member(Seat),
    /// It is in a link's table that they may see.
    Table(ReviewedEntrant),
}

/// A board's play that is over, as the store has it.
pub(super) struct FinishedPlay {
    pub viewer: Viewer,
    pub setup: PlaySetup,
    pub stored: StoredBoard,
    pub entries: Vec<StoredEvent<Event>>,
    outcome: Outcome,
}

impl FinishedPlay {
    pub fn replay(&self) -> Replay {
        let board = &self.stored.board;
        let grid = board.layout.grid;
        Replay {
            width: grid.width(),
            height: grid.height(),
            tags: board.layout.tags.clone(),
            theme: self.stored.theme.clone(),
            label_seed: self.stored.label_seed,
            labels: self.stored.labels(),
            opening: board.opening.clone(),
            squares: grid.all().into_iter().map(|cell| board.reveal(cell)).collect(),
            initial: board.initial,
            moments: moments(&self.entries, self.setup.started).collect(),
            hinted: hinted_squares(self.entries.iter().map(|entry| &entry.event)),
            outcome: self.outcome,
        }
    }
}

impl Games {
    pub async fn replay(&self, account: AccountId, id: PlayId) -> Result<Replay, Refused> {
        let _turn = self.replay_queue.take(account).await?;
        Ok(self.finished_play(account, id).await?.replay())
    }

    /// Refuses unless the play is over, and `account` may see all of it.
    pub(super) async fn finished_play(
        &self,
        account: AccountId,
        id: PlayId,
    ) -> Result<FinishedPlay, Refused> {
        let (parent, setup) = self.context.store.play(id).await?.ok_or_else(|| Refused::not_found("play"))?;
        let viewer = self.viewer(account, parent, id).await?;
        let entries = self.context.store.abridged_logs(&[id], None).await?.remove(&id).unwrap_or_default();
        let Some(&StoredEvent { event: Event::Finished(outcome), .. }) = entries.last() else {
            return Err(Refused::forbidden("that play is not over"));
        };
        let Deal::Board(stored) = self.context.boards.deal_of(&setup).await? else {
            return Err(Refused::bad_request("a Mystery has no replay; its snapshot holds every guess"));
        };
        if !matches!(viewer, Viewer::Player) {
            self.context.store.note_sightings(id, vec![account], clock::now()).await?;
        }
        Ok(FinishedPlay { viewer, setup, stored, entries, outcome })
    }

    async fn viewer(&self, account: AccountId, parent: Parent, id: PlayId) -> Result<Viewer, Refused> {
        let by_parent = match parent {
            Parent::Room(code) => check_replay(self.context, code, account, id).await.map(Viewer::Member),
            Parent::Player(player) if player == account => Ok(Viewer::Player),
            Parent::Player(_) => Err(Refused::forbidden("that play is someone else's")),
        };
        match by_parent {
            Err(refused)
                if refused.is_final()
                    && self.context.admission.switches.check(Switch::SharedBoards).is_ok() =>
            {
                self.context.store.listing_of(id, account).await?.map(Viewer::Table).ok_or(refused)
            }
            decided => decided,
        }
    }
}
