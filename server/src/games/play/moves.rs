//! The messages that change a play: a player's move, and a room's new roster.

use std::time::Instant;

use hunchless_engine::Seat;
use hunchless_engine::play::{Event, Refusal};

use super::messages::{Move, SetRoster};
use super::roster::{PlayStatus, Seating};
use super::state::{PlayActor, not_yours};
use crate::admission::{ChargedTo, RateLimit};
use crate::games::actor::{Handles, Scope};
use crate::runtime::{METRICS, Refused};
use crate::store::{AccountId, IdempotencyKey, Parent};

struct Mover {
    seat: Seat,
    /// False for one who may only send an earlier command again, to hear its answer.
    may_move: bool,
}

impl Handles<Move> for PlayActor {
    type Reply = ();

    const IS_MOVE: bool = true;

    async fn handle(
        &mut self,
        Move { charged_to, id, command, budget, arrived }: Move,
    ) -> Result<(), Refused> {
        let Mover { seat, may_move } = self.mover(charged_to.account).await?;
        let key = IdempotencyKey { seat, command: id };
        if let Some(earlier) = self.journal.answered(&key) {
            return earlier.map_or(Ok(()), |refusal| Err(refusal.into()));
        }
        if !may_move {
            return Err(not_yours());
        }
        let began = Instant::now();
        let now = self.now();
        let decision =
            METRICS.solver.observe_closure_duration(|| self.rules().decide(seat, command, now, budget));
        if decision == Err(Refusal::Over) && !self.has_ended() {
            // Only the room knows whether time is up, or an outage has used it. The next try asks it.
            self.retained.forget_roster();
            return Err(Refused::unavailable("the round's time limit is being checked; try again"));
        }
        let events = decision?;
        if let Some(event) = events.first() {
            self.charge(charged_to, event)?;
        }
        // A mistake is stored, and refused as well.
        let refusal = events.first().and_then(Event::refusal);
        let committed = self.commit(events, Some(key), now).await;
        let ended = Instant::now();
        if !self.has_ended() {
            self.context.admission.overload.record(ended - began, ended);
        }
        committed?;
        if command.is_answer() {
            METRICS.tap_to_broadcast.observe(arrived.elapsed().as_secs_f64());
        }
        refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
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
        self.commit(events, None, now).await.inspect_err(|_| self.retained.forget_roster())?;
        Ok(self.status())
    }
}

impl PlayActor {
    async fn mover(&mut self, account: AccountId) -> Result<Mover, Refused> {
        if let Parent::Player(_) = self.parent {
            self.check_solo_player(account).await?;
            return Ok(Mover { seat: Seat::default(), may_move: true });
        }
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
