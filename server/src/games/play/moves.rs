//! The messages that change a play: a player's move, and a room's new roster.

use std::pin::pin;
use std::sync::Arc;
use std::time::Instant;

use hunchless_engine::Seat;
use hunchless_engine::play::{Event, Refusal};

use super::messages::{Move, SetRoster};
use super::retained::Seating;
use super::roster::PlayStatus;
use super::state::{PlayActor, not_yours};
use crate::admission::{ChargedTo, CommitPermit, RateLimit};
use crate::games::actor::{Handles, Scope};
use crate::runtime::{METRICS, Refused};
use crate::store::{AccountId, Parent, StoredEvent};

struct Mover {
    seat: Seat,
    /// False for one who may only send an earlier command again, to hear its answer.
    may_move: bool,
}

impl Handles<Arc<Move>> for PlayActor {
    type Reply = ();

    const IS_MOVE: bool = true;

    async fn handle(&mut self, message: Arc<Move>) -> Result<(), Refused> {
        let mover = self.mover(message.charged_to.account).await?;
        let key = message.key(mover.seat);
        if self.journal.answered(&key).is_none() {
            let began = Instant::now();
            let staged = self.judge(&message, mover)?;
            self.commit_with_waiting(message, staged, began).await?;
        }
        // A mistake is stored, and refused as well.
        self.journal.answered(&key).flatten().map_or(Ok(()), |refusal| Err(refusal.into()))
    }
}

impl Handles<SetRoster> for PlayActor {
    type Reply = PlayStatus;

    async fn handle(
        &mut self,
        SetRoster { roster, timed_as_of, on_progress, clock }: SetRoster,
    ) -> Result<PlayStatus, Refused> {
        self.audience
            .remove_where(Scope::All, |follower| roster.barred.binary_search(&follower.seat).is_ok());
        self.journal.clock.catch_up(clock);
        self.set_paused(roster.paused_ms);
        let now = self.now();
        let events = if roster.close {
            Vec::from_iter(self.rules().close(now))
        } else {
            self.rules().reassign_hands(&roster.holders)
        };
        *self.retained.seating.lock() = Seating::Room { roster, timed_as_of };
        *self.retained.on_progress.lock() = Some(on_progress);
        // After a failure the next actor must get the roster again, so that it makes these events.
        let staged = self.stage(events, None, now);
        self.commit(&staged).await.inspect_err(|_| self.retained.forget_roster())?;
        Ok(self.status())
    }
}

impl PlayActor {
    /// Stages the events of a move, or refuses it.
    fn judge(&mut self, message: &Move, mover: Mover) -> Result<Vec<StoredEvent<Event>>, Refused> {
        let Move { charged_to, command, budget, .. } = *message;
        if !mover.may_move {
            return Err(not_yours());
        }
        let now = self.now();
        let decision =
            METRICS.solver.observe_closure_duration(|| self.rules().decide(mover.seat, command, now, budget));
        if decision == Err(Refusal::Over) && !self.has_ended() {
            // Only the room knows whether time is up, or an outage has used it. The next try asks it.
            self.retained.forget_roster();
            return Err(Refused::unavailable("the round's time limit is being checked; try again"));
        }
        let events = decision?;
        if let Some(event) = events.first() {
            self.charge(charged_to, event)?;
        }
        Ok(self.stage(events, Some(message.key(mover.seat)), now))
    }

    /// Commits a move together with the taps and guesses that wait behind it, as `backlog.rs` describes.
    async fn commit_with_waiting(
        &mut self,
        first: Arc<Move>,
        mut staged: Vec<StoredEvent<Event>>,
        began: Instant,
    ) -> Result<(), Refused> {
        if staged.is_empty() {
            return Ok(());
        }
        let permit = CommitPermit::acquire(self.joined_commit).await;
        let mut moves = vec![first];
        for waiting in self.retained.backlog.take() {
            if Arc::ptr_eq(&waiting, &moves[0]) {
                continue;
            }
            let is_new = |mover: &Mover| self.journal.answered(&waiting.key(mover.seat)).is_none();
            let mover = self.seated(waiting.charged_to.account).ok().filter(is_new);
            if let Some(more) = mover.and_then(|mover| self.judge(&waiting, mover).ok()) {
                staged.extend(more);
                moves.push(waiting);
            }
        }
        self.joined_commit = moves.len() - 1;
        let committed = permit.run(pin!(self.commit(&staged))).await;
        let ended = Instant::now();
        if !self.has_ended() {
            self.context.admission.overload.record(ended - began, ended);
        }
        committed?;
        for made in moves.iter().filter(|made| made.command.is_answer()) {
            METRICS.tap_to_broadcast.observe((ended - made.arrived).as_secs_f64());
        }
        Ok(())
    }

    async fn mover(&mut self, account: AccountId) -> Result<Mover, Refused> {
        if let Parent::Player(_) = self.parent {
            self.check_solo_player(account).await?;
            return Ok(Mover { seat: Seat::default(), may_move: true });
        }
        self.seated(account)
    }

    /// What the room's roster says of `account`.
    fn seated(&self, account: AccountId) -> Result<Mover, Refused> {
        let Seating::Room { roster, .. } = &*self.retained.seating.lock() else {
            return Err(Refused::reloading());
        };
        let &(_, seat) = roster.seats.iter().find(|(holder, _)| *holder == account).ok_or_else(not_yours)?;
        Ok(Mover { seat, may_move: roster.movers.contains(&seat) })
    }

    /// Charges for storing `event`. A right tap needs a mistake to spare as well, or the refusal would tell
    /// right from wrong for free.
    fn charge(&self, charged_to: ChargedTo, event: &Event) -> Result<(), Refused> {
        let rate_limits = &self.context.admission.rate_limits;
        if matches!(event, Event::Revealed { .. }) {
            rate_limits.charge(RateLimit::Mistake, charged_to)?.refund();
        }
        rate_limits.spend(RateLimit::storing(event), charged_to)
    }
}
