//! What passes between a room and its plays.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64};

use hunchless_engine::play::Progress;
use hunchless_engine::{Millis, Seat, Seq};
use parking_lot::Mutex;

use crate::games::actor::Anchor;
use crate::runtime::Uptime;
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

/// Who may move in a play.
#[derive(Default)]
pub(super) enum Seating {
    /// The play is not loaded yet, or it needs a roster from its room.
    #[default]
    Unknown,
    /// Its one player.
    Solo,
    Room {
        roster: Roster,
        timed_as_of: Option<Millis>,
    },
}

/// What a play keeps in its registry slot, so that a reloaded actor needs nothing of its room.
#[derive(Default)]
pub struct PlayRetained {
    pub(super) seating: Mutex<Seating>,
    pub(super) on_progress: Mutex<Option<ProgressCallback>>,
    /// From the latest roster.
    pub(super) paused_ms: AtomicU64,
    /// Set during a commit. If an actor finds it set as it loads, its room may not have heard of the last event.
    pub(super) is_committing: AtomicBool,
}

impl PlayRetained {
    /// Whether it knows who may move, and its room has made up for every outage that the clock must not count.
    pub fn can_judge(&self, uptime: &Uptime) -> bool {
        match *self.seating.lock() {
            Seating::Unknown => false,
            Seating::Solo => true,
            Seating::Room { timed_as_of, .. } => !timed_as_of.is_some_and(|time| uptime.was_away_since(time)),
        }
    }

    /// For a roster that may be out of date. The next move asks the room for another.
    pub fn forget_roster(&self) {
        *self.seating.lock() = Seating::Unknown;
    }
}
