//! What a play keeps in its registry slot, where it outlasts a reload and can be read without a message.

use std::sync::atomic::{AtomicBool, AtomicU64};

use hunchless_engine::Millis;
use parking_lot::Mutex;

use super::backlog::Backlog;
use super::messages::Move;
use super::roster::{ProgressCallback, Roster};
use crate::runtime::Uptime;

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

/// With this, a reloaded actor needs nothing of its room.
#[derive(Default)]
pub struct PlayRetained {
    pub(super) seating: Mutex<Seating>,
    pub(super) on_progress: Mutex<Option<ProgressCallback>>,
    /// From the latest roster.
    pub(super) paused_ms: AtomicU64,
    /// Set during a commit. If an actor finds it set as it loads, its room may not have heard of the last event.
    pub(super) is_committing: AtomicBool,
    pub backlog: Backlog<Move>,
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
