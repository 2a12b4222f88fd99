//! A play that is over, read back from its log.

use hunchless_engine::PlayId;
use hunchless_engine::play::Event;
use hunchless_schema::wire::{Deed, Moment, Replay};

use crate::app::App;
use crate::refused::Refused;
use crate::room::MayReplay;
use crate::store::{AccountId, Entry, Owner};

const MAX_MISTAKES_SHOWN: usize = 1000;

pub async fn replay(app: &'static App, account: AccountId, id: PlayId) -> Result<Replay, Refused> {
    let stored = app.store.play(id).await?.ok_or_else(|| Refused::not_found("play"))?;
    match stored.owner {
        Owner::Room(code) => app.rooms.ask(app, code, MayReplay(account, id)).await?,
        Owner::Player(owner) if owner == account => {}
        Owner::Player(_) => return Err(Refused::forbidden("that play is someone else's")),
    }
    let entries: Vec<Entry<Event>> = app.store.log(&id.to_string()).await?;
    let Some(&Entry { event: Event::Finished(outcome), .. }) = entries.last() else {
        return Err(Refused::forbidden("that play is not over"));
    };
    let mut mistakes = 0..MAX_MISTAKES_SHOWN;
    let moment = |entry: &Entry<Event>| {
        let (seat, deed) = match entry.event {
            Event::Revealed { seat, cell, .. } => (seat, Deed::Revealed { cell }),
            Event::Mistake { seat, cell, .. } => mistakes.next().map(|_| (seat, Deed::Mistake { cell }))?,
            Event::Hinted { seat, .. } => (seat, Deed::Hint),
            Event::HandPassed { .. } | Event::Finished(_) => return None,
        };
        Some(Moment { at_ms: entry.at.since(stored.started), seat, deed })
    };
    let dealt = app.boards.stored(&app.store, &stored.board).await?;
    let (board, grid) = (&dealt.board, dealt.board.layout.grid);
    Ok(Replay {
        width: grid.width(),
        height: grid.height(),
        tags: board.layout.tags.clone(),
        theme: dealt.theme,
        label_seed: dealt.label_seed,
        opening: board.opening.clone(),
        squares: grid.all().into_iter().map(|cell| board.reveal(cell)).collect(),
        initial: board.initial,
        moments: entries.iter().filter_map(moment).collect(),
        outcome,
    })
}
