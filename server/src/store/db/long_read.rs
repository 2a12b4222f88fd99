//! Reads of a whole SQLite file, for a check or a backup. They use no lane, and a stop interrupts them.

use std::num::NonZeroU32;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use diesel::sqlite::ProgressDecision;
use parking_lot::{Mutex, MutexGuard};

use super::connect::connect_read_only;
use super::connection::Connection;
use super::error::StoreError;

/// How many of SQLite's instructions run between two looks at whether to stop.
const INSTRUCTIONS: NonZeroU32 = NonZeroU32::new(1000).unwrap();
/// An interrupted read ends at once, unless it is waiting for a disk.
const CANCEL_TIMEOUT: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct LongReads {
    running: Mutex<()>,
    is_cancelled: Arc<AtomicBool>,
}

/// One read in progress.
pub struct LongRead<'a> {
    is_cancelled: &'a Arc<AtomicBool>,
    _running: MutexGuard<'a, ()>,
}

impl LongReads {
    /// Runs `work` on this thread. It fails as `Closed` once `cancel` has been called.
    pub fn run<T>(&self, work: impl FnOnce(&LongRead) -> Result<T, StoreError>) -> Result<T, StoreError> {
        let read = LongRead { is_cancelled: &self.is_cancelled, _running: self.running.lock() };
        work(&read).map_err(|error| if read.is_cancelled() { StoreError::Closed } else { error })
    }

    /// While one is, the WAL cannot be emptied, and an attempt would only keep the writer waiting.
    pub fn is_running(&self) -> bool {
        self.running.is_locked()
    }

    /// Interrupts the read in progress, and refuses any later one. This blocks.
    pub fn cancel(&self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
        drop(self.running.try_lock_for(CANCEL_TIMEOUT));
    }
}

impl LongRead<'_> {
    fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Ordering::Relaxed)
    }

    pub fn connect(&self, path: &Path) -> Result<Connection, StoreError> {
        if self.is_cancelled() {
            return Err(StoreError::Closed);
        }
        let mut db = connect_read_only(path)?;
        let is_cancelled = Arc::clone(self.is_cancelled);
        db.on_progress(INSTRUCTIONS, move || {
            if is_cancelled.load(Ordering::Relaxed) {
                ProgressDecision::Interrupt
            } else {
                ProgressDecision::Continue
            }
        });
        Ok(Connection::Sqlite(db))
    }
}

#[cfg(test)]
mod tests {
    use diesel::connection::SimpleConnection;

    use super::*;
    use crate::store::db::connection::on_either;

    #[test]
    fn a_read_that_would_never_end_is_interrupted_and_no_other_begins() {
        const ENDLESS: &str =
            "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT 1 FROM n) SELECT count(*) FROM n";
        let file = tempfile::NamedTempFile::new().unwrap();
        let reads = LongReads::default();
        let (begin, begun) = crossbeam_channel::bounded(0);
        std::thread::scope(|scope| {
            scope.spawn(|| {
                begun.recv().unwrap();
                assert!(reads.is_running());
                reads.cancel();
            });
            let outcome = reads.run(|read| {
                let mut connection = read.connect(file.path())?;
                begin.send(()).unwrap();
                Ok(on_either!(&mut connection, |db| db.batch_execute(ENDLESS))?)
            });
            assert_eq!(outcome, Err(StoreError::Closed));
        });
        assert_eq!(reads.run(|read| read.connect(file.path()).map(drop)), Err(StoreError::Closed));
    }
}
