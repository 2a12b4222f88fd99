//! The process's one reading of the time.

use std::sync::LazyLock;
use std::time::Instant;

use hunchless_engine::Millis;
use jiff::Timestamp;
use parking_lot::Mutex;

use super::steady::SteadyClock;
use crate::runtime::test_hooks;

static CLOCK: LazyLock<Mutex<SteadyClock>> =
    LazyLock::new(|| SteadyClock::new(wall(), Instant::now()).into());

fn wall() -> Millis {
    Millis(Timestamp::now().as_millisecond() + *test_hooks::CLOCK_SHIFT)
}

pub fn now() -> Millis {
    let mut clock = CLOCK.lock();
    // In this order, a pause between the two readings cannot pass for a clock that was set back.
    let instant = Instant::now();
    clock.read(wall(), instant)
}

/// The time from which a log whose last event is at `latest` goes on. If the machine's clock has been set back
/// a long way since then, the setback is added again, so that the log's durations stay right.
pub fn at_least(latest: Millis) -> Millis {
    let now = now();
    let undisturbed = now.plus(CLOCK.lock().followed_ms());
    // A log that is only a little ahead has come from another node, or is counting down to a race.
    if latest.since(now) > 60_000 { undisturbed.max(latest) } else { latest }
}

/// Goes on from the time at which the last server stopped, if the machine's clock has been set back since.
pub fn resume_from(latest: Millis) {
    if latest > now() {
        *CLOCK.lock() = SteadyClock::new(latest, Instant::now());
    }
}
