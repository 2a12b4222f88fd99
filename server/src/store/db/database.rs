//! How a database is made, locked and prepared for use.

use std::fs::File;
use std::path::Path;

use super::backup::BackupFiles;
use super::connection::Connection;
use super::error::{StoreError, failed};
use super::location::Database;
use super::{catalogue, migrations, reaper, sqlite_file};

fn create_file_if_missing(path: &Path) -> Result<(), StoreError> {
    sqlite_file::create_if_missing(path, |draft| {
        migrations::migrate(&mut Database::Sqlite(draft.into()).connect()?)
    })
}

impl Database {
    /// Keeps other servers off a SQLite file for as long as the result lives. Two would each hold
    /// their own copy of a room. Drop it only after the store is closed.
    pub fn lock(&self) -> Result<Vec<File>, StoreError> {
        let Self::Sqlite(path) = self else { return Ok(Vec::new()) };
        sqlite_file::lock(path, create_file_if_missing)
    }

    /// Refuses a database that no server has used, which is most likely a mistyped name.
    pub fn check_exists(&self) -> Result<(), StoreError> {
        let exists = match self {
            Self::Sqlite(path) => path.is_file(),
            Self::Postgres(_) => catalogue::has_games(&mut self.connect()?)?,
        };
        if exists { Ok(()) } else { Err(failed("no such database; name the server's with --database")) }
    }

    /// Does what must happen once, before any pool: making or checking the file, and the migrations. A SQLite
    /// file that needs any is first backed up, into `backup_dir` or else beside itself.
    pub(in crate::store) fn prepare(&self, backup_dir: Option<&Path>) -> Result<(), StoreError> {
        let Self::Sqlite(path) = self else {
            let mut connection = self.connect_without_deadline()?;
            reaper::end_abandoned_backends(&mut connection)?;
            return migrations::migrate(&mut connection);
        };
        create_file_if_missing(path)?;
        sqlite_file::check(path)?;
        let mut connection = self.connect()?;
        let pending = migrations::first_pending(&mut connection)?;
        check_has_games(&mut connection)?;
        sqlite_file::make_private(path);
        connection.run_script("PRAGMA journal_mode = WAL")?;
        let Some(version) = pending else { return Ok(()) };
        BackupFiles::new(path, backup_dir).back_up_and_migrate(version, || {
            migrations::vacuum_if_of_first_format(&mut connection)?;
            migrations::migrate(&mut connection)
        })
    }
}

pub fn check_has_games(connection: &mut Connection) -> Result<(), StoreError> {
    if catalogue::has_games(connection)? {
        return Ok(());
    }
    Err(failed(
        "it holds no games. If it was copied without its -wal file, copy that too; \
         otherwise restore a backup, or delete the file to start afresh",
    ))
}
