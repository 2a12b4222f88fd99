//! Which database it is, and how it is opened, brought up to date and copied.

use std::fmt;
use std::fs::{File, TryLockError};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use diesel::connection::{CacheSize, SimpleConnection};
use diesel::migration::MigrationSource;
use diesel::r2d2::R2D2Connection;
use diesel::{Connection as _, PgConnection, RunQueryDsl, SqliteConnection};
use diesel_migrations::MigrationHarness;
use hunchless_schema::store::MIGRATIONS;

use super::{Connection, StoreError, execute, on_either};

#[derive(Clone)]
pub enum Database {
    Sqlite(PathBuf),
    Postgres(String),
}

impl FromStr for Database {
    type Err = String;

    /// The scheme alone decides, so a Postgres that is away never turns into a file of that name.
    fn from_str(text: &str) -> Result<Self, String> {
        let Some((scheme, rest)) = text.trim().split_once("://") else {
            return std::path::absolute(text)
                .map(Self::Sqlite)
                .map_err(|cause| format!("--database: {cause}"));
        };
        if !matches!(scheme.to_lowercase().as_str(), "postgres" | "postgresql") {
            return Err(format!("--database takes a file's path or a postgres:// URL, not {scheme}://"));
        }
        // libpq would misread these, and then quote the password in its error.
        let login = rest.rsplit_once('@').map_or("", |(login, _)| login);
        let is_escape = |after: &str| after.bytes().take(2).filter(u8::is_ascii_hexdigit).count() == 2;
        if login.contains(['@', '/', '?', ' ']) || !login.split('%').skip(1).all(is_escape) {
            return Err(
                "--database: in a user or password, write @ / ? % and space as %40 %2F %3F %25 %20".into()
            );
        }
        // Of two values for one parameter libpq takes the later, so the operator's own still win.
        let (place, parameters) = rest.split_once('?').unwrap_or((rest, ""));
        Ok(Self::Postgres(format!(
            "postgres://{place}?connect_timeout=5&tcp_user_timeout=10000&{parameters}"
        )))
    }
}

/// Names the database without its password.
impl fmt::Display for Database {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Sqlite(path) => write!(f, "the SQLite database {}", path.display()),
            Self::Postgres(url) => {
                let place =
                    url.rsplit_once('@').map_or(url.trim_start_matches("postgres://"), |(_, place)| place);
                write!(f, "the Postgres database at {}", place.split('?').next().unwrap_or(place))
            }
        }
    }
}

fn failed(cause: impl fmt::Display) -> StoreError {
    StoreError::Database(cause.to_string())
}

impl Database {
    /// Keeps other servers off a SQLite file for as long as the result lives. Two would each hold
    /// their own copy of a room. The system lets go when the process dies.
    pub fn claim(&self) -> Result<Option<File>, StoreError> {
        let Self::Sqlite(path) = self else { return Ok(None) };
        let lock = File::create(path.with_added_extension("lock")).map_err(failed)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(lock)),
            Err(TryLockError::WouldBlock) => Err(failed("another server is using it")),
            Err(cause) => Err(failed(cause)),
        }
    }

    /// Does what must happen once, before any pool: the journal mode, and the migrations.
    pub(super) fn prepare(&self) -> Result<(), StoreError> {
        let mut connection = r2d2::ManageConnection::connect(self)?;
        if let Connection::Sqlite(db) = &mut connection {
            db.batch_execute("PRAGMA journal_mode = WAL")?;
        }
        connection.transaction(|connection| {
            // Migrations take no lock of their own, and two servers may start together.
            if let Connection::Postgres(db) = connection {
                db.batch_execute("SELECT pg_advisory_xact_lock(hashtext('hunchless ' || current_schema()))")?;
            }
            let known = MigrationSource::<diesel::sqlite::Sqlite>::migrations(&MIGRATIONS).map_err(failed)?;
            let applied = on_either!(connection, |db| db.applied_migrations()).map_err(failed)?;
            if applied
                .iter()
                .any(|version| known.iter().all(|migration| migration.name().version() != *version))
            {
                return Err(failed("a newer version has used it; run that, or restore an older backup"));
            }
            on_either!(connection, |db| db.run_pending_migrations(MIGRATIONS).map(drop)).map_err(failed)
        })
    }

    /// Writes the database as it stands at one instant to a new file, while others go on using it.
    pub fn copy_to(&self, file: &Path) -> Result<(), StoreError> {
        match self {
            Self::Postgres(_) => return Err(failed("use pg_dump for Postgres")),
            Self::Sqlite(path) if !path.is_file() => {
                return Err(failed("it does not exist; name it with --database"));
            }
            Self::Sqlite(_) => {}
        }
        // The copy holds the server's secret, so it is its owner's alone from the start.
        let mut options = File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let copy = options.write(true).create_new(true).open(file).map_err(failed)?;
        let write = || {
            let vacuum =
                diesel::sql_query("VACUUM INTO ?").bind::<diesel::sql_types::Text, _>(file.to_string_lossy());
            execute!(&mut r2d2::ManageConnection::connect(self)?, vacuum);
            copy.sync_all().map_err(failed)
        };
        write().inspect_err(|_| drop(std::fs::remove_file(file)))
    }
}

impl r2d2::ManageConnection for Database {
    type Connection = Connection;
    type Error = StoreError;

    fn connect(&self) -> Result<Connection, StoreError> {
        match self {
            Self::Postgres(url) => {
                let mut db = PgConnection::establish(url).map_err(failed)?;
                // Behind a transaction pooler, the next statement may reach a server that has not prepared it.
                db.set_prepared_statement_cache_size(CacheSize::Disabled);
                Ok(Connection::Postgres(db))
            }
            Self::Sqlite(path) => {
                let mut db = SqliteConnection::establish(&path.to_string_lossy()).map_err(failed)?;
                db.batch_execute(
                    "PRAGMA busy_timeout = 3000; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
                )?;
                // Each play in progress dirties a page of its own again and again, and a checkpoint copies it once.
                db.batch_execute("PRAGMA wal_autocheckpoint = 4000")?;
                Ok(Connection::Sqlite(db))
            }
        }
    }

    fn is_valid(&self, connection: &mut Connection) -> Result<(), StoreError> {
        connection.ping()
    }

    fn has_broken(&self, connection: &mut Connection) -> bool {
        std::thread::panicking() || on_either!(connection, |db| db.is_broken())
    }
}
