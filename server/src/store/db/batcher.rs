//! Batches lookups by key, so that a burst of them costs a few queries instead of one each.
//!
//! A lookup starts its query at once if one of the permits is free. Otherwise it joins the batch that is waiting for
//! the next permit. A batch takes no more keys once its query starts, so no lookup is answered from a query that began before it.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::{OnceCell, Semaphore};

use super::error::StoreError;

/// The most keys in one query. Their lookups all resume together, so a large batch would hold up a worker thread.
const MAX_KEYS: usize = 16;

pub struct Batcher<K, V> {
    /// The batch that still takes keys.
    open: Mutex<Option<Arc<Batch<K, V>>>>,
    permits: Semaphore,
}

struct Batch<K, V> {
    keys: Mutex<HashSet<K>>,
    /// Filled by one of the batch's lookups. If that one is cancelled, another takes over.
    found: OnceCell<Result<HashMap<K, V>, StoreError>>,
}

impl<K: Clone + Eq + Hash, V: Clone> Batcher<K, V> {
    /// At most `permits` queries run at a time.
    pub fn new(permits: usize) -> Self {
        Self { open: Mutex::default(), permits: Semaphore::new(permits) }
    }

    /// The value of `key`. Only one `query` of a batch is run, so every caller must pass the same.
    pub async fn get(
        &self,
        key: K,
        query: impl AsyncFnOnce(Vec<K>) -> Result<HashMap<K, V>, StoreError>,
    ) -> Result<Option<V>, StoreError> {
        let batch = self.join(key.clone());
        let run = async || {
            let _permit = self.permits.acquire().await.expect("the permits are never closed");
            self.open.lock().take_if(|open| Arc::ptr_eq(open, &batch));
            let keys = batch.keys.lock().iter().cloned().collect();
            query(keys).await
        };
        let found = batch.found.get_or_init(run).await.as_ref().map_err(Clone::clone)?;
        Ok(found.get(&key).cloned())
    }

    fn join(&self, key: K) -> Arc<Batch<K, V>> {
        let mut open = self.open.lock();
        open.take_if(|batch| batch.keys.lock().len() >= MAX_KEYS);
        let batch =
            open.get_or_insert_with(|| Arc::new(Batch { keys: Mutex::default(), found: OnceCell::new() }));
        batch.keys.lock().insert(key);
        Arc::clone(batch)
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use futures_util::future::{join_all, pending};

    use super::*;

    /// Finds the even keys, as their halves.
    async fn halves(keys: Vec<usize>) -> Result<HashMap<usize, usize>, StoreError> {
        tokio::task::yield_now().await;
        Ok(keys.into_iter().filter(|key| key % 2 == 0).map(|key| (key, key / 2)).collect())
    }

    #[tokio::test]
    async fn a_burst_shares_queries_of_bounded_size_and_each_lookup_gets_its_own_value() {
        let batcher = Batcher::new(2);
        let sizes = Mutex::new(Vec::new());
        let query = async |keys: Vec<usize>| {
            sizes.lock().push(keys.len());
            halves(keys).await
        };
        let found = join_all((0..38).map(|key| batcher.get(key, query))).await;
        assert_eq!(found, Vec::from_iter((0..38).map(|key| Ok((key % 2 == 0).then_some(key / 2)))));
        assert_eq!(*sizes.lock(), [1, 1, 16, 16, 4]);
    }

    #[tokio::test]
    async fn a_lookup_is_not_answered_by_a_query_that_started_before_it() {
        let batcher = Batcher::new(2);
        let mut earlier = Box::pin(batcher.get(4, async |_| pending().await));
        assert!(earlier.as_mut().now_or_never().is_none());
        assert_eq!(batcher.get(4, halves).await, Ok(Some(2)));
    }

    #[tokio::test]
    async fn a_batch_outlives_the_lookup_that_was_running_its_query() {
        let batcher = Batcher::new(1);
        let mut blocker = Box::pin(batcher.get(0, async |_| pending().await));
        let mut cancelled = Box::pin(batcher.get(2, async |_| pending().await));
        let mut patient = Box::pin(batcher.get(4, halves));
        assert!(blocker.as_mut().now_or_never().is_none());
        assert!(cancelled.as_mut().now_or_never().is_none());
        assert!(patient.as_mut().now_or_never().is_none());
        drop(blocker);
        assert!(cancelled.as_mut().now_or_never().is_none());
        drop(cancelled);
        assert_eq!(patient.await, Ok(Some(2)));
    }
}
