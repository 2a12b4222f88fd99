//! The commands that open a room, enter one, and run it.

use std::net::IpAddr;
use std::num::NonZeroU32;

use hunchless_engine::room::{Capacity, Game, Mode, Preset, Room, Setup, Source};
use hunchless_engine::{RoomCode, Seat};
use hunchless_schema::wire::{BoardChoice, CommandId, NewRoom, Order, Reason, Start, StartMode};

use super::actor::Handles;
use super::boards::{ChosenBoard, Generated};
use super::caller::Caller;
use super::context::GameContext;
use super::room::{
    BoardOrder, GiveOrder, Join, JoinOptions, Readiness, Reload, RoomActor, StartRound, alias_language,
};
use super::service::{Games, parse_room_code};
use crate::admission::{Admission, ChargedTo, RateLimit, Resource, decent_name};
use crate::runtime::{Refused, clock};
use crate::store::{Account, Member, Parent, StoreError};

/// How many codes are drawn before opening a room fails.
pub(super) const CODE_TRIES: usize = 8;

pub(super) fn no_free_code() -> Refused {
    Refused::unavailable("no free room code was found; try again")
}

fn setup_of(new: &NewRoom) -> Result<Setup, Refused> {
    let seats = match new.preset {
        None => Capacity::default(),
        Some(Preset::Class) => Capacity::MAX,
        Some(Preset::Public) => return Err(Refused::bad_request("only matchmaking opens public rooms")),
    };
    let (game, mode) = (new.game.unwrap_or_default(), new.mode.unwrap_or_default());
    game.check(mode)?;
    Ok(Setup { game, mode, seats: new.seats.unwrap_or(seats), preset: new.preset })
}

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
        new: NewRoom,
    ) -> Result<RoomCode, Refused> {
        let Admission { switches, overload, quotas, .. } = self.context.admission;
        let setup = setup_of(&new)?;
        let NewRoom { language, retry_key, .. } = new;
        let language = setup.preset.map(|_| alias_language(&language.unwrap_or_default()));
        // A retry draws the same codes, and so finds the room that it opened.
        let account = creator.id;
        let mut rng = self.context.retry_rng("room", account, retry_key.as_ref());
        let codes: [RoomCode; CODE_TRIES] = std::array::from_fn(|_| RoomCode::draw(&mut rng));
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
        let name = decent_name(&self.context.settings.words, creator.shown_name());
        let creator = Member { seat: Room::CREATOR, account: Some(creator.id), name };
        for code in codes {
            match self.context.store.create_room(code, setup, language, &creator, clock::now()).await {
                Err(StoreError::Conflict) if is_own(code).await? => return Ok(code),
                Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
                Ok(()) => {
                    self.rooms.reserve(code, permit);
                    return Ok(code);
                }
            }
        }
        Err(no_free_code())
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
        let mode = start.mode.map(room_mode).transpose()?;
        let request = |board| StartRound {
            caller: caller.clone(),
            command: id.clone(),
            mode,
            start: start.clone(),
            board,
        };
        // Merely asking has the room end its last round, for which a congested node has no time.
        let overload = &self.context.admission.overload;
        let waits_first = overload.is_congested();
        if waits_first {
            overload.wait_to_start().await?;
        }
        let (code, mut readiness) = self.ask_by_code(caller, typed, request(None)).await?;
        if let Readiness::NeedsBoard(order) = readiness {
            if !waits_first {
                overload.wait_to_start().await?;
            }
            let board = self.round_board(caller, code, start, order).await?;
            readiness = self.rooms.ask(code, request(Some(board))).await?;
        }
        match readiness {
            Readiness::Started => Ok(()),
            Readiness::NeedsBoard(_) => Err(Refused::unavailable(
                "the players or the round changed while the board was made; try again",
            )),
        }
    }

    async fn round_board(
        &self,
        host: &Caller,
        code: RoomCode,
        start: &Start,
        BoardOrder { spec, format, hands, plays }: BoardOrder,
    ) -> Result<Generated, Refused> {
        let GameContext { admission, boards, .. } = self.context;
        let plays = NonZeroU32::new(plays as u32).unwrap_or(NonZeroU32::MIN);
        admission.rate_limits.spend_many(RateLimit::NewPlay, host.charged_to(), plays)?;
        let choice = BoardChoice { board: start.board.clone(), day: start.day.clone() };
        match (spec.game, self.chosen_board(host.account, &choice).await?) {
            (Game::Deduction, None) => {
                let start = Start { level: spec.level, size: spec.size, ..start.clone() };
                boards.generate(host.charged_to(), &start, hands).await
            }
            (Game::Deduction, Some(ChosenBoard { source: Source::Daily { .. }, .. }))
                if format != Mode::Coop.into() =>
            {
                let cause = "today's daily can be played in a room only as co-op, without teams";
                Err(Refused::forbidden(cause).because(Reason::CoopOnly))
            }
            (Game::Deduction, Some(chosen)) => boards.reuse(host.charged_to(), chosen, hands).await,
            (Game::Mystery, None) => boards.riddle(Parent::Room(code)).await,
            (Game::Mystery, Some(_)) => Err(Refused::bad_request("a round of Mystery takes no board or day")),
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
