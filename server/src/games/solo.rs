//! Starting a play for one player.

use hunchless_engine::PlayId;
use hunchless_engine::play::PlayOptions;
use hunchless_engine::room::Game;
use hunchless_schema::wire::{CommandId, Origin, Start, StartMode, Switch};
use jiff::civil::Date;

use super::boards::{Edition, Generated};
use super::caller::Caller;
use super::context::GameContext;
use super::service::Games;
use crate::admission::{Admission, RateLimit, Resource};
use crate::runtime::{Refused, clock};
use crate::store::{NewDeal, NewPlay, Parent, PlaySetup, RankedUntil, StoreError};

fn unranked(generated: Generated) -> NewPlay {
    let setup = generated.setup(Origin::Free, PlayOptions::default(), clock::now());
    NewPlay {
        id: PlayId::draw(&mut rand::rng()),
        setup,
        deal: Some(NewDeal { deal: generated.deal, draw: generated.draw }),
        ranking: None,
    }
}

impl Games {
    /// Stores a new play, or finds the one that this start stands for. Any node can do so.
    pub async fn start_solo(
        &self,
        caller: &Caller,
        id: &CommandId,
        start: &Start,
    ) -> Result<PlayId, Refused> {
        let store = self.context.store;
        loop {
            if let Some(earlier) = store.started_by(caller.account, id).await? {
                return Ok(earlier);
            }
            match store.start_solo(caller.account, id, self.new_play(caller, start).await?).await {
                // Another start of this player's has just drawn a country, which this one must not repeat.
                Err(StoreError::Conflict) if start.mode == Some(StartMode::Mystery) => {}
                started => return Ok(started?),
            }
        }
    }

    async fn new_play(&self, caller: &Caller, start: &Start) -> Result<NewPlay, Refused> {
        let boards = &self.context.boards;
        let today = self.context.settings.today();
        let mode = start.mode.ok_or_else(|| Refused::bad_request("start takes a mode or a room"))?;
        let edition = match (mode, start.day.as_deref().map(clock::parse_day).transpose()?) {
            (StartMode::Coop | StartMode::Race | StartMode::Split, _) => {
                return Err(Refused::bad_request("that mode needs a room"));
            }
            (StartMode::Free, None) => {
                self.admit_undated(caller, Switch::FreePlay).await?;
                return boards.generate(caller.charged_to(), start, None).await.map(unranked);
            }
            (StartMode::Mystery, None) => {
                self.admit_undated(caller, Switch::Mystery).await?;
                return boards.riddle(Parent::Player(caller.account)).await.map(unranked);
            }
            (StartMode::Daily, None) => Edition::daily(today),
            (StartMode::Weekly, day) => Edition::weekly(day.unwrap_or(today)),
            (StartMode::Archive, Some(day)) => Edition::daily(day),
            (StartMode::Archive, None) => return Err(Refused::bad_request("the archive needs a day")),
            (_, Some(_)) => {
                return Err(Refused::bad_request("only the weekly edition and the archive take a day"));
            }
        };
        self.new_dated_play(caller, mode, edition, today).await
    }

    async fn new_dated_play(
        &self,
        caller: &Caller,
        mode: StartMode,
        edition: Edition,
        today: Date,
    ) -> Result<NewPlay, Refused> {
        let GameContext { settings, store, admission, boards, .. } = self.context;
        let mut switches =
            edition.switches(today).chain((mode == StartMode::Archive).then_some(Switch::Archive));
        if let Err(mut refused) = switches.try_for_each(|switch| admission.switches.check(switch)) {
            refused.0.play = store.first_play(caller.account, edition.id()).await?;
            return Err(refused);
        }
        edition.check_open(boards.first_day, today)?;
        if let Err(refused) = self.admit_play(caller) {
            // Starting an edition again only returns to it.
            store.first_play(caller.account, edition.id()).await?.ok_or(refused)?;
        }
        boards.publish(edition).await?;
        let setup = PlaySetup {
            game: Game::Deduction,
            board: edition.id(),
            level: Some(edition.level()),
            origin: edition.origin(today),
            options: PlayOptions::default(),
            started: clock::now(),
        };
        let ranking = edition.is_current(today).then(|| RankedUntil {
            ranking: edition.ranking(),
            until: edition.counts_until(&settings.timezone),
        });
        Ok(NewPlay { id: PlayId::draw(&mut rand::rng()), setup, deal: None, ranking })
    }

    /// Refuses a new play during an overload, or past the caller's quota or rate limit.
    fn admit_play(&self, caller: &Caller) -> Result<(), Refused> {
        let Admission { overload, quotas, rate_limits, .. } = self.context.admission;
        overload.admit()?;
        // It is counted once it is followed, which comes next. This keeps one that would be refused then from being stored.
        drop(quotas.take(Resource::Play, Some(caller.charged_to()))?);
        rate_limits.spend(RateLimit::NewPlay, caller.charged_to())
    }

    /// As `admit_play`, for free play and Mystery, of which only so many are stored unfinished.
    async fn admit_undated(&self, caller: &Caller, switch: Switch) -> Result<(), Refused> {
        let GameContext { store, admission, .. } = self.context;
        admission.switches.check(switch)?;
        self.admit_play(caller)?;
        admission
            .quotas
            .check_stored(caller.address, "unfinished plays", store.unfinished_plays(caller.account))
            .await
    }
}
