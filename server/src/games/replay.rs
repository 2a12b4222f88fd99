//! A play that is over, read back from its log.

use hunchless_engine::play::Event;
use hunchless_engine::{Millis, PlayId};
use hunchless_schema::wire::{Deed, Moment, Replay};

use super::room;
use crate::app::App;
use crate::runtime::Refused;
use crate::store::{AccountId, Deal, Entry, Parent};

const MAX_MISTAKES_SHOWN: usize = 1000;

/// What players did, with nothing that the play still hides.
pub fn moments(entries: &[Entry<Event>], started: Millis) -> impl Iterator<Item = Moment> {
    let mut mistakes = 0..MAX_MISTAKES_SHOWN;
    entries.iter().filter_map(move |entry| {
        let (seat, deed) = match entry.event {
            Event::Revealed { seat, cell, .. } => (seat, Deed::Revealed { cell }),
            Event::Mistake { seat, cell, .. } => mistakes.next().map(|_| (seat, Deed::Mistake { cell }))?,
            Event::Hinted { seat, .. } => (seat, Deed::Hint),
            Event::Guessed { seat, country } => (seat, Deed::Guessed { country }),
            Event::HandPassed { .. } | Event::Finished(_) => return None,
        };
        Some(Moment { at_ms: entry.at.since(started), seat, deed })
    })
}

pub async fn replay(app: &'static App, account: AccountId, id: PlayId) -> Result<Replay, Refused> {
    let _turn = app.replays.take(account).await?;
    let (parent, setup) = app.store.play(id).await?.ok_or_else(|| Refused::not_found("play"))?;
    match parent {
        Parent::Room(code) => room::check_replay(app, code, account, id).await?,
        Parent::Player(parent) if parent == account => {}
        Parent::Player(_) => return Err(Refused::forbidden("that play is someone else's")),
    }
    let entries = app.store.abridged_logs(&[id], None).await?.remove(&id).unwrap_or_default();
    let Some(&Entry { event: Event::Finished(outcome), .. }) = entries.last() else {
        return Err(Refused::forbidden("that play is not over"));
    };
    let Deal::Board(stored) = app.boards.stored(&app.store, &setup).await? else {
        return Err(Refused::bad_request("a Mystery has no replay; its snapshot holds every guess"));
    };
    let (board, grid) = (&stored.board, stored.board.layout.grid);
    Ok(Replay {
        width: grid.width(),
        height: grid.height(),
        tags: board.layout.tags.clone(),
        theme: stored.theme,
        label_seed: stored.label_seed,
        opening: board.opening.clone(),
        squares: grid.all().into_iter().map(|cell| board.reveal(cell)).collect(),
        initial: board.initial,
        moments: moments(&entries, setup.started).collect(),
        outcome,
    })
}
