//! An actor's statistics. They are kept outside the actor, so that they can be read when it is stuck.

use std::time::{Duration, Instant};

use hunchless_engine::room::{Game, Mode};
use hunchless_engine::{PlayId, RoomCode};
use hunchless_schema::wire::ActorReport;
use parking_lot::Mutex;

/// So many panics, each soon after the last, quarantine an actor.
const MAX_PANICS: u32 = 3;
/// What "soon" is, and for how long the actor is then refused.
const QUARANTINE: Duration = Duration::from_secs(600);
/// The time constant of the moving averages (EWMA) of the tap rate and the latency.
const DECAY_SECONDS: f64 = 10.0;

/// What identifies an actor in the console and the log.
#[derive(Clone, Copy, Default)]
pub struct ActorSummary {
    pub room: Option<RoomCode>,
    pub play: Option<PlayId>,
    pub game: Game,
    pub mode: Option<Mode>,
    /// Whether nothing more can happen in it.
    pub has_ended: bool,
}

struct Readings {
    summary: ActorSummary,
    loaded: Instant,
    has_failed: bool,
    mailbox: u32,
    /// When it last answered, or was last given something to answer while it had nothing.
    progressed: Instant,
    /// This and the next are as they stood at `answered`.
    tap_rate: f64,
    latency_seconds: f64,
    answered: Instant,
    panics: u32,
    panicked: Instant,
}

impl Readings {
    fn decay(&self) -> f64 {
        (-self.answered.elapsed().as_secs_f64() / DECAY_SECONDS).exp()
    }

    fn recent_panics(&self, now: Instant) -> u32 {
        if now.saturating_duration_since(self.panicked) < QUARANTINE { self.panics } else { 0 }
    }
}

pub(super) struct ActorStats(Mutex<Readings>);

/// A message is counted as in the mailbox for as long as this lives.
pub(super) struct Queued<'a> {
    stats: &'a ActorStats,
    since: Instant,
    is_move: bool,
}

impl ActorStats {
    pub fn new(summary: ActorSummary) -> Self {
        let now = Instant::now();
        Self(Mutex::new(Readings {
            summary,
            loaded: now,
            has_failed: false,
            mailbox: 0,
            progressed: now,
            tap_rate: 0.0,
            latency_seconds: 0.0,
            answered: now,
            panics: 0,
            panicked: now,
        }))
    }

    pub fn note_load(&self) {
        let mut readings = self.0.lock();
        readings.loaded = Instant::now();
        readings.has_failed = false;
    }

    pub fn note_failure(&self) {
        self.0.lock().has_failed = true;
    }

    /// Whether the last actor to be loaded has given up its state.
    pub fn has_failed(&self) -> bool {
        self.0.lock().has_failed
    }

    pub fn set_summary(&self, summary: ActorSummary) {
        self.0.lock().summary = summary;
    }

    pub fn summary(&self) -> ActorSummary {
        self.0.lock().summary
    }

    pub fn count_queued(&self, is_move: bool) -> Queued<'_> {
        let mut readings = self.0.lock();
        let since = Instant::now();
        if readings.mailbox == 0 {
            readings.progressed = since;
        }
        readings.mailbox += 1;
        Queued { stats: self, since, is_move }
    }

    pub fn note_panic(&self) {
        let mut readings = self.0.lock();
        let now = Instant::now();
        readings.panics = readings.recent_panics(now) + 1;
        readings.panicked = now;
    }

    pub fn has_panicked(&self, now: Instant) -> bool {
        self.0.lock().recent_panics(now) > 0
    }

    pub fn is_quarantined(&self) -> bool {
        self.0.lock().recent_panics(Instant::now()) >= MAX_PANICS
    }

    pub fn report(&self, node: &str, members: usize) -> ActorReport {
        let readings = self.0.lock();
        let ActorSummary { room, play, game, mode, .. } = readings.summary;
        let panics = readings.recent_panics(Instant::now());
        let stalled_seconds =
            if readings.mailbox > 0 { readings.progressed.elapsed().as_secs_f64() } else { 0.0 };
        ActorReport {
            node: node.into(),
            room,
            play,
            game,
            mode,
            members: members as u32,
            age_ms: readings.loaded.elapsed().as_millis() as u64,
            tap_rate: readings.tap_rate * readings.decay(),
            mailbox: readings.mailbox,
            latency_ms: 1000.0 * stalled_seconds.max(readings.latency_seconds * readings.decay()),
            panics,
            set_aside: panics >= MAX_PANICS,
        }
    }
}

impl Drop for Queued<'_> {
    fn drop(&mut self) {
        let mut readings = self.stats.0.lock();
        let now = Instant::now();
        let decay = readings.decay();
        readings.mailbox -= 1;
        readings.tap_rate = readings.tap_rate * decay + f64::from(self.is_move) / DECAY_SECONDS;
        readings.latency_seconds = (now - self.since).as_secs_f64().max(readings.latency_seconds * decay);
        readings.progressed = now;
        readings.answered = now;
    }
}
