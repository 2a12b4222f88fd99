//! The ways into a play: to move and to follow. A solo play knows its one player; a room's play
//! knows only what its room tells it.

use std::time::Instant;

use hunchless_engine::play::{Command, Event};
use hunchless_engine::solver::Budget;
use hunchless_engine::{PlayId, RoomCode, Seat, Seq};
use hunchless_schema::wire::{CommandId, RefusalCode};

use super::state::PlayActor;
use super::view::Frames;
use crate::admission::{ChargedTo, RateLimit};
use crate::app::App;
use crate::games::actor::{Follower, Handles};
use crate::games::caller::Caller;
use crate::games::room::{FollowPlay, RequestRoster};
use crate::outbox::{Outbox, Topic};
use crate::runtime::{METRICS, Refused};
use crate::store::{AccountId, IdempotencyKey, Parent};

impl PlayActor {
    /// Charges for storing `event`. A right tap needs a mistake to spare as well, or the refusal would tell
    /// right from wrong for free.
    fn charge(&self, charged_to: ChargedTo, event: &Event) -> Result<(), Refused> {
        if matches!(event, Event::Revealed { .. }) {
            self.app.limits.charge(RateLimit::Mistake, charged_to)?.refund();
        }
        self.app.limits.spend(RateLimit::storing(event), charged_to)
    }

    /// Refuses anyone but the player of a solo play. A merge may have changed who that is.
    async fn check_player(&mut self, account: AccountId) -> Result<(), Refused> {
        if self.parent != Parent::Player(account) {
            self.parent = self.app.store.play(self.id).await?.ok_or_else(|| Refused::not_found("play"))?.0;
        }
        if self.parent == Parent::Player(account) { Ok(()) } else { Err(not_yours()) }
    }
}

fn not_yours() -> Refused {
    Refused::forbidden("that play is someone else's, or you are not playing in it")
}

/// What a play says to a request that only its room can settle.
type Referral = Option<RoomCode>;

pub async fn make_move(
    app: &'static App,
    caller: &Caller,
    id: &CommandId,
    play: PlayId,
    command: Command,
    budget: Budget,
) -> Result<(), Refused> {
    let arrived = Instant::now();
    let ask = || {
        app.plays.ask_for(
            app,
            Some(caller.charged_to()),
            play,
            Move { charged_to: caller.charged_to(), id: id.clone(), command, budget, arrived },
        )
    };
    let settle = async {
        let Some(room) = ask().await? else { return Ok(()) };
        app.rooms.ask_for(app, Some(caller.charged_to()), room, RequestRoster(play)).await?;
        ask().await?.map_or(Ok(()), |_| Err(Refused::reloading()))
    };
    let answer = settle.await;
    let outcome = match &answer {
        Ok(()) => "accepted",
        Err(refused) if refused.is(RefusalCode::NotForced) => "mistake",
        Err(refused) if refused.is(RefusalCode::Unavailable) => "unavailable",
        Err(_) => "refused",
    };
    if command != Command::Hint {
        METRICS.taps.with_label_values(&[outcome]).inc();
    }
    answer
}

struct Move {
    charged_to: ChargedTo,
    id: CommandId,
    command: Command,
    budget: Budget,
    arrived: Instant,
}

impl Handles<Move> for PlayActor {
    type Reply = Referral;

    const IS_MOVE: bool = true;

    async fn handle(
        &mut self,
        Move { charged_to, id, command, budget, arrived }: Move,
    ) -> Result<Referral, Refused> {
        let account = charged_to.account;
        let (seat, may_move) = match (self.parent, &self.roster) {
            (Parent::Player(_), _) => self.check_player(account).await.map(|()| (Seat::default(), true))?,
            (Parent::Room(code), None) => return Ok(Some(code)),
            (Parent::Room(_), Some(roster)) => {
                let &(_, seat) =
                    roster.seats.iter().find(|(holder, _)| *holder == account).ok_or_else(not_yours)?;
                (seat, roster.movers.contains(&seat))
            }
        };
        let idempotency_key = IdempotencyKey { seat, command: id };
        let refusal = match self.journal.answered(&idempotency_key) {
            Some(earlier) => earlier,
            None if !may_move => return Err(not_yours()),
            None => {
                let (now, taken) = (self.journal.clock.now(), Instant::now());
                let events = METRICS
                    .solver
                    .observe_closure_duration(|| self.rules().decide(seat, command, now, budget))?;
                if let Some(event) = events.first() {
                    self.charge(charged_to, event)?;
                }
                let refusal = events.first().and_then(Event::refusal);
                let committed = self.commit(events, Some(idempotency_key), now).await;
                self.app.overload.note(taken.elapsed(), Instant::now());
                committed?;
                if command != Command::Hint {
                    METRICS.tap_to_broadcast.observe(arrived.elapsed().as_secs_f64());
                }
                refusal
            }
        };
        refusal.map_or(Ok(None), |refusal| Err(refusal.into()))
    }
}

/// Has the caller follow a play, from a snapshot or from after a `seq`.
pub async fn resume(
    app: &'static App,
    caller: &Caller,
    play: PlayId,
    after: Option<Seq>,
) -> Result<(), Refused> {
    let (account, outbox) = (caller.account, caller.outbox.clone());
    match app
        .plays
        .ask_for(app, Some(caller.charged_to()), play, Resume { account, outbox: outbox.clone(), after })
        .await?
    {
        Some(room) => {
            app.rooms
                .ask_for(app, Some(caller.charged_to()), room, FollowPlay { account, outbox, play, after })
                .await
        }
        None => Ok(()),
    }
}

struct Resume {
    account: AccountId,
    outbox: Outbox,
    after: Option<Seq>,
}

impl Handles<Resume> for PlayActor {
    type Reply = Referral;

    async fn handle(&mut self, Resume { account, outbox, after }: Resume) -> Result<Referral, Refused> {
        match self.parent {
            Parent::Room(code) => Ok(Some(code)),
            Parent::Player(_) => {
                self.check_player(account).await?;
                self.journal.guard.confirm(self.app).await?;
                let followers = vec![Follower::new(outbox, Seat::default(), false)];
                self.handle(Subscribe { followers, after }).await.map(|()| None)
            }
        }
    }
}

/// Sockets that have been found to have the right to follow. The sender has confirmed its grip, so that
/// no move waits for that.
pub struct Subscribe {
    pub followers: Vec<Follower>,
    pub after: Option<Seq>,
}

impl Handles<Subscribe> for PlayActor {
    type Reply = ();

    async fn handle(&mut self, Subscribe { followers, after }: Subscribe) -> Result<(), Refused> {
        let mut frames = Frames::after(self, after.filter(|_| !self.is_inherited));
        for follower in followers {
            if frames.send_to(&follower) && self.rules().outcome().is_none() {
                self.audience.add(follower, Topic::Play(self.id));
            }
        }
        Ok(())
    }
}
