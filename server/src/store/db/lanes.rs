//! The store's lanes. Each has threads of its own, so that none can hold up another.
//!
//! | Lane | For | Entered by |
//! |---|---|---|
//! | Moves | Appends to logs | `AppendQueue::commit` |
//! | Changes | Every other write | `write`, and one step at a time `write_in_steps` |
//! | Reads | Queries of bounded size | `read` |
//! | Slow reads | Replays, exports, long logs and the sweep's searches | `read_slowly` |
//! | Lease | The lease on Postgres | `in_lease_lane` |

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::checkpoint::checkpoint;
use super::connection::Connection;
use super::database::BUSY_TIMEOUT;
use super::error::{StoreError, failed};
use super::location::Database;
use super::pool::{Pool, PoolUse};
use super::scrub::{self, Scrub};
use super::sqlite_file;
use super::steps::Remaining;
use super::timeout::with_db_timeout;
use super::writer::{Append, AppendQueue, WritePlacement, Writer};
use crate::runtime::ThreadPool;

/// Jobs that may wait for their turn in one lane.
const QUEUE: usize = 16_384;
/// SQLite is idle once nothing but probes has been written for this long.
const IDLE: Duration = Duration::from_secs(2);
/// How long a checkpoint waits for readers, with every move behind it.
const CHECKPOINT_TIMEOUT: Duration = Duration::from_millis(50);
const CHECKPOINT_ATTEMPTS: usize = 30;

struct Lane {
    thread_pool: ThreadPool,
    pool: Pool,
}

impl Lane {
    fn new(name: &str, threads: u32, pool: Pool) -> Self {
        Self { thread_pool: ThreadPool::new(name, threads as usize, QUEUE, || ()), pool }
    }

    async fn run<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let pool = self.pool.clone();
        with_db_timeout(self.thread_pool.run(move || pool.with(query))).await??
    }
}

pub struct Store {
    database: Database,
    writer: Writer,
    /// The writer's own connection.
    writer_pool: Pool,
    reads: Lane,
    slow_reads: Lane,
    lease: Lane,
    readers: usize,
    /// Held for each step of a long write, so that they take turns and use one connection between them.
    step: tokio::sync::Mutex<()>,
}

impl Store {
    /// Connects and brings the tables up to date. This blocks. Of the `connections` one is for moves and the
    /// other lanes share the rest, so there are at least two. On Postgres the lease has one more.
    pub(in crate::store) fn open<A: Append>(
        database: &Database,
        connections: u32,
    ) -> Result<(Self, AppendQueue<A>), StoreError> {
        database.prepare()?;
        let writer_pool = Pool::new(database, 1);
        let shared = Pool::new(database, connections - 1);
        // One is left for slow reads.
        let spare = connections - 2;
        let (changes, readers) = match database {
            Database::Sqlite(_) => (WritePlacement::InTheBatch, spare),
            Database::Postgres(_) => (
                WritePlacement::Apart { pool: shared.clone(), threads: (spare as usize / 2).max(1) },
                spare.div_ceil(2),
            ),
        };
        let readers = readers.max(1);
        let (writer, appends) = Writer::start(writer_pool.clone(), changes, QUEUE);
        let store = Self {
            database: database.clone(),
            writer,
            writer_pool,
            reads: Lane::new("reader", readers, shared.clone()),
            slow_reads: Lane::new("slow reader", 1, shared),
            lease: Lane::new("lease", 1, Pool::new(database, 1)),
            readers: readers as usize,
            step: tokio::sync::Mutex::default(),
        };
        Ok((store, appends))
    }

    /// How many reads can run at once.
    pub(in crate::store) const fn readers(&self) -> usize {
        self.readers
    }

    /// Waits for the work in progress, and closes every connection. This blocks.
    pub fn disconnect(&self) {
        self.writer_pool.close();
        self.reads.pool.close();
        self.lease.pool.close();
    }

    /// Leaves a SQLite database scrubbed, and whole in its one file. This blocks.
    pub fn close(&self) -> Result<(), StoreError> {
        let Database::Sqlite(_) = self.database else { return Ok(()) };
        self.disconnect();
        // First too, in case the process is killed during a long scrub.
        if !checkpoint(&mut self.database.connect()?, BUSY_TIMEOUT)? {
            tracing::warn!("another program is reading the database, so its -wal file is still part of it");
            return Ok(());
        }
        for table in scrub::PERSONAL {
            let mut next = Some(Scrub::of(table));
            while let Some(scrub) = next {
                next = scrub.step(&self.database, i64::MAX)?;
            }
        }
        checkpoint(&mut self.database.connect()?, BUSY_TIMEOUT).map(drop)
    }

    pub(in crate::store) async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.reads.run(query).await
    }

    pub(in crate::store) async fn read_slowly<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.slow_reads.run(query).await
    }

    pub(in crate::store) async fn in_lease_lane<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.lease.run(query).await
    }

    /// Returns once `change` is durable. It may run more than once, and only the last run counts. After an
    /// error that is not a refusal, it may or may not be stored.
    pub(in crate::store) async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.writer.change(change).await
    }

    /// Commits `step` repeatedly until it is done, resting after each for as long as it took.
    pub(in crate::store) async fn write_in_steps(
        &self,
        step: impl Fn(&mut Connection) -> Result<Remaining, StoreError> + Send + Sync + 'static,
    ) -> Result<(), StoreError> {
        let step = Arc::new(step);
        loop {
            let _turn = self.step.lock().await;
            let began = Instant::now();
            let step = Arc::clone(&step);
            if self.write(move |connection| step(connection)).await? == Remaining::Done {
                return Ok(());
            }
            tokio::time::sleep(began.elapsed()).await;
        }
    }

    /// Whether the database answers a reader.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.read(Connection::ping).await
    }

    /// Moves SQLite's WAL into its file, if nobody is writing.
    pub async fn checkpoint_if_idle(&self) -> Result<(), StoreError> {
        let is_idle = self.writer.idle_for() >= IDLE;
        if is_idle && matches!(&self.database, Database::Sqlite(path) if sqlite_file::has_wal(path)) {
            self.pause_writer(|connection| checkpoint(connection, CHECKPOINT_TIMEOUT)).await?;
        }
        Ok(())
    }

    /// Leaves no trace of what has been deleted, in SQLite's file or its WAL.
    pub async fn scrub(&self) -> Result<(), StoreError> {
        let Database::Sqlite(_) = self.database else { return Ok(()) };
        for table in self.read(scrub::requested).await? {
            let mut next = Some(Scrub::of(table));
            while let Some(scrub) = next {
                let began = Instant::now();
                let database = self.database.clone();
                next = self.pause_writer(move |_| scrub.step(&database, scrub::ROWS_PER_STEP)).await?;
                tokio::time::sleep(began.elapsed()).await;
            }
        }
        // A backup may be reading.
        for _ in 0..CHECKPOINT_ATTEMPTS {
            if self.pause_writer(|connection| checkpoint(connection, CHECKPOINT_TIMEOUT)).await? {
                return Ok(());
            }
            tokio::time::sleep(IDLE).await;
        }
        Err(failed("another program keeps reading the database, so its -wal file cannot be emptied"))
    }

    /// Runs `work` between two batches, by borrowing the writer's connection.
    async fn pause_writer<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let pool = self.writer_pool.clone();
        self.slow_reads.thread_pool.run(move || pool.with(work)).await?
    }

    pub fn pool_use(&self) -> PoolUse {
        self.reads.pool.add_use(self.writer_pool.add_use(PoolUse::default()))
    }
}
