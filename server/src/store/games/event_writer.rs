//! Appends events by group commit, and probes whether commits work.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use futures_util::FutureExt;
use serde::Serialize;

use super::append::{Events, LogAppend};
use super::events::{Row, StoredEvent};
use super::extra_writes::ExtraWrite;
use super::fencing::Fence;
use crate::runtime::test_hooks::{Defect, has_defect};
use crate::store::db::{AppendQueue, StoreError, with_db_timeout};
use crate::store::node::FencingToken;

/// The least time between two probes, so that asking for readiness cannot keep the writer busy.
const PROBE_GAP: Duration = Duration::from_millis(100);

struct Probed {
    began: Instant,
    outcome: Result<(), StoreError>,
}

/// Appends events to logs by group commit, and knows whether that works at present.
pub struct EventWriter {
    queue: Arc<AppendQueue<LogAppend>>,
    last_probe: tokio::sync::Mutex<Option<Probed>>,
    has_commit_failed: AtomicBool,
}

impl EventWriter {
    pub(in crate::store) fn new(queue: AppendQueue<LogAppend>) -> Self {
        Self {
            queue: queue.into(),
            last_probe: Default::default(),
            has_commit_failed: AtomicBool::new(false),
        }
    }

    /// Appends `entries`, all or none, and returns once they are durable. A conflict means that someone else
    /// has written to this log. After an error that is not a refusal, they may or may not be stored.
    pub async fn append(
        &self,
        log: &str,
        entries: &[StoredEvent<impl Serialize>],
        token: Option<FencingToken>,
        extra_writes: Vec<ExtraWrite>,
    ) -> Result<(), StoreError> {
        let rows = entries.iter().map(|entry| Row::new(log, entry)).collect();
        let token = token.filter(|_| !has_defect(Defect::NoEpochCheck));
        let append = LogAppend::Events(Events { fence: Fence::new(log, token), rows, extra_writes });
        self.queue.note_write();
        if has_defect(Defect::AnswerBeforeCommit) {
            self.commit_late(append);
            return Ok(());
        }
        self.commit(append).await
    }

    fn commit_late(&self, append: LogAppend) {
        let queue = Arc::clone(&self.queue);
        tokio::spawn(async move {
            tokio::time::sleep(Duration::from_millis(300)).await;
            queue.commit(append).await
        });
    }

    fn commit(&self, append: LogAppend) -> impl Future<Output = Result<(), StoreError>> {
        self.queue.commit(append).inspect(|outcome| {
            // A refusal writes nothing, so it does not show whether a write would work.
            if !outcome.as_ref().is_err_and(StoreError::is_refusal) {
                self.has_commit_failed.store(outcome.is_err(), Ordering::Relaxed);
            }
        })
    }

    /// Whether a move or a probe has failed, and none has been committed since.
    pub fn has_commit_failed(&self) -> bool {
        self.has_commit_failed.load(Ordering::Relaxed)
    }

    /// Whether a move could be committed now. Those who ask together share one probe.
    pub async fn probe(&self) -> Result<(), StoreError> {
        let asked = Instant::now();
        let answer = async {
            let mut last = self.last_probe.lock().await;
            if let Some(probed) = &*last {
                if probed.began >= asked {
                    return probed.outcome.clone();
                }
                tokio::time::sleep(PROBE_GAP.saturating_sub(probed.began.elapsed())).await;
            }
            let began = Instant::now();
            let outcome = self.commit(LogAppend::Probe).await;
            *last = Some(Probed { began, outcome: outcome.clone() });
            outcome
        };
        with_db_timeout(answer).await?
    }
}
