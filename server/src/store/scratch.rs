//! An empty database for one test: a schema of its own on the Postgres that `TEST_POSTGRES_URL` names,
//! or else a SQLite file.

#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use diesel::connection::SimpleConnection;
use diesel::sql_types::BigInt;
use diesel::{Connection, PgConnection, RunQueryDsl, SqliteConnection};

pub struct Scratch {
    /// The value for `--database`.
    pub url: String,
    folder: Option<tempfile::TempDir>,
}

impl Scratch {
    pub fn new() -> Self {
        let Ok(cluster) = std::env::var("TEST_POSTGRES_URL") else { return Self::sqlite() };
        let schema = format!("test_{:016x}", rand::random::<u64>());
        PgConnection::establish(&cluster).unwrap().batch_execute(&format!("CREATE SCHEMA {schema}")).unwrap();
        Self { url: format!("{cluster}?options=-csearch_path%3D{schema}"), folder: None }
    }

    /// A SQLite file, whichever database the suite is run against.
    pub fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: folder.path().join("test.db").to_str().unwrap().into(), folder: Some(folder) }
    }

    /// The number of `rows`, which is a table and perhaps a condition.
    #[allow(dead_code, reason = "two suites share this file")]
    pub fn count(&self, rows: &str) -> i64 {
        let query = diesel::select(diesel::dsl::sql::<BigInt>(&format!("(SELECT COUNT(*) FROM {rows})")));
        if self.folder.is_some() {
            query.get_result(&mut self.connect_to_file()).unwrap()
        } else {
            query.get_result(&mut PgConnection::establish(&self.url).unwrap()).unwrap()
        }
    }

    fn connect_to_file(&self) -> SqliteConnection {
        let mut connection = SqliteConnection::establish(&self.url).unwrap();
        connection.batch_execute("PRAGMA busy_timeout = 10000").unwrap();
        connection
    }

    /// Runs SQL behind the server's back.
    pub fn execute(&self, sql: &str) {
        if self.folder.is_some() {
            self.connect_to_file().batch_execute(sql).unwrap();
        } else {
            PgConnection::establish(&self.url).unwrap().batch_execute(sql).unwrap();
        }
    }
}
