//! What a room tells its plays about who is who.

use std::sync::Arc;

use hunchless_engine::play::Progress;
use hunchless_engine::{Seat, Seq};

use super::LivePlay;
use crate::live::{Anchor, Answers, Scope};
use crate::refused::Refused;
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
pub struct Status {
    pub seq: Seq,
    pub progress: Progress,
    pub clock: Anchor,
}

impl LivePlay {
    pub(super) fn status(&self) -> Status {
        Status {
            seq: self.journal.seq(),
            progress: self.rules().progress(),
            clock: self.journal.clock.anchor(),
        }
    }
}

/// The room's word on who is who. It and its reply also bring the room's clock and the play's to the same time.
pub struct Instruct {
    pub roster: Roster,
    pub clock: Anchor,
}

impl Answers<Instruct> for LivePlay {
    type Reply = Status;

    async fn answer(&mut self, Instruct { roster, clock }: Instruct) -> Result<Status, Refused> {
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
pub struct Bar(pub Seat);

impl Answers<Bar> for LivePlay {
    type Reply = ();

    async fn answer(&mut self, Bar(seat): Bar) -> Result<(), Refused> {
        self.audience.retain_in(Scope::Seat(seat), |_| false);
        Ok(())
    }
}
