//! An empty database for one test: a schema of its own on the Postgres that `TEST_POSTGRES_URL` names,
//! or else a SQLite file.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use diesel::connection::SimpleConnection;
use diesel::{Connection, PgConnection, SqliteConnection};

pub struct Scratch {
    /// The value for `--database`.
    pub url: String,
    folder: Option<tempfile::TempDir>,
}

impl Scratch {
    pub fn new() -> Self {
        let Ok(cluster) = std::env::var("TEST_POSTGRES_URL") else {
            let folder = tempfile::tempdir().unwrap();
            return Self {
                url: folder.path().join("test.db").to_str().unwrap().into(),
                folder: Some(folder),
            };
        };
        let schema = format!("test_{:016x}", rand::random::<u64>());
        PgConnection::establish(&cluster).unwrap().batch_execute(&format!("CREATE SCHEMA {schema}")).unwrap();
        Self { url: format!("{cluster}?options=-csearch_path%3D{schema}"), folder: None }
    }

    /// Runs SQL behind the server's back.
    pub fn execute(&self, sql: &str) {
        if self.folder.is_some() {
            let patient = format!("PRAGMA busy_timeout = 10000; {sql}");
            SqliteConnection::establish(&self.url).unwrap().batch_execute(&patient).unwrap();
        } else {
            PgConnection::establish(&self.url).unwrap().batch_execute(sql).unwrap();
        }
    }
}
