//! What a room tells its plays about who is who.

use std::sync::Arc;

use hunchless_engine::play::Progress;
use hunchless_engine::{Seat, Seq};

use super::state::PlayActor;
use crate::games::actor::{Anchor, Handles, Scope};
use crate::runtime::Refused;
use crate::store::AccountId;

/// Who is who in a play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// Everyone who may ever have moved, and so may send a command again to hear its answer.
    pub seats: Arc<[(AccountId, Seat)]>,
    /// Those of them who may move now.
    pub movers: Vec<Seat>,
    /// Seats that may no longer follow, in order.
    pub barred: Arc<[Seat]>,
    /// In split clues, the holder of each hand.
    pub holders: Vec<Seat>,
    /// Whether the play is to end now, solved or not.
    pub close: bool,
}

/// How far a play has come, at which of its events.
pub struct PlayStatus {
    pub seq: Seq,
    pub progress: Progress,
    pub clock: Anchor,
}

impl PlayActor {
    pub(super) fn status(&self) -> PlayStatus {
        PlayStatus {
            seq: self.journal.seq(),
            progress: self.rules().progress(),
            clock: self.journal.clock.anchor(),
        }
    }
}

/// The room's word on who is who. It and its reply also bring the room's clock and the play's to the same time.
pub struct SetRoster {
    pub roster: Roster,
    pub clock: Anchor,
}

impl Handles<SetRoster> for PlayActor {
    type Reply = PlayStatus;

    async fn handle(&mut self, SetRoster { roster, clock }: SetRoster) -> Result<PlayStatus, Refused> {
        self.audience.retain(|follower| roster.barred.binary_search(&follower.seat).is_err());
        self.journal.clock.catch_up(clock);
        let now = self.journal.clock.now();
        let events = if roster.close {
            Vec::from_iter(self.rules().close(now))
        } else {
            self.rules().reseat(&roster.holders)
        };
        self.roster = Some(roster);
        self.commit(events, None, now).await?;
        Ok(self.status())
    }
}

/// One seat may no longer follow. The next roster says so too.
pub struct Unsubscribe(pub Seat);

impl Handles<Unsubscribe> for PlayActor {
    type Reply = ();

    async fn handle(&mut self, Unsubscribe(seat): Unsubscribe) -> Result<(), Refused> {
        self.audience.retain_in(Scope::Seat(seat), |_| false);
        Ok(())
    }
}
