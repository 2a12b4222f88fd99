//! Starting a play for one player.

use hunchless_engine::PlayId;
use hunchless_schema::wire::{CommandId, Origin, SoloMode, Start};
use jiff::civil::Date;

use super::Resume;
use crate::app::App;
use crate::boards::Edition;
use crate::clock;

use crate::refused::Refused;
use crate::socket::Caller;
use crate::store::{BoardId, Dealt, NewPlay};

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
    let today = app.today();
    let day = start.day.as_deref().map(parse_day).transpose()?;
    let edition = match (mode, day) {
        (SoloMode::Free, None) => {
            let (board, dealt) = app.boards.fresh(app, caller.address, start).await?;
            return Ok(new_play(board, Some(dealt), Origin::Free));
        }
        (SoloMode::Daily, None) => Edition::daily(today),
        (SoloMode::Weekly, day) => Edition::weekly(day.unwrap_or(today)),
        (SoloMode::Archive, Some(day)) => Edition::daily(day),
        (SoloMode::Archive, None) => return Err(Refused::bad_request("the archive needs a day")),
        (_, Some(_)) => {
            return Err(Refused::bad_request("only the weekly edition and the archive take a day"));
        }
    };
    edition.check_open(app.boards.first_day, today)?;
    app.boards.publish(&app.store, edition).await?;
    Ok(new_play(edition.id(), None, edition.origin(today)))
}

fn parse_day(text: &str) -> Result<Date, Refused> {
    Date::strptime("%Y-%m-%d", text.trim())
        .map_err(|_| Refused::bad_request("a day is a real date written as 2027-03-08"))
}

fn new_play(board: BoardId, dealt: Option<Dealt>, origin: Origin) -> NewPlay {
    NewPlay { id: PlayId::draw(&mut rand::rng()), board, dealt, origin, started: clock::now() }
}
