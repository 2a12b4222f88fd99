//! The store's lanes. Each has threads of its own, so that none can hold up another.
//!
//! | Lane | For | Entered by |
//! |---|---|---|
//! | Moves | Appends to logs | `AppendQueue::commit` |
//! | Changes | Every other write | `write`, and one step at a time `write_in_steps` |
//! | Reads | Queries of bounded size | `read` |
//! | Slow reads | Replays, exports, long logs and the sweep's searches | `read_slowly` |
//! | Lease | The lease on Postgres | `in_lease_lane` |

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::connection::Connection;
use super::damage::Damage;
use super::error::StoreError;
use super::location::Database;
use super::long_read::LongReads;
use super::pool::{Pool, PoolUse};
use super::steps::Remaining;
use super::timeout::with_db_timeout;
use super::writer::{Append, AppendQueue, WritePlacement, Writer};
use crate::runtime::ThreadPool;

/// Jobs that may wait for their turn in one lane.
const QUEUE: usize = 16_384;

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
    pub(super) database: Database,
    pub(super) writer: Writer,
    /// The writer's own connections. On SQLite there is one.
    writer_pool: Pool,
    reads: Lane,
    slow_reads: Lane,
    lease: Lane,
    readers: usize,
    /// Held for each step of a long write, so that they take turns and use one connection between them.
    step: tokio::sync::Mutex<()>,
    pub(super) long_reads: LongReads,
    pub(super) damage: Damage,
}

impl Store {
    /// Connects and brings the tables up to date. This blocks. Of the `connections` one or two are for moves and the
    /// other lanes share the rest, so there are at least two. On Postgres the lease has one more.
    pub(in crate::store) fn open<A: Append>(
        database: &Database,
        connections: u32,
        backup_dir: Option<&Path>,
    ) -> Result<(Self, AppendQueue<A>), StoreError> {
        database.prepare(backup_dir)?;
        let damage = Damage::default();
        let committers = if matches!(database, Database::Postgres(_)) && connections >= 8 { 2 } else { 1 };
        let writer_pool = Pool::new(database, committers, &damage);
        let shared = Pool::new(database, connections - committers, &damage);
        // One is left for slow reads.
        let spare = connections - committers - 1;
        let (changes, readers) = match database {
            Database::Sqlite(_) => (WritePlacement::InTheBatch, spare),
            Database::Postgres(_) => (
                WritePlacement::Apart { pool: shared.clone(), threads: (spare as usize / 2).max(1) },
                spare.div_ceil(2),
            ),
        };
        let readers = readers.max(1);
        let (writer, appends) = Writer::start(writer_pool.clone(), committers, changes, QUEUE);
        let store = Self {
            database: database.clone(),
            writer,
            writer_pool,
            reads: Lane::new("reader", readers, shared.clone()),
            slow_reads: Lane::new("slow reader", 1, shared),
            lease: Lane::new("lease", 1, Pool::new(database, 1, &damage)),
            readers: readers as usize,
            step: tokio::sync::Mutex::default(),
            long_reads: LongReads::default(),
            damage,
        };
        Ok((store, appends))
    }

    pub const fn database(&self) -> &Database {
        &self.database
    }

    /// How many reads can run at once.
    pub(in crate::store) const fn readers(&self) -> usize {
        self.readers
    }

    /// Waits for the work in progress, and closes every connection. This blocks.
    pub fn disconnect(&self) {
        self.long_reads.cancel();
        self.writer_pool.close();
        self.reads.pool.close();
        self.lease.pool.close();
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
        // On SQLite a change fails within its savepoint, where the pool does not see it.
        self.writer.change(change).await.inspect_err(|error| self.damage.note(error))
    }

    /// For how long writes of one kind have been waiting or failing, with none confirmed.
    pub fn write_stall(&self) -> Duration {
        self.writer.stalled_for()
    }

    /// Whether a change gets its turn and its transaction.
    pub async fn probe_changes(&self) -> Result<(), StoreError> {
        self.write(|_| Ok(())).await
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

    /// Runs `work` between two batches, by borrowing the writer's connection.
    pub(super) async fn pause_writer<T: Send + 'static>(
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
