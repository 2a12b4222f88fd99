//! Opening a room, and getting into one.

use std::net::IpAddr;

use hunchless_engine::room::{Command, Refusal, Room, Setup};
use hunchless_engine::{PlayId, RoomCode, Seat};
use hunchless_schema::wire::CommandId;

use super::plays::FollowPlay;
use super::state::RoomActor;
use crate::admission::{ChargedTo, Permit, Resource, check_stored};
use crate::app::App;
use crate::games::actor::{Follower, Handles, Priority};
use crate::games::caller::Caller;
use crate::outbox::Topic;
use crate::runtime::{Refused, clock};
use crate::store::{Account, IdempotencyKey, Member, StoreError};

pub async fn create(
    app: &'static App,
    creator: &Account,
    address: IpAddr,
    setup: Setup,
) -> Result<RoomCode, Refused> {
    setup.game.check(setup.mode)?;
    app.switches.check_room(setup.game)?;
    app.overload.admit()?;
    let permit = Permit::take(app, Resource::Room, Some(ChargedTo { account: creator.id, address }))?;
    check_stored(app, address, "rooms", app.store.rooms_opened(creator.id)).await?;
    let creator = Member { seat: Room::CREATOR, account: Some(creator.id), name: creator.shown_name() };
    for _ in 0..8 {
        let code = RoomCode::draw(&mut rand::rng());
        match app.store.create_room(code, setup, &creator, clock::now()).await {
            Err(StoreError::Conflict) => {}
            Err(error) => return Err(error.into()),
            Ok(()) => {
                app.rooms.reserve(code, permit);
                return Ok(code);
            }
        }
    }
    Err(Refused::unavailable("no free room code was found; try again"))
}

/// Any text that is no room's code names nothing.
pub fn parse_code(typed: &str) -> Result<RoomCode, Refused> {
    typed.parse().map_err(|_| Refused::not_found("room"))
}

/// Puts `message` to the room whose code the caller typed.
pub(super) async fn ask_by_code<M: Send + 'static>(
    app: &'static App,
    caller: &Caller,
    typed: &str,
    message: M,
) -> Result<(RoomCode, <RoomActor as Handles<M>>::Reply), Refused>
where
    RoomActor: Handles<M>,
{
    let code = parse_code(typed)?;
    Ok((code, app.rooms.ask_for(app, Some(caller.charged_to()), code, message).await?))
}

/// How someone wants to be in a room.
#[derive(Clone, Copy, Default)]
pub struct JoinOptions {
    pub spectate: bool,
    pub recap: bool,
}

pub async fn join(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    typed: &str,
    options: JoinOptions,
) -> Result<(RoomCode, Seat), Refused> {
    ask_by_code(app, caller, typed, Join { caller: caller.clone(), command: id.clone(), options }).await
}

struct Join {
    caller: Caller,
    command: CommandId,
    options: JoinOptions,
}

impl Handles<Join> for RoomActor {
    type Reply = Seat;

    fn priority(join: &Join) -> Priority {
        if join.options.spectate { Priority::Of(join.caller.account) } else { Priority::High }
    }

    async fn handle(&mut self, Join { caller, command, options }: Join) -> Result<Seat, Refused> {
        let (idempotency_key, JoinOptions { spectate, recap }) =
            (self.idempotency_key(&caller, command), options);
        let seat = idempotency_key.seat;
        if self.journal.answered(&idempotency_key).is_none() {
            let events = self.decide(&caller, seat, Command::Join { spectate })?;
            // Whoever is inside may always come back, so that a round in progress can be finished.
            if !events.is_empty() && !self.room.role(seat).is_inside() {
                self.app.switches.check_room(self.room.setup().game)?;
            }
            let is_new = seat == self.room.next_seat();
            let name =
                if is_new { Some(self.app.store.account(caller.account).await?.shown_name()) } else { None };
            // Someone who has dropped by now is not seated. After this, they are away like anyone else.
            if caller.outbox.is_closed() {
                return Err(Refused::unavailable("the socket has closed"));
            }
            let member = name.map(|name| Member { seat, account: Some(caller.account), name });
            let rows = member.iter().map(|member| member.seated(self.code)).collect();
            self.commit(events, Some(idempotency_key), rows).await?;
            self.members.extend(member);
        }
        self.journal.guard.confirm(self.app).await?;
        self.audience
            .add(Follower { recap, ..Follower::new(caller.outbox, seat, spectate) }, Topic::Room(self.code));
        self.reconcile_seat(seat).await?;
        Ok(seat)
    }
}

/// A socket that followed this room on another node, or before messages were lost, follows it again.
pub struct Refollow {
    pub caller: Caller,
    pub watching: bool,
    /// The play that it last asked for, which may be a rival's.
    pub play: Option<PlayId>,
}

impl Handles<Refollow> for RoomActor {
    type Reply = ();

    fn priority(refollow: &Refollow) -> Priority {
        Priority::Of(refollow.caller.account)
    }

    async fn handle(&mut self, Refollow { caller, watching, play }: Refollow) -> Result<(), Refused> {
        let Caller { account, outbox, .. } = caller;
        let seat = self.seat_of(account).ok_or(Refusal::NotInside)?;
        self.journal.guard.confirm(self.app).await?;
        // The round may have ended meanwhile, and then its last snapshot is what was missed.
        self.audience.add(
            Follower { recap: true, ..Follower::new(outbox.clone(), seat, watching) },
            Topic::Room(self.code),
        );
        self.reconcile_seat(seat).await?;
        let is_rivals = |&play: &PlayId| {
            self.room.playing().is_some_and(|round| {
                round.plan.plays.contains(play) && round.plan.plays.of(seat) != Some(play)
            })
        };
        match play.filter(is_rivals) {
            Some(play) => self.handle(FollowPlay { account, outbox, play, after: None }).await,
            None => Ok(()),
        }
    }
}

impl RoomActor {
    /// The author of a command. A stranger gets the seat that they would have.
    pub(super) fn idempotency_key(&self, caller: &Caller, command: CommandId) -> IdempotencyKey {
        IdempotencyKey { seat: self.seat_of(caller.account).unwrap_or(self.room.next_seat()), command }
    }
}
