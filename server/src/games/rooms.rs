//! The commands that open a room, enter one, and run it.

use std::net::IpAddr;
use std::num::NonZeroU32;

use hunchless_engine::room::{Game, Mode, Room, Source};
use hunchless_engine::{RoomCode, Seat};
use hunchless_schema::wire::{BoardChoice, CommandId, NewRoom, Order, Reason, Start, StartMode};

use super::actor::Handles;
use super::boards::ChosenBoard;
use super::caller::Caller;
use super::context::GameContext;
use super::room::{GiveOrder, Join, JoinOptions, Readiness, Reload, RoomActor, StartRound};
use super::service::{Games, parse_room_code};
use crate::admission::{Admission, ChargedTo, RateLimit, Resource};
use crate::runtime::{Refused, clock};
use crate::store::{Account, Member, Parent, StoreError};

fn room_mode(mode: StartMode) -> Result<Mode, Refused> {
    match mode {
        StartMode::Coop => Ok(Mode::Coop),
        StartMode::Race => Ok(Mode::Race),
        StartMode::Split => Ok(Mode::Split),
        _ => Err(Refused::bad_request("a room's mode is coop, race or split")),
    }
}

impl Games {
    pub async fn create_room(
        &self,
        creator: &Account,
        address: IpAddr,
        NewRoom { setup, retry_key }: NewRoom,
    ) -> Result<RoomCode, Refused> {
        let Admission { switches, overload, quotas, .. } = self.context.admission;
        setup.game.check(setup.mode)?;
        // A retry draws the same codes, and so finds the room that it opened.
        let account = creator.id;
        let mut rng = self.context.retry_rng("room", account, retry_key.as_ref());
        let codes: [RoomCode; 8] = std::array::from_fn(|_| RoomCode::draw(&mut rng));
        let is_own = async |code| {
            Ok::<_, Refused>(retry_key.is_some() && self.context.store.is_member(code, account).await?)
        };
        if is_own(codes[0]).await? {
            return Ok(codes[0]);
        }
        switches.check_room(setup.game)?;
        overload.admit()?;
        let permit = quotas.take(Resource::Room, Some(ChargedTo { account: creator.id, address }))?;
        quotas.check_stored(address, "rooms", self.context.store.rooms_opened(creator.id)).await?;
        let creator = Member { seat: Room::CREATOR, account: Some(creator.id), name: creator.shown_name() };
        for code in codes {
            match self.context.store.create_room(code, setup, &creator, clock::now()).await {
                Err(StoreError::Conflict) if is_own(code).await? => return Ok(code),
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
                Ok(()) => {
                    self.rooms.reserve(code, permit);
                    return Ok(code);
                }
            }
        }
        Err(Refused::unavailable("no free room code was found; try again"))
    }

    pub async fn join(
        &self,
        caller: &Caller,
        id: &CommandId,
        typed: &str,
        options: JoinOptions,
    ) -> Result<(RoomCode, Seat), Refused> {
        self.ask_by_code(caller, typed, Join { caller: caller.clone(), command: id.clone(), options }).await
    }

    pub async fn order(
        &self,
        caller: &Caller,
        id: &CommandId,
        typed: &str,
        order: Order,
    ) -> Result<(), Refused> {
        self.ask_by_code(caller, typed, GiveOrder { caller: caller.clone(), id: id.clone(), order }).await?;
        Ok(())
    }

    /// Asks the room first, makes the board while the room carries on, and then asks again with it.
    pub async fn start_round(
        &self,
        caller: &Caller,
        id: &CommandId,
        typed: &str,
        start: &Start,
    ) -> Result<(), Refused> {
        let request = |mode, board| StartRound {
            caller: caller.clone(),
            command: id.clone(),
            mode,
            start: start.clone(),
            board,
        };
        let asked_mode = start.mode.map(room_mode).transpose()?;
        let (code, readiness) = self.ask_by_code(caller, typed, request(asked_mode, None)).await?;
        let Readiness::NeedsBoard { game, mode, players } = readiness else { return Ok(()) };

        let GameContext { admission, boards, .. } = self.context;
        admission.overload.admit()?;
        let racers = NonZeroU32::new(players as u32).filter(|_| mode == Mode::Race);
        admission.rate_limits.spend_many(
            RateLimit::NewPlay,
            caller.charged_to(),
            racers.unwrap_or(NonZeroU32::MIN),
        )?;
        let hands = (mode == Mode::Split).then_some(players);
        let choice = BoardChoice { board: start.board.clone(), day: start.day.clone() };
        let board = match (game, self.chosen_board(caller.account, &choice).await?) {
            (Game::Deduction, None) => boards.generate(caller.charged_to(), start, hands).await?,
            (Game::Deduction, Some(ChosenBoard { source: Source::Daily { .. }, .. }))
                if mode != Mode::Coop =>
            {
                let cause = "today's daily can be played in a room only as co-op";
                return Err(Refused::forbidden(cause).because(Reason::CoopOnly));
            }
            (Game::Deduction, Some(chosen)) => boards.reuse(caller.charged_to(), chosen, hands).await?,
            (Game::Mystery, None) => boards.riddle(Parent::Room(code)).await?,
            (Game::Mystery, Some(_)) => {
                return Err(Refused::bad_request("a round of Mystery takes no board or day"));
            }
        };
        match self.rooms.ask(code, request(Some(mode), Some(board))).await? {
            Readiness::Started => Ok(()),
            Readiness::NeedsBoard { .. } => {
                Err(Refused::unavailable("the players changed while the clues were dealt; try again"))
            }
        }
    }

    /// Sends `message` to the room whose code the caller typed.
    async fn ask_by_code<M: Send + 'static>(
        &self,
        caller: &Caller,
        typed: &str,
        message: M,
    ) -> Result<(RoomCode, <RoomActor as Handles<M>>::Reply), Refused>
    where
        RoomActor: Handles<M>,
    {
        let code = parse_room_code(typed)?;
        let reply = self.rooms.get(caller.charged_to(), code)?.ask(message).await?;
        Ok((code, reply))
    }

    /// Has a room read its members and chat again, if it is loaded here.
    pub async fn reload_room(&self, code: RoomCode) {
        self.rooms.tell_if_loaded(code, Reload).await;
    }
}
