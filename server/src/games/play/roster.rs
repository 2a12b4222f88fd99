//! What passes between a room and its plays.

use std::sync::Arc;

use hunchless_engine::play::Progress;
use hunchless_engine::{Seat, Seq};
use parking_lot::Mutex;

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
    /// Whether the play is to end now, solved or not.
    pub close: bool,
}

/// How far a play has come, as of one of its events.
pub struct PlayStatus {
    pub seq: Seq,
    pub progress: Progress,
    pub clock: Anchor,
}

/// How a play reports to its room. It returns at once.
pub type ProgressCallback = Arc<dyn Fn(PlayStatus) + Send + Sync>;

/// Who may move in a play.
#[derive(Clone, Default)]
pub(super) enum Seating {
    /// The play is not loaded yet, or its room has not sent a roster.
    #[default]
    Unknown,
    /// Its one player.
    Solo,
    Room {
        roster: Roster,
        on_progress: ProgressCallback,
    },
}

/// A play's seating, kept in its registry slot. A reloaded actor goes on with it, and needs nothing of its room.
#[derive(Default)]
pub struct RetainedSeating(pub(super) Mutex<Seating>);

impl RetainedSeating {
    pub fn is_known(&self) -> bool {
        !matches!(*self.0.lock(), Seating::Unknown)
    }
}
