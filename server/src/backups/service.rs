//! The thread that looks after the database, and what it tells the console.

use std::time::{Duration, Instant};

use hunchless_engine::Millis;
use hunchless_schema::wire::BackupReport;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::damage::describe_damage;
use super::schedule::Schedule;
use crate::runtime::{BackupSettings, TrustedClock, clock};
use crate::store::{Backup, BackupFiles, Database, PRE_MIGRATION_DAYS, Store, StoreError};

/// How long the start waits for the check. That of a larger file goes on while people play.
const CHECK_WAIT: Duration = Duration::from_millis(250);
const POLL_INTERVAL: Duration = Duration::from_millis(200);
const EXPIRY_INTERVAL: Duration = Duration::from_secs(60);

#[derive(Default)]
struct State {
    /// When the newest scheduled backup was taken.
    last_taken: Option<Millis>,
    failure: Option<String>,
    has_pre_migration: bool,
    damage: Option<String>,
}

pub struct Backups {
    settings: Option<&'static BackupSettings>,
    store: &'static Store,
    trusted_clock: &'static TrustedClock,
    /// Missing on Postgres.
    files: Option<BackupFiles>,
    state: Mutex<State>,
}

fn has_pre_migration(backups: &[Backup]) -> bool {
    !backups.iter().all(Backup::is_scheduled)
}

impl Backups {
    pub fn new(
        settings: Option<&'static BackupSettings>,
        store: &'static Store,
        trusted_clock: &'static TrustedClock,
    ) -> Self {
        let files = match store.database() {
            Database::Sqlite(path) => {
                Some(BackupFiles::new(path, settings.map(|settings| &*settings.folder)))
            }
            Database::Postgres(_) => None,
        };
        let found = files.as_ref().map(BackupFiles::list).unwrap_or_default();
        let state = State {
            last_taken: found.iter().rfind(|backup| backup.is_scheduled()).map(Backup::taken),
            has_pre_migration: has_pre_migration(&found),
            ..State::default()
        };
        Self { settings, store, trusted_clock, files, state: state.into() }
    }

    /// Starts the thread, which lasts as long as the process. Closing the store interrupts its work.
    pub async fn start(&'static self) -> std::io::Result<()> {
        let (checked, is_checked) = oneshot::channel::<()>();
        std::thread::Builder::new().name("backups".into()).spawn(move || {
            self.check();
            drop(checked);
            self.run();
        })?;
        drop(tokio::time::timeout(CHECK_WAIT, is_checked).await);
        Ok(())
    }

    fn check(&self) {
        match self.store.check_file() {
            Err(StoreError::Damaged(cause)) => self.report_damage(&cause),
            Ok(()) | Err(StoreError::Closed) => {}
            Err(error) => tracing::warn!(error = ?error.to_string(), "cannot check the database"),
        }
    }

    /// Returns once there is damage. From then on no backup is taken or removed, so that the good ones stay.
    fn run(&self) {
        let mut schedule = self.settings.map(|settings| Schedule::new(settings.interval, Instant::now()));
        let mut next_expiry = Instant::now();
        self.files.iter().for_each(BackupFiles::remove_partial);
        loop {
            if let Some(cause) = self.store.damage() {
                return self.report_damage(cause);
            }
            let now = Instant::now();
            if now >= next_expiry {
                next_expiry = now + EXPIRY_INTERVAL;
                self.remove_expired();
            }
            if let Some(schedule) = schedule.as_mut().filter(|schedule| now >= schedule.due) {
                match self.back_up() {
                    Ok(()) => schedule.note_success(now),
                    Err(StoreError::Closed) => return,
                    Err(error) => {
                        schedule.note_failure(Instant::now());
                        self.report_failure(&error);
                    }
                }
            }
            std::thread::sleep(POLL_INTERVAL);
        }
    }

    fn back_up(&self) -> Result<(), StoreError> {
        let Some((files, settings)) = self.files.as_ref().zip(self.settings) else { return Ok(()) };
        let backup = self.store.back_up(files)?;
        // This is not retried before the next backup is due, since each attempt would add a file.
        let rotated = files.rotate(&backup, settings.keep as usize);
        let failure =
            rotated.err().map(|error| format!("the backup was taken, but an old one remains: {error}"));
        if let Some(failure) = &failure {
            tracing::warn!("{failure}");
        }
        let mut state = self.state.lock();
        state.last_taken = Some(backup.taken());
        state.failure = failure;
        drop(state);
        tracing::info!("Backed the database up to {}", backup.path.display());
        Ok(())
    }

    fn remove_expired(&self) {
        let Some(files) = &self.files else { return };
        // Those that would expire before the next look go now, so that none outlasts its days.
        let soon = self.trusted_clock.now().plus(EXPIRY_INTERVAL.as_millis() as u64);
        if let Err(error) = files.remove_expired(soon) {
            tracing::warn!(error = ?error.to_string(), "cannot remove a backup from before a migration");
        }
        let remains = has_pre_migration(&files.list());
        self.state.lock().has_pre_migration = remains;
    }

    fn report_failure(&self, error: &StoreError) {
        // Damage has a report of its own.
        if let Some(settings) = self.settings.filter(|_| self.store.damage().is_none()) {
            let failure = format!("cannot back the database up to {}: {error}", settings.folder.display());
            tracing::error!("{failure}");
            self.state.lock().failure = Some(failure);
        }
    }

    fn report_damage(&self, cause: &str) {
        if self.state.lock().damage.is_some() {
            return;
        }
        let folder = self.settings.map(|settings| &*settings.folder);
        let damage = describe_damage(self.store.database(), folder, cause);
        tracing::error!("{damage}");
        let mut state = self.state.lock();
        state.damage = Some(damage);
        state.failure = Some("the database is damaged, so no backup is taken and none is removed".into());
    }

    /// None without a `--backup-dir`.
    pub fn report(&self) -> Option<BackupReport> {
        let state = self.state.lock();
        self.settings.map(|settings| BackupReport {
            age_ms: state.last_taken.map(|taken| clock::now().since(taken)),
            interval_ms: settings.interval.as_millis() as u64,
            failure: state.failure.clone(),
        })
    }

    /// What is wrong with the database and what to do. The second part follows once the backups have been read.
    pub fn damage(&self) -> Option<String> {
        let cause = self.store.damage()?;
        let described = self.state.lock().damage.clone();
        Some(described.unwrap_or_else(|| format!("{} is damaged: {cause}", self.store.database())))
    }

    /// For how many days an account that is deleted now can remain in a backup. None if it is in none.
    pub fn retention_days(&self) -> Option<u32> {
        let pre_migration = self.state.lock().has_pre_migration.then_some(PRE_MIGRATION_DAYS);
        self.settings.map(BackupSettings::retention_days).max(pre_migration)
    }
}
