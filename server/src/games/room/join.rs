//! Entering a room, and coming back to one.

use hunchless_engine::room::{Command, Refusal};
use hunchless_engine::{PlayId, Seat};

use super::messages::{FollowPlay, Join, JoinOptions, Refollow};
use super::state::RoomActor;
use crate::games::actor::{Follower, Handles, Priority};
use crate::games::caller::Caller;
use crate::outbox::Topic;
use crate::runtime::Refused;
use crate::store::{ExtraWrite, Member};

impl Handles<Join> for RoomActor {
    type Reply = Seat;

    fn priority(join: &Join) -> Priority {
        if join.options.spectate { Priority::Of(join.caller.account) } else { Priority::High }
    }

    async fn handle(&mut self, Join { caller, command, options }: Join) -> Result<Seat, Refused> {
        let JoinOptions { spectate, recap } = options;
        let idempotency_key = self.idempotency_key(&caller, command);
        let seat = idempotency_key.seat;
        if self.journal.answered(&idempotency_key).is_none() {
            let events = self.decide(&caller, seat, Command::Join { spectate })?;
            // Whoever is inside may always come back, so that a round in progress can be finished.
            if !events.is_empty() && !self.room.role(seat).is_inside() {
                self.check_switches()?;
            }
            let is_new = seat == self.room.next_seat();
            let name = if is_new { Some(self.name_for(caller.account).await?) } else { None };
            // Someone who has dropped by now is not seated. After this, they are away like anyone else.
            if caller.outbox.is_closed() {
                return Err(Refused::unavailable("the socket has closed"));
            }
            let member =
                name.map(|name| Member { seat, account: Some(caller.account), name: self.names.claim(name) });
            let rows = member.iter().map(|member| ExtraWrite::seat(self.code, member)).collect();
            self.commit(events, Some(idempotency_key), rows).await?;
            self.members.extend(member);
        }
        self.journal.guard.confirm().await?;
        self.audience
            .add(Follower { recap, ..Follower::new(caller.outbox, seat, spectate) }, Topic::Room(self.code));
        self.reconcile_seat(seat).await?;
        Ok(seat)
    }
}

impl Handles<Refollow> for RoomActor {
    type Reply = ();

    fn priority(refollow: &Refollow) -> Priority {
        Priority::Of(refollow.caller.account)
    }

    async fn handle(&mut self, Refollow { caller, watching, play }: Refollow) -> Result<(), Refused> {
        let Caller { account, outbox, .. } = caller;
        let seat = self.seat_of(account).ok_or(Refusal::NotInside)?;
        self.journal.guard.confirm().await?;
        // The round may have ended meanwhile, and then its last snapshot is what was missed.
        self.audience.add(
            Follower { recap: true, ..Follower::new(outbox.clone(), seat, watching) },
            Topic::Room(self.code),
        );
        self.reconcile_seat(seat).await?;
        let is_rivals =
            |&play: &PlayId| self.room.playing().is_some_and(|round| round.plan.plays.is_rivals(seat, play));
        match play.filter(is_rivals) {
            Some(play) => self.handle(FollowPlay { account, outbox, play, after: None }).await,
            None => Ok(()),
        }
    }
}
