//! One copy of a SQLite database as it stands at an instant, taken while others go on using it.

use std::fs::File;
use std::path::Path;

use diesel::dsl::sql;
use diesel::prelude::*;
use diesel::sql_types::{BigInt, Text};
use hunchless_schema::store::settings;
use tempfile::NamedTempFile;

use super::name::tag;
use crate::runtime::free_bytes;
use crate::store::db::connection::{Connection, execute, first, on_either};
use crate::store::db::damage::{Check, check_integrity};
use crate::store::db::error::{StoreError, failed};
use crate::store::db::location::Database;
use crate::store::db::long_read::{LongRead, LongReads};
use crate::store::db::{catalogue, sqlite_file};

/// What the name of a snapshot has in it until the snapshot is whole and checked.
pub const PARTIAL: &str = "partial-";
/// What a snapshot leaves free on its disk, which may be the database's too.
const SPARE_BYTES: u64 = 16_000_000;

/// A copy that has been checked and synced. Its file, which only its owner can read, is deleted unless it is kept.
pub struct Snapshot {
    file: NamedTempFile,
    pub secret_tag: String,
}

impl Snapshot {
    /// The file is in `folder`, and its name begins with `prefix`. The error is `Damaged` only if `database` is.
    pub fn take(read: &LongRead, database: &Path, folder: &Path, prefix: &str) -> Result<Self, StoreError> {
        let file = tempfile::Builder::new().prefix(&format!("{prefix}{PARTIAL}")).tempfile_in(folder);
        let file = file.map_err(failed)?;
        let written = write(&mut read.connect(database)?, folder, file.path());
        match written.and_then(|()| check(&mut read.connect(file.path())?)) {
            Ok(secret_tag) => {
                file.as_file().sync_all().map_err(failed)?;
                Ok(Self { file, secret_tag })
            }
            // Rows that damage has doubled show as a conflict.
            Err(error @ (StoreError::Damaged(_) | StoreError::Conflict)) => {
                check_integrity(&mut read.connect(database)?, Check::Full)?;
                Err(failed(format!("the database is sound, but not its copy, so check that disk: {error}")))
            }
            Err(error) => Err(error),
        }
    }

    pub fn path(&self) -> &Path {
        self.file.path()
    }

    /// Gives it its name, which must be a new one in the same folder.
    pub fn keep_as(self, path: &Path) -> Result<(), StoreError> {
        check_is_new(path)?;
        self.file.persist(path).map_err(|refused| failed(refused.error))?;
        // The new name must be durable before an older backup goes. Not every system can sync a folder.
        if let Some(folder) = path.parent() {
            drop(File::open(folder).and_then(|folder| folder.sync_all()));
        }
        Ok(())
    }
}

fn check_is_new(path: &Path) -> Result<(), StoreError> {
    if path.symlink_metadata().is_ok() { Err(failed("that file exists")) } else { Ok(()) }
}

fn write(source: &mut Connection, folder: &Path, file: &Path) -> Result<(), StoreError> {
    let used = "(page_count - freelist_count) * page_size \
                FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
    let used: i64 = on_either!(source, |db| diesel::select(sql::<BigInt>(used)).get_result(db))?;
    let needed = used.unsigned_abs() + SPARE_BYTES;
    if let Some(free) = free_bytes(folder).filter(|&free| free < needed) {
        let [needed, free] = [needed.div_ceil(1_000_000), free / 1_000_000];
        return Err(failed(format!("it needs {needed} MB, and {free} MB are free")));
    }
    // The copy is synced later, when the database is no longer being read.
    source.run_script("PRAGMA synchronous = OFF")?;
    execute!(source, diesel::sql_query("VACUUM INTO ?").bind::<Text, _>(file.to_string_lossy()));
    Ok(())
}

/// Returns the tag of the copy's secret.
fn check(copy: &mut Connection) -> Result<String, StoreError> {
    check_integrity(copy, Check::Full)?;
    if !catalogue::has_games(copy)? {
        return Err(failed("it holds no games"));
    }
    let secret: Option<String> = first!(copy, settings::table.find("secret").select(settings::value));
    Ok(tag(secret.unwrap_or_default().as_bytes()))
}

/// Writes a snapshot to `file`, which is absolute and must not exist. This process must not have the database open.
pub fn back_up_to(database: &Database, file: &Path) -> Result<(), StoreError> {
    let Database::Sqlite(path) = database else { return Err(failed("use pg_dump for Postgres")) };
    database.check_exists()?;
    sqlite_file::check(path)?;
    check_is_new(file)?;
    let folder = file.parent().unwrap_or(file);
    LongReads::default().run(|read| Snapshot::take(read, path, folder, "backup-"))?.keep_as(file)
}
