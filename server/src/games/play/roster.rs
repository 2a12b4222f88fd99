//! What passes between a room and its plays.

use std::sync::Arc;

use hunchless_engine::play::Progress;
use hunchless_engine::{Millis, Seat, Seq};

use crate::games::actor::Anchor;
use crate::store::AccountId;

/// Who may move in a play of a room, and who may not follow it.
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
    /// How long the round's clock has stood still for outages.
    pub paused_ms: u64,
    /// Whether the play is to end now, solved or not.
    pub close: bool,
}

/// How far a play has come, as of one of its events.
pub struct PlayStatus {
    pub seq: Seq,
    pub progress: Progress,
    /// When a square was last revealed or a guess made, or else when the play began, moved on by any pauses.
    pub advanced_at: Millis,
    pub clock: Anchor,
}

/// How a play reports to its room. It returns at once.
pub type ProgressCallback = Arc<dyn Fn(PlayStatus) + Send + Sync>;
