//! The backup that is taken before a migration, so that an upgrade can be undone.

use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;

use hunchless_engine::Millis;

use super::files::{Backup, BackupFiles};
use super::name::Name;
use crate::runtime::clock;
use crate::store::db::error::{StoreError, failed};
use crate::store::db::long_read::LongReads;

/// For how long it is kept after the migration.
pub const PRE_MIGRATION_DAYS: u32 = 7;
const DAY_MS: u64 = 24 * 3_600_000;

impl BackupFiles {
    /// Runs `migrate` only if there is a backup of the database as it is now. `version` is its first migration.
    pub(in crate::store::db) fn back_up_and_migrate(
        &self,
        version: String,
        migrate: impl FnOnce() -> Result<(), StoreError>,
    ) -> Result<(), StoreError> {
        let mut backup = self.take_before(version).map_err(|error| match error {
            StoreError::Damaged(_) => error,
            _ => failed(format!(
                "it has not been migrated, since it could not first be backed up in {}: {error}. \
                 Make room there, or name another folder with --backup-dir",
                self.folder.display()
            )),
        })?;
        migrate().map_err(|error| {
            failed(format!(
                "a migration failed, and nothing was changed: {error}. There is a backup at {}",
                backup.path.display()
            ))
        })?;
        // It may be from a much earlier attempt.
        if let Err(error) = self.redate(&mut backup, clock::now()) {
            tracing::warn!(%error, "cannot rename {}", backup.path.display());
        }
        tracing::info!(
            "The database has been migrated. A backup from before is kept for {PRE_MIGRATION_DAYS} days at {}",
            backup.path.display()
        );
        Ok(())
    }

    /// An earlier attempt's backup is used again if the data are the same. If they are not, the very first one
    /// stays beside the new one, so a migration that keeps failing leaves two at most.
    fn take_before(&self, version: String) -> Result<Backup, StoreError> {
        let snapshot = LongReads::default().run(|read| self.snapshot(read))?;
        let mut earlier = self.list();
        earlier.retain(|backup| {
            backup.name.before.as_ref() == Some(&version) && backup.name.secret_tag == snapshot.secret_tag
        });
        let is_same = |backup: &Backup| have_same_pages(&backup.path, snapshot.path()).unwrap_or(false);
        if let Some(same) = earlier.iter().position(is_same) {
            return Ok(earlier.swap_remove(same));
        }
        let backup = self.add(snapshot, clock::now(), Some(version))?;
        earlier.iter().skip(1).try_for_each(Backup::remove)?;
        Ok(backup)
    }

    fn redate(&self, backup: &mut Backup, taken: Millis) -> Result<(), StoreError> {
        let name = Name { taken, ..backup.name.clone() };
        let path = backup.path.with_file_name(format!("{}{}", self.prefix, name.format()));
        std::fs::rename(&backup.path, &path).map_err(failed)?;
        *backup = Backup { path, name };
        Ok(())
    }

    /// Removes those whose days have run out by `trusted_now`.
    pub fn remove_expired(&self, trusted_now: Millis) -> Result<(), StoreError> {
        for mut backup in self.list().into_iter().filter(|backup| !backup.is_scheduled()) {
            if trusted_now.since(backup.taken()) >= u64::from(PRE_MIGRATION_DAYS) * DAY_MS {
                backup.remove()?;
                tracing::info!("Removed {}, which was taken before a migration.", backup.path.display());
            } else if backup.taken().since(clock::now()) > DAY_MS {
                // The clock was ahead then, and would keep it for longer than is promised.
                self.redate(&mut backup, clock::now())?;
            }
        }
        Ok(())
    }
}

/// Snapshots of the same data differ only in their headers, which count changes.
fn have_same_pages(one: &Path, other: &Path) -> std::io::Result<bool> {
    const HEADER_BYTES: u64 = 100;
    const CHUNK_BYTES: u64 = 1 << 16;
    let mut files = [File::open(one)?, File::open(other)?];
    for file in &mut files {
        file.seek(SeekFrom::Start(HEADER_BYTES))?;
    }
    loop {
        let mut chunks = [Vec::new(), Vec::new()];
        for (file, chunk) in files.iter().zip(&mut chunks) {
            file.take(CHUNK_BYTES).read_to_end(chunk)?;
        }
        if chunks[0] != chunks[1] || chunks[0].is_empty() {
            return Ok(chunks[0] == chunks[1]);
        }
    }
}
