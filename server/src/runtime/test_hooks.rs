//! Lets tests fix the date and the deals, so that they meet the same boards on every run, and plant a defect,
//! to show that a check can fail. A release build reads none of these variables.

use std::str::FromStr;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

use rand::SeedableRng;
use rand::rngs::StdRng;

fn variable<T: FromStr>(name: &str) -> Option<T> {
    cfg!(debug_assertions).then(|| std::env::var(name).ok()?.parse().ok()).flatten()
}

/// Milliseconds that are added to the machine's clock.
pub static CLOCK_SHIFT: LazyLock<i64> = LazyLock::new(|| variable("HUNCHLESS_TEST_CLOCK_SHIFT").unwrap_or(0));

static SEED: LazyLock<Option<u64>> = LazyLock::new(|| variable("HUNCHLESS_TEST_SEED"));
static DEFECT: LazyLock<Option<String>> = LazyLock::new(|| variable("HUNCHLESS_TEST_DEFECT"));

#[derive(Clone, Copy)]
pub enum Defect {
    AnswerBeforeCommit,
    NoEpochCheck,
}

pub fn has_defect(defect: Defect) -> bool {
    let name = match defect {
        Defect::AnswerBeforeCommit => "answer_before_commit",
        Defect::NoEpochCheck => "no_epoch_check",
    };
    cfg!(debug_assertions) && DEFECT.as_deref() == Some(name)
}

pub fn is_seeded() -> bool {
    SEED.is_some()
}

/// The random number generator for one board or riddle.
pub fn rng() -> StdRng {
    static DEALS: AtomicU64 = AtomicU64::new(0);
    match *SEED {
        Some(seed) => StdRng::seed_from_u64(seed << 32 | DEALS.fetch_add(1, Ordering::Relaxed)),
        None => StdRng::from_rng(&mut rand::rng()),
    }
}
