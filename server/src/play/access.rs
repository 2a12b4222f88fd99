//! The ways into a play: to move and to follow. A solo play knows its one player; a room's play
//! knows only what its room tells it.

use std::time::Instant;

use hunchless_engine::play::{Command, Event};
use hunchless_engine::solver::Budget;
use hunchless_engine::{PlayId, RoomCode, Seat, Seq};
use hunchless_schema::wire::{CommandId, RefusalCode};

use super::LivePlay;
use super::view::Frames;
use crate::app::App;
use crate::limits::{Action, Sponsor};
use crate::live::{Answers, Follower};
use crate::metrics::METERS;
use crate::refused::Refused;
use crate::room::{Brief, Watch};
use crate::socket::{Caller, Outbox, Topic};
use crate::store::{AccountId, Author, Owner};

impl LivePlay {
    /// Charges for storing `event`. A right tap needs a mistake to spare as well, or the refusal would tell
    /// right from wrong for free.
    fn charge(&self, sponsor: Sponsor, event: &Event) -> Result<(), Refused> {
        if matches!(event, Event::Revealed { .. }) {
            self.app.limits.charge(Action::Mistake, sponsor)?.refund();
        }
        self.app.limits.spend(Action::storing(event), sponsor)
    }

    /// Refuses anyone but the player of a solo play. A merge may have changed who that is.
    async fn check_player(&mut self, account: AccountId) -> Result<(), Refused> {
        if self.owner != Owner::Player(account) {
            self.owner = self.app.store.play(self.id).await?.ok_or_else(|| Refused::not_found("play"))?.0;
        }
        if self.owner == Owner::Player(account) { Ok(()) } else { Err(not_yours()) }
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
            Some(caller.sponsor()),
            play,
            Move { sponsor: caller.sponsor(), id: id.clone(), command, budget, arrived },
        )
    };
    let settle = async {
        let Some(room) = ask().await? else { return Ok(()) };
        app.rooms.ask_for(app, Some(caller.sponsor()), room, Brief(play)).await?;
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
        METERS.taps.with_label_values(&[outcome]).inc();
    }
    answer
}

struct Move {
    sponsor: Sponsor,
    id: CommandId,
    command: Command,
    budget: Budget,
    arrived: Instant,
}

impl Answers<Move> for LivePlay {
    type Reply = Referral;

    const IS_MOVE: bool = true;

    async fn answer(
        &mut self,
        Move { sponsor, id, command, budget, arrived }: Move,
    ) -> Result<Referral, Refused> {
        let account = sponsor.account;
        let (seat, may_move) = match (self.owner, &self.roster) {
            (Owner::Player(_), _) => self.check_player(account).await.map(|()| (Seat::default(), true))?,
            (Owner::Room(code), None) => return Ok(Some(code)),
            (Owner::Room(_), Some(roster)) => {
                let &(_, seat) =
                    roster.seats.iter().find(|(holder, _)| *holder == account).ok_or_else(not_yours)?;
                (seat, roster.movers.contains(&seat))
            }
        };
        let author = Author { seat, command: id };
        let refusal = match self.journal.answered(&author) {
            Some(earlier) => earlier,
            None if !may_move => return Err(not_yours()),
            None => {
                let (now, taken) = (self.journal.clock.now(), Instant::now());
                let events = METERS
                    .solver
                    .observe_closure_duration(|| self.rules().decide(seat, command, now, budget))?;
                if let Some(event) = events.first() {
                    self.charge(sponsor, event)?;
                }
                let refusal = events.first().and_then(Event::refusal);
                let committed = self.commit(events, Some(author), now).await;
                self.app.strain.note(taken.elapsed(), Instant::now());
                committed?;
                if command != Command::Hint {
                    METERS.tap_to_broadcast.observe(arrived.elapsed().as_secs_f64());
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
        .ask_for(app, Some(caller.sponsor()), play, Resume { account, outbox: outbox.clone(), after })
        .await?
    {
        Some(room) => {
            app.rooms.ask_for(app, Some(caller.sponsor()), room, Watch { account, outbox, play, after }).await
        }
        None => Ok(()),
    }
}

struct Resume {
    account: AccountId,
    outbox: Outbox,
    after: Option<Seq>,
}

impl Answers<Resume> for LivePlay {
    type Reply = Referral;

    async fn answer(&mut self, Resume { account, outbox, after }: Resume) -> Result<Referral, Refused> {
        match self.owner {
            Owner::Room(code) => Ok(Some(code)),
            Owner::Player(_) => {
                self.check_player(account).await?;
                self.journal.grip.confirm(self.app).await?;
                let followers = vec![Follower::new(outbox, Seat::default(), false)];
                self.answer(Admit { followers, after }).await.map(|()| None)
            }
        }
    }
}

/// Sockets that have been found to have the right to follow. The sender has confirmed its grip, so that
/// no move waits for that.
pub struct Admit {
    pub followers: Vec<Follower>,
    pub after: Option<Seq>,
}

impl Answers<Admit> for LivePlay {
    type Reply = ();

    async fn answer(&mut self, Admit { followers, after }: Admit) -> Result<(), Refused> {
        let mut frames = Frames::after(self, after.filter(|_| !self.is_inherited));
        for follower in followers {
            if frames.send_to(&follower) && self.rules().outcome().is_none() {
                self.audience.add(follower, Topic::Play(self.id));
            }
        }
        Ok(())
    }
}
