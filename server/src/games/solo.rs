//! Starting a play for one player.

use hunchless_engine::PlayId;
use hunchless_engine::play::PlayOptions;
use hunchless_engine::room::Game;
use hunchless_schema::wire::{CommandId, Origin, Reason, Start, StartMode, Switch};
use jiff::civil::Date;

use super::boards::{Edition, Generated, new_play_id};
use super::caller::Caller;
use super::context::GameContext;
use super::service::Games;
use crate::admission::{Admission, RateLimit, Resource};
use crate::runtime::{Refused, clock};
use crate::store::{
    BoardId, EntryDenial, Link, NewDeal, NewPlay, Parent, PlaySetup, RankedUntil, StoreError,
};

fn unranked(generated: Generated) -> NewPlay {
    let setup = generated.setup(Origin::Free, PlayOptions::default(), clock::now());
    NewPlay {
        id: new_play_id(),
        setup,
        deal: Some(NewDeal { deal: generated.deal, draw: generated.draw }),
        ranking: None,
    }
}

impl From<EntryDenial> for Refused {
    fn from(denial: EntryDenial) -> Self {
        match denial {
            EntryDenial::Closed => Self::forbidden(denial).because(Reason::LinkClosed),
            EntryDenial::Full => Self::forbidden(denial).because(Reason::TableFull),
            EntryDenial::Changed => Self::unavailable(denial),
        }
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
            if let (Some(StartMode::Shared), Some(board)) = (start.mode, &start.board) {
                let link = self.stored_link(board).await?;
                let play = self.new_shared_play(caller, &link).await?;
                return Ok(store.start_by_link(link.id, caller.account, id, play).await??);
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
            (StartMode::Shared, _) => return Err(Refused::bad_request("the mode shared needs a board")),
            _ if start.board.is_some() => {
                return Err(Refused::bad_request("only the mode shared takes a board"));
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

    /// It is never ranked. On a dated board it is the player's play of that edition, since they have only one.
    async fn new_shared_play(&self, caller: &Caller, link: &Link) -> Result<NewPlay, Refused> {
        if let Some(edition) = Edition::of_board(&link.board_id) {
            let today = self.context.settings.today();
            return self.new_dated_play(caller, StartMode::Shared, edition, today).await;
        }
        self.admit_on_stored_board(caller, &link.board_id, [Switch::SharedBoards].into_iter()).await?;
        let setup = PlaySetup {
            game: Game::Deduction,
            board: link.board_id.clone(),
            level: Some(link.board.board.level),
            origin: Origin::Shared { board: link.id },
            options: PlayOptions::default(),
            started: clock::now(),
        };
        Ok(NewPlay { id: new_play_id(), setup, deal: None, ranking: None })
    }

    async fn new_dated_play(
        &self,
        caller: &Caller,
        mode: StartMode,
        edition: Edition,
        today: Date,
    ) -> Result<NewPlay, Refused> {
        let GameContext { settings, boards, .. } = self.context;
        let by_mode = match mode {
            StartMode::Archive => Some(Switch::Archive),
            StartMode::Shared => Some(Switch::SharedBoards),
            _ => None,
        };
        self.admit_on_stored_board(caller, &edition.id(), edition.switches(today).chain(by_mode)).await?;
        edition.check_open(boards.first_day, today)?;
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
            ranking: (mode != StartMode::Shared).then(|| edition.ranking()),
            until: edition.counts_until(&settings.timezone),
        });
        Ok(NewPlay { id: new_play_id(), setup, deal: None, ranking })
    }

    /// As `admit_play`, for a board on which a second start only returns to the first. A switch's refusal names that play.
    async fn admit_on_stored_board(
        &self,
        caller: &Caller,
        board: &BoardId,
        mut switches: impl Iterator<Item = Switch>,
    ) -> Result<(), Refused> {
        let GameContext { store, admission, .. } = self.context;
        if let Err(mut refused) = switches.try_for_each(|switch| admission.switches.check(switch)) {
            refused.0.play = store.first_play(caller.account, board.clone()).await?;
            return Err(refused);
        }
        if let Err(refused) = self.admit_play(caller).await {
            store.first_play(caller.account, board.clone()).await?.ok_or(refused)?;
        }
        Ok(())
    }

    /// Refuses a new play during an overload, or past the caller's quota or rate limit.
    async fn admit_play(&self, caller: &Caller) -> Result<(), Refused> {
        let Admission { overload, quotas, rate_limits, .. } = self.context.admission;
        overload.wait_to_start().await?;
        // It is counted once it is followed, which comes next. This keeps one that would be refused then from being stored.
        drop(quotas.take(Resource::Play, Some(caller.charged_to()))?);
        rate_limits.spend(RateLimit::NewPlay, caller.charged_to())
    }

    /// As `admit_play`, for free play and Mystery, of which only so many are stored unfinished.
    async fn admit_undated(&self, caller: &Caller, switch: Switch) -> Result<(), Refused> {
        let GameContext { store, admission, .. } = self.context;
        admission.switches.check(switch)?;
        self.admit_play(caller).await?;
        admission
            .quotas
            .check_stored(caller.address, "unfinished plays", store.unfinished_plays(caller.account))
            .await
    }
}
