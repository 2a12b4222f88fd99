//! What a room tells its plays about who is who.

use hunchless_engine::play::Progress;
use hunchless_engine::{Seat, Seq};

use super::LivePlay;
use crate::clock;
use crate::live::Answers;
use crate::refused::Refused;
use crate::store::AccountId;

/// Who is who in a play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Roster {
    /// Everyone who may ever have moved, and so may send a command again to hear its answer.
    pub seats: Vec<(AccountId, Seat)>,
    /// Those of them who may move now.
    pub movers: Vec<Seat>,
    /// Seats that may no longer follow.
    pub barred: Vec<Seat>,
    /// In split clues, the holder of each hand.
    pub holders: Vec<Seat>,
    /// Whether the play is to end now, solved or not.
    pub close: bool,
}

/// The room's word on who is who. The reply is how far the play has come.
pub struct Instruct(pub Roster);

impl Answers<Instruct> for LivePlay {
    type Reply = (Seq, Progress);

    async fn answer(&mut self, Instruct(roster): Instruct) -> Result<(Seq, Progress), Refused> {
        self.audience.retain(|follower| !roster.barred.contains(&follower.seat));
        let now = clock::now();
        let events = if roster.close {
            Vec::from_iter(self.rules().close(now))
        } else {
            self.rules().reseat(&roster.holders)
        };
        self.roster = Some(roster);
        self.commit(events, None, now).await?;
        Ok((self.journal.seq(), self.rules().progress()))
    }
}
