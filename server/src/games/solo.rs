//! Starting a play for one player.

use hunchless_engine::PlayId;
use hunchless_engine::play::Terms;
use hunchless_engine::room::Game;
use hunchless_schema::wire::{CommandId, Origin, Start, StartMode, Switch};

use super::boards::{Edition, Generated};
use super::caller::Caller;
use crate::admission::{Permit, RateLimit, Resource, check_stored};
use crate::app::App;
use crate::runtime::{Refused, clock};
use crate::store::{NewPlay, Parent, PlaySetup, StoreError};

/// Starts the play, or finds the one that this start stands for.
pub async fn start(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    start: &Start,
) -> Result<PlayId, Refused> {
    loop {
        if let Some(earlier) = app.store.started_by(caller.account, id).await? {
            return Ok(earlier);
        }
        match app.store.start_solo(caller.account, id, deal(app, caller, start).await?).await {
            // Another start of this player's has just drawn a country, which this one must not repeat.
            Err(StoreError::Conflict) if start.mode == Some(StartMode::Mystery) => {}
            started => return Ok(started?),
        }
    }
}

/// Refuses a play that nobody has started yet, if there is no room for it.
async fn admit(app: &'static App, caller: &Caller, is_dated: bool) -> Result<(), Refused> {
    app.overload.admit()?;
    // It is counted once it is followed, which comes next. This keeps one that would be refused then from being stored.
    drop(Permit::take(app, Resource::Play, Some(caller.charged_to()))?);
    app.limits.spend(RateLimit::NewPlay, caller.charged_to())?;
    if is_dated {
        return Ok(());
    }
    check_stored(app, caller.address, "unfinished plays", app.store.unfinished_plays(caller.account)).await
}

async fn deal(app: &'static App, caller: &Caller, start: &Start) -> Result<NewPlay, Refused> {
    let (today, id) = (app.today(), PlayId::draw(&mut rand::rng()));
    let mode = start.mode.ok_or_else(|| Refused::bad_request("start takes a mode or a room"))?;
    let unranked = |generated: Generated| {
        let setup = generated.setup(Origin::Free, Terms::default(), clock::now());
        NewPlay { id, setup, deal: Some((generated.deal, generated.draw)), ranking: None }
    };
    let edition = match (mode, start.day.as_deref().map(clock::parse_day).transpose()?) {
        (StartMode::Coop | StartMode::Race | StartMode::Split, _) => {
            return Err(Refused::bad_request("that mode needs a room"));
        }
        (StartMode::Free, None) => {
            app.switches.check(Switch::FreePlay)?;
            admit(app, caller, false).await?;
            return app.boards.generated(app, caller.charged_to(), start, None).await.map(unranked);
        }
        (StartMode::Mystery, None) => {
            app.switches.check(Switch::Mystery)?;
            admit(app, caller, false).await?;
            return Generated::riddle(app, Parent::Player(caller.account)).await.map(unranked);
        }
        (StartMode::Daily, None) => Edition::daily(today),
        (StartMode::Weekly, day) => Edition::weekly(day.unwrap_or(today)),
        (StartMode::Archive, Some(day)) => Edition::daily(day),
        (StartMode::Archive, None) => return Err(Refused::bad_request("the archive needs a day")),
        (_, Some(_)) => {
            return Err(Refused::bad_request("only the weekly edition and the archive take a day"));
        }
    };
    let mut switches = edition.switches(today).chain((mode == StartMode::Archive).then_some(Switch::Archive));
    if let Err(mut refused) = switches.try_for_each(|switch| app.switches.check(switch)) {
        refused.0.play = app.store.first_play(caller.account, edition.id()).await?;
        return Err(refused);
    }
    edition.check_open(app.boards.first_day, today)?;
    if let Err(refused) = admit(app, caller, true).await {
        // Starting an edition again only returns to it.
        app.store.first_play(caller.account, edition.id()).await?.ok_or(refused)?;
    }
    app.boards.publish(&app.store, edition).await?;
    let setup = PlaySetup {
        game: Game::Deduction,
        board: edition.id(),
        level: Some(edition.level()),
        origin: edition.origin(today),
        terms: Terms::default(),
        started: clock::now(),
    };
    let ranking =
        edition.is_current(today).then(|| (edition.ranking(), edition.counts_until(&app.settings.timezone)));
    Ok(NewPlay { id, setup, deal: None, ranking })
}
