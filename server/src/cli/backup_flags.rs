//! The flags that say where backups go, and how many.

use std::path::PathBuf;
use std::time::Duration;

use crate::backups::describe_damage;
use crate::runtime::BackupSettings;
use crate::store::{Database, StoreError, prepare_backup_dir};

/// The flag of every command that may migrate.
#[derive(clap::Args)]
pub(super) struct BackupDirFlag {
    /// The folder for backups of a SQLite database [default: none is scheduled, and the one before a migration goes beside the database]
    #[arg(long, env = "HUNCHLESS_BACKUP_DIR", value_name = "DIR")]
    backup_dir: Option<PathBuf>,
}

impl BackupDirFlag {
    /// The folder's real path. It is made if it is missing, and refused if it cannot be written to.
    pub(super) fn prepare(&self, database: &Database) -> Result<Option<PathBuf>, String> {
        let Some(folder) = &self.backup_dir else { return Ok(None) };
        if let Database::Postgres(_) = database {
            return Err("--backup-dir is for SQLite. Leave it out, and back Postgres up with pg_dump".into());
        }
        prepare_backup_dir(folder).map(Some).map_err(|cause| {
            format!(
                "cannot write in {}: {cause}. Give --backup-dir a folder that this user can write to",
                folder.display()
            )
        })
    }

    /// Why `database` could not be opened or used, which is the `verb`. Damage comes with what to do about it.
    pub(super) fn explain(&self, verb: &str, database: &Database, error: &StoreError) -> String {
        let StoreError::Damaged(cause) = error else { return format!("cannot {verb} {database}: {error}") };
        let folder = self.backup_dir.as_ref().and_then(|folder| folder.canonicalize().ok());
        describe_damage(database, folder.as_deref(), cause)
    }
}

#[derive(clap::Args)]
pub(super) struct BackupFlags {
    #[command(flatten)]
    pub(super) folder: BackupDirFlag,
    /// Seconds from one backup to the next, up to 31536000 (a year). The first is taken at the start
    #[arg(long, env = "HUNCHLESS_BACKUP_INTERVAL", value_name = "SECONDS", default_value_t = 86_400, value_parser = clap::value_parser!(u64).range(1..=31_536_000))]
    backup_interval: u64,
    /// How many of the newest backups are kept, up to 1000
    #[arg(long, env = "HUNCHLESS_BACKUP_KEEP", value_name = "COUNT", default_value_t = 7, value_parser = clap::value_parser!(u32).range(1..=1000))]
    backup_keep: u32,
}

impl BackupFlags {
    pub(super) fn settings(&self, database: &Database) -> Result<Option<BackupSettings>, String> {
        let interval = Duration::from_secs(self.backup_interval);
        let folder = self.folder.prepare(database)?;
        Ok(folder.map(|folder| BackupSettings { folder, interval, keep: self.backup_keep }))
    }
}
