//! Starting a play for one player.

use hunchless_engine::PlayId;
use hunchless_engine::play::Terms;
use hunchless_schema::wire::{CommandId, Origin, Start, StartMode};
use jiff::civil::Date;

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
    start: &Start,
) -> Result<PlayId, Refused> {
    let play = match app.store.started_by(caller.account, id).await? {
        Some(earlier) => earlier,
        None => app.store.start_solo(caller.account, id, deal(app, caller, start).await?).await?,
    };
    super::resume(app, caller, play, None).await?;
    Ok(play)
}

async fn deal(app: &App, caller: &Caller, start: &Start) -> Result<NewPlay, Refused> {
    let today = app.today();
    let mode = start.mode.ok_or_else(|| Refused::bad_request("start takes a mode or a room"))?;
    let edition = match (mode, start.day.as_deref().map(parse_day).transpose()?) {
        (StartMode::Coop | StartMode::Race | StartMode::Split, _) => {
            return Err(Refused::bad_request("that mode needs a room"));
        }
        (StartMode::Free, None) => {
            let fresh = app.boards.fresh(app, caller.address, start, None).await?;
            return Ok(new_play(fresh.id, Some(fresh.dealt), Origin::Free));
        }
        (StartMode::Daily, None) => Edition::daily(today),
        (StartMode::Weekly, day) => Edition::weekly(day.unwrap_or(today)),
        (StartMode::Archive, Some(day)) => Edition::daily(day),
        (StartMode::Archive, None) => return Err(Refused::bad_request("the archive needs a day")),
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
    NewPlay {
        id: PlayId::draw(&mut rand::rng()),
        board,
        dealt,
        origin,
        terms: Terms::default(),
        started: clock::now(),
    }
}
