//! The queue from the task that reads NATS to one game thread.

use std::sync::Arc;

use tokio::sync::{Mutex, OwnedSemaphorePermit, Semaphore, mpsc};

use super::batch::Line;
use crate::store::NodeId;

/// Bytes of messages that may wait for the thread. Then the node stops reading from NATS, heartbeats included.
const CAPACITY: usize = 32 << 20;

pub enum Incoming {
    Messages {
        from: NodeId,
        lines: Vec<Line>,
        _space: OwnedSemaphorePermit,
    },
    /// Break every link with that node. It queues behind the messages that came before the loss.
    Disconnect(NodeId),
}

pub struct Inbox {
    sender: mpsc::UnboundedSender<Incoming>,
    receiver: Mutex<mpsc::UnboundedReceiver<Incoming>>,
    space: Arc<Semaphore>,
}

impl Inbox {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        Self { sender, receiver: Mutex::new(receiver), space: Arc::new(Semaphore::new(CAPACITY)) }
    }

    /// Waits while the inbox is full.
    pub async fn deliver(&self, from: NodeId, lines: Vec<Line>) {
        let bytes = lines.iter().map(Line::bytes).sum::<usize>().min(CAPACITY);
        if let Ok(space) = Arc::clone(&self.space).acquire_many_owned(bytes as u32).await {
            drop(self.sender.send(Incoming::Messages { from, lines, _space: space }));
        }
    }

    /// It never waits, since its caller also sends the node's heartbeats.
    pub fn disconnect(&self, peer: NodeId) {
        drop(self.sender.send(Incoming::Disconnect(peer)));
    }

    pub async fn next(&self) -> Option<Incoming> {
        self.receiver.lock().await.recv().await
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio::task::unconstrained;

    use super::super::batch::split;
    use super::*;

    #[actix::test]
    async fn it_is_full_by_bytes_however_small_the_batches_and_still_takes_a_disconnect_in_order() {
        let inbox = Inbox::new();
        let payload = format!("{{\"from\":\"a-1\"}}\n0\t{}", "x".repeat(1024)).into();
        let deliver = || {
            let (header, lines) = split(&payload).unwrap();
            unconstrained(inbox.deliver(header.from, lines)).now_or_never()
        };
        let batches = std::iter::from_fn(deliver).take(CAPACITY).count();
        assert_eq!(batches, CAPACITY / 1024);

        inbox.disconnect(split(&payload).unwrap().0.from);
        for _ in 0..batches {
            assert!(matches!(inbox.next().await, Some(Incoming::Messages { .. })));
        }
        assert!(matches!(inbox.next().await, Some(Incoming::Disconnect(_))));
        assert_eq!(deliver(), Some(()));
    }
}
