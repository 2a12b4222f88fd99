//! Which followers are due a new snapshot or pulse, and when.
//!
//! Each of the two has a version number. A follower is sent the latest once the version that it has
//! seen is below the least that its group must have. Players, racers and the host are few, and hear of every change
//! with the next pulse at the latest. Onlookers may be thousands, so updates that are only about other onlookers reach
//! them in batches that grow with the crowd. That amortizes each join or leave to a few frames.

use hunchless_engine::Millis;
use hunchless_schema::wire::Pulse;

use crate::games::actor::Versions;

/// In a room with more members or followers than this, updates about onlookers are batched.
pub(super) const CROWD: usize = 64;
/// A batch goes out once the number of spectators has changed by one for every so many followers...
const FOLLOWERS_PER_CHANGE: usize = 4;
/// ...or once its oldest update has waited this long for each follower.
const WAIT_PER_FOLLOWER_MS: u64 = 50;

pub(super) struct Updates {
    pub latest: Versions,
    /// The latest pulse. There is one from the first reconciliation on.
    pub pulse: Option<Pulse>,
    /// The version at which the pulse last changed for a reason other than an onlooker.
    pub game_pulse: u32,
    pub for_players: Versions,
    pub for_onlookers: Versions,
    /// The number of spectators in the last batch.
    batched_count: u32,
    /// Since when there has been an update for the next batch.
    held_since: Option<Millis>,
}

impl Updates {
    pub const fn new() -> Self {
        let first = Versions { snapshot: 1, pulse: 1 };
        Self {
            latest: first,
            pulse: None,
            game_pulse: first.pulse,
            for_players: first,
            for_onlookers: first,
            batched_count: 0,
            held_since: None,
        }
    }

    /// The snapshot has changed, and everyone needs it at once.
    pub const fn announce(&mut self) {
        self.latest.snapshot += 1;
        self.for_players.snapshot = self.latest.snapshot;
        self.for_onlookers.snapshot = self.latest.snapshot;
    }

    /// Whether anyone is yet to be due the latest of either.
    pub fn is_holding_back(&self) -> bool {
        self.for_players != self.latest || self.for_onlookers != self.latest
    }

    /// When the onlookers' next batch goes out, unless it fills sooner.
    pub fn batch_due(&self, followers: usize) -> Option<Millis> {
        self.held_since.map(|since| since.plus(WAIT_PER_FOLLOWER_MS * followers as u64))
    }

    /// Makes due what has been waiting for a pulse.
    pub fn release(&mut self, followers: usize, now: Millis) {
        let count = self.pulse.as_ref().map_or(0, |pulse| pulse.spectators);
        let is_full = count.abs_diff(self.batched_count) as usize * FOLLOWERS_PER_CHANGE >= followers;
        let is_batch_due =
            followers <= CROWD || is_full || self.batch_due(followers).is_some_and(|due| due <= now);
        self.for_players = self.latest;
        self.for_onlookers.pulse = self.for_onlookers.pulse.max(self.game_pulse);
        if is_batch_due || self.for_onlookers == self.latest {
            self.for_onlookers = self.latest;
            self.batched_count = count;
            self.held_since = None;
        } else {
            self.held_since.get_or_insert(now);
        }
    }
}
