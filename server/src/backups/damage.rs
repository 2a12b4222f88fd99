//! What an operator is told about a damaged database.

use std::path::Path;

use crate::store::{BackupFiles, Database};

/// The cause, and what to do. This blocks, since it reads a backup before it recommends it.
pub fn describe_damage(database: &Database, backup_dir: Option<&Path>, cause: &str) -> String {
    let remedy = match database {
        Database::Postgres(_) => {
            "Read Postgres's log. REINDEX repairs an index; for a table, restore a backup".into()
        }
        Database::Sqlite(path) => match BackupFiles::new(path, backup_dir).newest_sound() {
            Some(backup) => format!(
                "With the server stopped, move the file and its -wal and -shm files aside, \
                 and copy the newest good backup into its place: {}",
                backup.path.display()
            ),
            None => "This server has no good backup of it. Restore one of your own, salvage what \
                     sqlite3's .dump can read, or move it aside to start afresh"
                .into(),
        },
    };
    format!("{database} is damaged: {cause}. {remedy}")
}
