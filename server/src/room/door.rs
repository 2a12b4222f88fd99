//! Opening a room, and getting into one.

use hunchless_engine::room::{Command, Event, Room, Setup};
use hunchless_engine::{RoomCode, Seat};
use hunchless_schema::wire::{CommandId, RefusalCode};

use super::LiveRoom;
use crate::app::App;
use crate::clock;
use crate::limits::Action;
use crate::live::{Answers, Follower};
use crate::refused::Refused;
use crate::socket::{Caller, Topic};
use crate::store::{Account, Author, Member, StoreError};

pub async fn create(app: &App, creator: &Account, setup: Setup) -> Result<RoomCode, Refused> {
    let creator = Member { seat: Room::HOST, account: creator.id, name: creator.shown_name() };
    for _ in 0..8 {
        let code = RoomCode::draw(&mut rand::rng());
        match app.store.create_room(code, setup, &creator, clock::now()).await {
            Err(StoreError::Conflict) => {}
            created => return Ok(created.map(|()| code)?),
        }
    }
    Err(Refused::unavailable("no free room code was found; try again"))
}

/// Puts `message` to the room whose code the caller typed. Naming a room that does not exist costs
/// the same allowance as entering a new one, so someone guessing codes learns nothing once it is spent.
pub(super) async fn knock<M: Send + 'static>(
    app: &'static App,
    caller: &Caller,
    typed: &str,
    message: M,
) -> Result<(RoomCode, <LiveRoom as Answers<M>>::Reply), Refused>
where
    LiveRoom: Answers<M>,
{
    let code = typed.parse::<RoomCode>().map_err(|_| Refused::not_found("room"));
    let reply = match code {
        Ok(code) => app.rooms.ask(app, code, message).await.map(|reply| (code, reply)),
        Err(refused) => Err(refused),
    };
    if reply.as_ref().is_err_and(|refused| refused.is(RefusalCode::NotFound)) {
        app.limits.spend(Action::Knock, caller.address)?;
    }
    reply
}

pub async fn join(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    typed: &str,
) -> Result<(RoomCode, Seat), Refused> {
    knock(app, caller, typed, Join { caller: caller.clone(), command: id.clone() }).await
}

struct Join {
    caller: Caller,
    command: CommandId,
}

impl Answers<Join> for LiveRoom {
    type Reply = Seat;

    async fn answer(&mut self, Join { caller, command }: Join) -> Result<Seat, Refused> {
        let seat = match self.seat_of(caller.account) {
            Some(own) => own,
            None => self.seat(&caller, command).await?,
        };
        let follower = Follower { outbox: caller.outbox };
        follower.outbox.send(self.snapshot());
        self.audience.add(follower.clone(), Topic::Room(self.code));
        self.admit(vec![follower]).await?;
        Ok(seat)
    }
}

impl LiveRoom {
    async fn seat(&mut self, caller: &Caller, command: CommandId) -> Result<Seat, Refused> {
        self.app.limits.spend(Action::Knock, caller.address)?;
        let event @ Event::Joined { seat } = self.room.decide(Command::Join)? else {
            unreachable!("a join seats")
        };
        let name = self.app.store.account(caller.account).await?.shown_name();
        let member = Member { seat, account: caller.account, name };
        let row = member.in_room(self.code);
        // If the commit fails, this actor is dropped with the member that it did not store.
        self.members.push(member);
        self.commit(event, Some(Author { seat, command }), vec![row]).await?;
        Ok(seat)
    }
}
