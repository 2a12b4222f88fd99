//! Starting a play for one player.

use hunchless_engine::PlayId;
use hunchless_schema::wire::{CommandId, Origin, SoloMode, Start};

use super::Resume;
use crate::app::App;
use crate::boards::Edition;
use crate::clock;
use crate::limits::Action;
use crate::refused::Refused;
use crate::socket::Caller;
use crate::store::NewPlay;

/// Starts the play, or finds the one that this start stands for, and has the caller follow it.
pub async fn start(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    mode: SoloMode,
    start: &Start,
) -> Result<PlayId, Refused> {
    let play = match app.store.started_by(caller.account, id).await? {
        Some(earlier) => earlier,
        None => app.store.start_solo(caller.account, id, deal(app, caller, mode, start).await?).await?,
    };
    app.plays
        .ask(app, play, Resume { account: caller.account, outbox: caller.outbox.clone(), after: None })
        .await?;
    Ok(play)
}

async fn deal(app: &App, caller: &Caller, mode: SoloMode, start: &Start) -> Result<NewPlay, Refused> {
    let (board, dealt, origin) = match mode {
        SoloMode::Daily => {
            let edition = Edition::daily(clock::day(clock::now(), &app.settings.timezone));
            (app.boards.publish(&app.store, &edition).await?, None, edition.origin())
        }
        SoloMode::Free => {
            app.limits.spend(Action::NewBoard, caller.address)?;
            let (board, dealt) =
                app.boards.fresh(start.size.unwrap_or_default(), start.level.unwrap_or_default()).await?;
            (board, Some(dealt), Origin::Free)
        }
    };
    Ok(NewPlay { id: PlayId::draw(&mut rand::rng()), board, dealt, origin, started: clock::now() })
}
