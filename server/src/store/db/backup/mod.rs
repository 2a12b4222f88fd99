//! Backups of a SQLite file: taking and checking one, naming it, and removing old ones.

mod files;
mod migration;
mod name;
mod snapshot;

pub use files::{Backup, BackupFiles, prepare_backup_dir};
pub use migration::PRE_MIGRATION_DAYS;
pub use snapshot::back_up_to;
