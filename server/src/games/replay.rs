//! A play that is over, read back from its log.

use hunchless_engine::play::{Event, Outcome};
use hunchless_engine::review::hinted_squares;
use hunchless_engine::{Millis, PlayId};
use hunchless_schema::wire::{Deed, Moment, Replay};

use super::room::check_replay;
use super::service::Games;
use crate::runtime::Refused;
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

/// A board's play that is over, as the store has it.
pub(super) struct FinishedPlay {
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
        match parent {
            Parent::Room(code) => check_replay(self.context, code, account, id).await?,
            Parent::Player(player) if player == account => {}
            Parent::Player(_) => return Err(Refused::forbidden("that play is someone else's")),
        }
        let entries = self.context.store.abridged_logs(&[id], None).await?.remove(&id).unwrap_or_default();
        let Some(&StoredEvent { event: Event::Finished(outcome), .. }) = entries.last() else {
            return Err(Refused::forbidden("that play is not over"));
        };
        let Deal::Board(stored) = self.context.boards.deal_of(&setup).await? else {
            return Err(Refused::bad_request("a Mystery has no replay; its snapshot holds every guess"));
        };
        Ok(FinishedPlay { setup, stored, entries, outcome })
    }
}
