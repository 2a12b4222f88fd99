//! SQLite files on disk: a release's, backups, and damage.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use diesel::dsl::sql;
use diesel::sql_types::BigInt;
use diesel::{Connection, RunQueryDsl, SqliteConnection};

use super::Scratch;

/// A copy of the database of the first release, which has had one migration.
pub fn first_release() -> Scratch {
    let database = Scratch::sqlite();
    std::fs::copy(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/releases/0.1.0/sqlite.db"), &database.url)
        .unwrap();
    database
}

/// The files in `folder` that have `part` in their names, sorted.
pub fn files_named(folder: impl AsRef<Path>, part: &str) -> Vec<PathBuf> {
    let entries = folder.as_ref().read_dir().unwrap().map(Result::unwrap);
    let named = entries.filter(|entry| entry.file_name().to_str().unwrap().contains(part));
    let mut paths: Vec<_> = named.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

/// The one number that `query` selects from a file.
pub fn select_from(file: impl AsRef<Path>, query: &str) -> i64 {
    let mut db = SqliteConnection::establish(file.as_ref().to_str().unwrap()).unwrap();
    diesel::select(sql::<BigInt>(&format!("({query})"))).get_result(&mut db).unwrap()
}

/// Overwrites the first page of a table, as a failing disk might.
pub fn damage_table(file: impl AsRef<Path>, table: &str) {
    let size = select_from(&file, "SELECT * FROM pragma_page_size");
    let page = select_from(&file, &format!("SELECT rootpage FROM sqlite_schema WHERE name = '{table}'"));
    let file = File::options().write(true).open(file).unwrap();
    file.write_all_at(&vec![0xAB; size as usize], ((page - 1) * size) as u64).unwrap();
}
