//! Trying a database for `hunchless check`. It is neither created nor migrated, and a server may be using it.

use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use super::connect::connect_read_only;
use super::connection::Connection;
use super::damage::{Check, check_integrity};
use super::database::check_has_games;
use super::error::{StoreError, failed};
use super::location::Database;
use super::{catalogue, migrations, sqlite_file};

/// How many times the latency is measured.
const SAMPLES: usize = 9;

pub struct Examination {
    pub tables: Tables,
    /// The median time of a round trip to Postgres, or of a sync of SQLite's disk.
    pub latency: Duration,
}

#[derive(Clone, Copy)]
pub enum Tables {
    Missing,
    Older,
    Current,
}

fn median_time(mut work: impl FnMut() -> Result<(), StoreError>) -> Result<Duration, StoreError> {
    let mut times = Vec::new();
    for _ in 0..SAMPLES {
        let began = Instant::now();
        work()?;
        times.push(began.elapsed());
    }
    times.sort();
    Ok(times[SAMPLES / 2])
}

fn tables(connection: &mut Connection) -> Result<Tables, StoreError> {
    Ok(match (migrations::first_pending(connection)?, catalogue::has_games(connection)?) {
        (_, false) => Tables::Missing,
        (Some(_), true) => Tables::Older,
        (None, true) => Tables::Current,
    })
}

fn examine_file(path: &Path) -> Result<Examination, StoreError> {
    let mut scratch = tempfile::tempfile_in(path.parent().unwrap_or(path)).map_err(failed)?;
    let latency =
        median_time(|| scratch.write_all(&[0; 4096]).and_then(|()| scratch.sync_all()).map_err(failed))?;
    if sqlite_file::is_new(path)? {
        return Ok(Examination { tables: Tables::Missing, latency });
    }
    sqlite_file::private().open(path).map_err(failed)?;
    sqlite_file::check(path)?;
    let mut connection = Connection::Sqlite(connect_read_only(path)?);
    check_integrity(&mut connection, Check::Quick)?;
    let tables = tables(&mut connection)?;
    check_has_games(&mut connection)?;
    Ok(Examination { tables, latency })
}

impl Database {
    /// This blocks, and reads the whole of a SQLite file.
    pub fn examine(&self) -> Result<Examination, StoreError> {
        if let Self::Sqlite(path) = self {
            return examine_file(path);
        }
        let mut connection = self.connect()?;
        let tables = tables(&mut connection)?;
        // The least that a server would have to do, undone at once.
        let trial = match tables {
            Tables::Current => "UPDATE settings SET value = value WHERE 1 = 0",
            Tables::Missing | Tables::Older => "CREATE TABLE hunchless_check (id INTEGER)",
        };
        connection.begin(Duration::from_secs(1))?;
        connection.run_script(trial)?;
        connection.end(false)?;
        Ok(Examination { tables, latency: median_time(|| connection.ping())? })
    }
}
