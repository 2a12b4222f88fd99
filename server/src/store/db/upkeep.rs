//! What is done to a SQLite file as a whole while it is served: checks, backups, checkpoints, scrubs, and closing it.

use std::time::{Duration, Instant};

use super::backup::{Backup, BackupFiles};
use super::checkpoint::checkpoint;
use super::connect::BUSY_TIMEOUT;
use super::damage::{Check, check_integrity};
use super::error::{StoreError, failed};
use super::lanes::Store;
use super::location::Database;
use super::scrub::{self, Scrub};
use super::sqlite_file;

/// SQLite is idle once nothing but probes has been written for this long.
const IDLE: Duration = Duration::from_secs(2);
/// How long a checkpoint waits for readers, with every move behind it.
const CHECKPOINT_TIMEOUT: Duration = Duration::from_millis(50);
const CHECKPOINT_ATTEMPTS: usize = 30;

impl Store {
    /// The first sign of damage that a query, a check or a backup has met.
    pub fn damage(&self) -> Option<&str> {
        self.damage.cause()
    }

    /// Reads every page of a SQLite file, to find any damage. This blocks.
    pub fn check_file(&self) -> Result<(), StoreError> {
        let Database::Sqlite(path) = &self.database else { return Ok(()) };
        let checked = self.long_reads.run(|read| check_integrity(&mut read.connect(path)?, Check::Quick));
        checked.inspect_err(|error| self.damage.note(error))
    }

    /// Takes and checks a scheduled backup. This blocks.
    pub fn back_up(&self, files: &BackupFiles) -> Result<Backup, StoreError> {
        self.long_reads.run(|read| files.take_scheduled(read)).inspect_err(|error| self.damage.note(error))
    }

    /// Moves SQLite's WAL into its file, if nobody is writing.
    pub async fn checkpoint_if_idle(&self) -> Result<(), StoreError> {
        let is_idle = self.writer.idle_for() >= IDLE && !self.long_reads.is_running();
        if is_idle && matches!(&self.database, Database::Sqlite(path) if sqlite_file::has_wal(path)) {
            self.pause_writer(|connection| checkpoint(connection, CHECKPOINT_TIMEOUT)).await?;
        }
        Ok(())
    }

    /// Leaves no trace of what has been deleted, in SQLite's file or its WAL. A damaged file is left alone, since
    /// rewriting its tables could spread the damage.
    pub async fn scrub(&self) -> Result<(), StoreError> {
        if matches!(self.database, Database::Postgres(_)) || self.damage().is_some() {
            return Ok(());
        }
        for table in self.read(scrub::requested).await? {
            let mut next = Some(Scrub::of(table));
            while let Some(scrub) = next {
                let began = Instant::now();
                let database = self.database.clone();
                next = self.pause_writer(move |_| scrub.step(&database, scrub::ROWS_PER_STEP)).await?;
                tokio::time::sleep(began.elapsed()).await;
            }
        }
        // `hunchless backup` may be reading.
        for _ in 0..CHECKPOINT_ATTEMPTS {
            while self.long_reads.is_running() {
                tokio::time::sleep(CHECKPOINT_TIMEOUT).await;
            }
            if self.pause_writer(|connection| checkpoint(connection, CHECKPOINT_TIMEOUT)).await? {
                return Ok(());
            }
            tokio::time::sleep(IDLE).await;
        }
        Err(failed("another program keeps reading the database, so its -wal file cannot be emptied"))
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
        if self.damage().is_some() {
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
}
