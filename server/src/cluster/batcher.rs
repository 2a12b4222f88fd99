//! Collects one thread's messages for other nodes, and encodes them on that thread.

use std::collections::BTreeMap;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, mpsc, oneshot};

use super::batch::{Batch, EncodedBatch};
use crate::store::NodeId;

/// Messages that may wait here for one node. Past that they are all dropped, which is detected like any other loss.
const QUEUE: usize = 65_536;
/// A NATS message costs as much as dozens of the messages in it. So after each, the next waits this long for every
/// message that it held, up to `LONGEST_GAP`.
const GAP: Duration = Duration::from_millis(1);
const LONGEST_GAP: Duration = Duration::from_millis(5);

/// What the bus's publisher is asked to do.
pub enum Job {
    Publish(Vec<(NodeId, EncodedBatch)>),
    /// Answered once all the earlier jobs have reached NATS.
    Flush(oneshot::Sender<()>),
}

pub struct Batcher {
    waiting: Mutex<BTreeMap<NodeId, Batch>>,
    has_waiting: Notify,
    publisher: mpsc::Sender<Job>,
}

impl Batcher {
    pub fn new(publisher: mpsc::Sender<Job>) -> Self {
        Self { waiting: Mutex::default(), has_waiting: Notify::new(), publisher }
    }

    pub fn add(&self, to: &NodeId, put: impl FnOnce(&mut Batch)) {
        let mut waiting = self.waiting.lock();
        let Some(batch) = waiting.get_mut(to) else {
            put(waiting.entry(to.clone()).or_default());
            return self.has_waiting.notify_one();
        };
        if batch.len() >= QUEUE {
            batch.discard();
        }
        put(batch);
    }

    /// Run it on the thread that is to encode. It never returns.
    pub async fn run(&self) {
        loop {
            self.has_waiting.notified().await;
            let messages = self.submit().await;
            tokio::time::sleep((GAP * messages as u32).min(LONGEST_GAP)).await;
        }
    }

    /// Gives the publisher all that is waiting, and returns how many messages that was.
    pub async fn submit(&self) -> usize {
        let Ok(permit) = self.publisher.reserve().await else { return 0 };
        // Held while encoding and until the job is queued, so that two callers cannot reorder the batches.
        let mut waiting = self.waiting.lock();
        let messages = waiting.values().map(Batch::len).sum();
        let batches = std::mem::take(&mut *waiting);
        permit.send(Job::Publish(batches.into_iter().map(|(to, batch)| (to, batch.encode())).collect()));
        messages
    }
}

#[cfg(test)]
mod tests {
    use super::super::messages::{LinkId, PeerMessage, ToOwner};
    use super::*;
    use crate::runtime::Shard;

    #[actix::test]
    async fn an_overflow_is_marked_on_the_batch_that_follows_it_and_on_no_other() {
        let (publisher, mut jobs) = mpsc::channel(3);
        let batcher = Batcher::new(publisher);
        let node: NodeId = serde_json::from_str(r#""a-1""#).unwrap();
        let mut seen = Vec::new();
        for messages in [QUEUE, QUEUE + 2, 1] {
            for _ in 0..messages {
                let close = PeerMessage::ToOwner(LinkId::new(1, Shard(0)), ToOwner::Close);
                batcher.add(&node, |batch| batch.push(close));
            }
            let submitted = batcher.submit().await;
            let Ok(Job::Publish(batches)) = jobs.try_recv() else { panic!("nothing to publish") };
            seen.push((submitted, batches[0].1.follows_loss));
        }
        assert_eq!(seen, [(QUEUE, false), (2, true), (1, false)]);
    }
}
