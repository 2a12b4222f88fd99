//! Token buckets, one for each key: governor's keyed rate limiter, with refunds added.

use std::hash::Hash;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::clock::{Clock, DefaultClock};
use governor::nanos::Nanos;
use governor::state::StateStore;
use governor::state::keyed::{HashMapStateStore, ShrinkableKeyedStateStore};
use governor::{Quota, RateLimiter};

/// Bounds the memory of one set of buckets.
const MAX_KEYS: usize = 200_000;

pub struct Buckets<K: Hash + Eq + Clone> {
    limiter: RateLimiter<K, SharedStore<K>, DefaultClock>,
    store: SharedStore<K>,
    /// The time in which one token comes back.
    interval: Duration,
}

impl<K: Hash + Eq + Clone> Buckets<K> {
    pub fn new(quota: Quota) -> Self {
        let store = SharedStore(Arc::default());
        let limiter = RateLimiter::new(quota, store.clone(), DefaultClock::default());
        Self { limiter, store, interval: quota.replenish_interval() }
    }

    /// Whether so many keys are in use that no more should be added.
    pub fn is_crowded(&self) -> bool {
        self.limiter.len() >= MAX_KEYS
    }

    /// Takes `count` tokens, or takes none and says how long to wait for them.
    pub fn take(&self, key: &K, count: NonZeroU32) -> Result<(), Duration> {
        let checked = self.limiter.check_key_n(key, count).expect("nothing costs more than a whole burst");
        checked.map_err(|until| until.wait_time_from(self.limiter.clock().now()))
    }

    /// Undoes a `take`. governor's state (GCRA) is the time at which the bucket will be full, so this moves it back.
    pub fn refund(&self, key: &K, count: NonZeroU32) {
        let worth = Nanos::from(self.interval * count.get());
        let earlier = |full_at: Option<Nanos>| full_at.map(|at| ((), at.saturating_sub(worth))).ok_or(());
        // A bucket that has no state was swept, and is full already.
        self.store.measure_and_replace(key, earlier).unwrap_or_default();
    }

    /// Forgets the buckets that are full again.
    pub fn sweep(&self) {
        self.limiter.retain_recent();
        self.limiter.shrink_to_fit();
    }
}

/// governor's own store, shared so that it can still be reached once the limiter owns it.
#[derive(Clone)]
struct SharedStore<K>(Arc<HashMapStateStore<K>>);

impl<K: Hash + Eq + Clone> StateStore for SharedStore<K> {
    type Key = K;

    fn measure_and_replace<T, F, E>(&self, key: &K, decide: F) -> Result<T, E>
    where
        F: Fn(Option<Nanos>) -> Result<(T, Nanos), E>,
    {
        self.0.measure_and_replace(key, decide)
    }
}

impl<K: Hash + Eq + Clone> ShrinkableKeyedStateStore<K> for SharedStore<K> {
    fn retain_recent(&self, drop_below: Nanos) {
        self.0.retain_recent(drop_below);
    }

    fn shrink_to_fit(&self) {
        self.0.shrink_to_fit();
    }

    fn len(&self) -> usize {
        self.0.len()
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_refund_gives_back_what_was_taken_and_never_more_than_the_burst() {
        let [one, two, five] = [1, 2, 5].map(|count| NonZeroU32::new(count).unwrap());
        let buckets = Buckets::new(Quota::per_hour(one).allow_burst(five));
        let drain = || (0..100).take_while(|_| buckets.take(&(), one).is_ok()).count();
        buckets.refund(&(), two);
        for _ in 0..100 {
            buckets.take(&(), two).unwrap();
            buckets.refund(&(), two);
        }
        assert_eq!(drain(), 5);
        buckets.refund(&(), two);
        assert_eq!(drain(), 2);
    }
}
