//! Starting a round, and noticing that it is over.

use hunchless_engine::room::{Command, Event};
use hunchless_engine::{PlayId, RoomCode};
use hunchless_schema::wire::{CommandId, Origin, Start};

use super::LiveRoom;
use super::door::knock;
use crate::app::App;
use crate::clock;
use crate::limits::Action;
use crate::live::Answers;
use crate::play::IsOver;
use crate::refused::Refused;
use crate::socket::Caller;
use crate::store::{Author, BoardId, Dealt, NewPlay};

/// Asks the room first, makes the board while the room carries on, and then asks again with it.
pub async fn start_round(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    typed: &str,
    start: &Start,
) -> Result<(), Refused> {
    let request = |board| StartRound { caller: caller.clone(), command: id.clone(), board };
    if let (code, Readiness::NeedsBoard) = knock(app, caller, typed, request(None)).await? {
        let board = app.boards.fresh(app, caller.address, start).await?;
        app.rooms.ask(app, code, request(Some(board))).await?;
    }
    Ok(())
}

struct StartRound {
    caller: Caller,
    command: CommandId,
    board: Option<(BoardId, Dealt)>,
}

enum Readiness {
    NeedsBoard,
    Started,
}

impl Answers<StartRound> for LiveRoom {
    type Reply = Readiness;

    async fn answer(
        &mut self,
        StartRound { caller, command, board }: StartRound,
    ) -> Result<Readiness, Refused> {
        let Some(seat) = self.seat_of(caller.account) else {
            self.app.limits.spend(Action::Knock, caller.address)?;
            return Err(Refused::forbidden("only the host can do that"));
        };
        let author = Author { seat, command };
        if self.journal.answered(&author).is_some() {
            return Ok(Readiness::Started);
        }
        self.review().await?;
        let id = PlayId::draw(&mut rand::rng());
        let event = self.room.decide(Command::StartRound { by: seat, play: id })?;
        let Some((board, dealt)) = board else { return Ok(Readiness::NeedsBoard) };
        let play = NewPlay {
            id,
            board,
            dealt: Some(dealt),
            origin: Origin::Room { code: self.code },
            started: clock::now(),
        };
        self.commit(event, Some(author), vec![play.in_room(self.code)]).await?;
        Ok(Readiness::Started)
    }
}

/// Has a room look at its round. If this is lost, the room still looks when it loads or is to start another.
pub fn nudge(app: &'static App, code: RoomCode) {
    actix::spawn(async move { drop(app.rooms.ask(app, code, Review).await) });
}

struct Review;

impl Answers<Review> for LiveRoom {
    type Reply = ();

    async fn answer(&mut self, _: Review) -> Result<(), Refused> {
        self.review().await
    }
}

impl LiveRoom {
    /// Ends the round if its play has ended.
    pub(super) async fn review(&mut self) -> Result<(), Refused> {
        let Some(play) = self.room.playing() else { return Ok(()) };
        if self.app.plays.ask(self.app, play, IsOver).await? {
            let event: Event = self.room.decide(Command::EndRound { play })?;
            self.commit(event, None, Vec::new()).await?;
        }
        Ok(())
    }
}
