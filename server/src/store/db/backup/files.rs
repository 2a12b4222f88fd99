//! The backups that servers have taken of one SQLite file. No other file is ever touched.

use std::fs::DirBuilder;
use std::io::Write;
use std::path::{Path, PathBuf};

use hunchless_engine::Millis;

use super::name::{self, Name};
use super::snapshot::{PARTIAL, Snapshot};
use crate::runtime::clock;
use crate::store::db::catalogue;
use crate::store::db::damage::{Check, check_integrity};
use crate::store::db::error::{StoreError, failed};
use crate::store::db::long_read::{LongRead, LongReads};

pub struct Backup {
    pub path: PathBuf,
    pub(super) name: Name,
}

impl Backup {
    pub const fn taken(&self) -> Millis {
        self.name.taken
    }

    pub const fn is_scheduled(&self) -> bool {
        self.name.before.is_none()
    }

    pub(super) fn remove(&self) -> Result<(), StoreError> {
        let removed = std::fs::remove_file(&self.path);
        removed.map_err(|cause| failed(format!("cannot remove {}: {cause}", self.path.display())))
    }
}

pub struct BackupFiles {
    database: PathBuf,
    /// Where new ones go.
    pub(super) folder: PathBuf,
    /// The database's own folder, which has those that were taken without a `--backup-dir`.
    beside: PathBuf,
    pub(super) prefix: String,
}

/// Makes the folder if it is missing, and tries a write in it. Returns its real path.
pub fn prepare_backup_dir(folder: &Path) -> std::io::Result<PathBuf> {
    if folder.is_file() {
        return Err(std::io::ErrorKind::NotADirectory.into());
    }
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)?;
    tempfile::tempfile_in(folder)?.write_all(b"trial")?;
    folder.canonicalize()
}

impl BackupFiles {
    /// `backup_dir` is what `prepare_backup_dir` returned.
    pub fn new(database: &Path, backup_dir: Option<&Path>) -> Self {
        // The path of a file that did not exist at the start may still have links in it.
        let beside = database.parent().unwrap_or(database);
        let beside = beside.canonicalize().unwrap_or_else(|_| beside.into());
        let database = beside.join(database.file_name().unwrap_or_default());
        let folder = backup_dir.unwrap_or(&beside).into();
        Self { prefix: name::prefix(&database), database, folder, beside }
    }

    /// Each file that has the prefix, with the rest of its name.
    fn files(&self) -> Vec<(PathBuf, String)> {
        let mut folders = vec![&self.folder, &self.beside];
        folders.dedup();
        let entries = folders.into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
        let files = entries.filter(|entry| entry.file_type().is_ok_and(|kind| kind.is_file()));
        files
            .filter_map(|file| {
                Some((file.path(), file.file_name().to_str()?.strip_prefix(&self.prefix)?.into()))
            })
            .collect()
    }

    /// The oldest first.
    pub fn list(&self) -> Vec<Backup> {
        let parse = |(path, rest): (PathBuf, String)| Some(Backup { path, name: Name::parse(&rest)? });
        let mut backups: Vec<_> = self.files().into_iter().filter_map(parse).collect();
        backups.sort_by_key(|backup| backup.name.number);
        backups
    }

    /// The newest that can still be read whole. This blocks.
    pub fn newest_sound(&self) -> Option<Backup> {
        let is_sound = |backup: &Backup| {
            let checked = LongReads::default().run(|read| {
                let mut connection = read.connect(&backup.path)?;
                check_integrity(&mut connection, Check::Quick)?;
                catalogue::has_games(&mut connection)
            });
            checked == Ok(true)
        };
        self.list().into_iter().rfind(is_sound)
    }

    /// Removes what a process left when it was killed during a backup.
    pub fn remove_partial(&self) {
        for (path, _) in self.files().iter().filter(|(_, rest)| rest.starts_with(PARTIAL)) {
            drop(std::fs::remove_file(path));
        }
    }

    pub(super) fn snapshot(&self, read: &LongRead) -> Result<Snapshot, StoreError> {
        self.remove_partial();
        Snapshot::take(read, &self.database, &self.folder, &self.prefix)
    }

    /// Makes a snapshot the newest backup.
    pub(super) fn add(
        &self,
        snapshot: Snapshot,
        taken: Millis,
        before: Option<String>,
    ) -> Result<Backup, StoreError> {
        let number = self.list().last().map_or(1, |newest| newest.name.number.saturating_add(1));
        let name = Name { secret_tag: snapshot.secret_tag.clone(), number, taken, before };
        let path = self.folder.join(format!("{}{}", self.prefix, name.format()));
        snapshot.keep_as(&path)?;
        Ok(Backup { path, name })
    }

    pub(in crate::store::db) fn take_scheduled(&self, read: &LongRead) -> Result<Backup, StoreError> {
        let taken = clock::now();
        self.add(self.snapshot(read)?, taken, None)
    }

    /// Leaves `keep` scheduled backups of the database that `newest` is of, counting `newest`.
    pub fn rotate(&self, newest: &Backup, keep: usize) -> Result<(), StoreError> {
        let mut older = self.list();
        older.retain(|backup| {
            backup.is_scheduled()
                && backup.name.secret_tag == newest.name.secret_tag
                && backup.path != newest.path
        });
        // One that cannot be removed does not keep the others.
        let removals: Vec<_> = older.iter().rev().skip(keep.saturating_sub(1)).map(Backup::remove).collect();
        removals.into_iter().collect()
    }
}
