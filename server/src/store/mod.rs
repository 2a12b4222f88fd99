//! One interface over SQLite and Postgres. Reads run on a few threads; writes go through one writer.

mod accounts;
mod batch;
mod boards;
mod bulletins;
mod chat;
mod codes;
mod connection;
mod database;
mod draws;
mod erasure;
mod events;
mod hits;
mod leagues;
mod merge;
mod moderation;
mod ownership;
mod plays;
mod rankings;
mod results;
mod rooms;
mod sessions;
mod settings;
mod standings;
mod sweep;
mod switches;
mod writer;

use std::time::Duration;

pub use accounts::{Account, AccountId};
pub use boards::{BoardId, Deal, Dealt};
pub use bulletins::Bulletin;
pub use chat::Said;
pub use codes::{
    Admission, CODE_LIFETIME_MS, Confirmation, Denial, Guess, Issued, MailQuotas, MailRequest, Typed,
};
use connection::{Connection, execute, first, load, on_either};
pub use database::Database;
pub use draws::Draw;
pub use events::{Alongside, Author, Entry};
pub use hits::Quota;
pub use leagues::{MAX_LEAGUES, MAX_MEMBERS, NotJoined};
pub use ownership::{Claim, NodeId, Tenure, Unit};
pub use plays::{NewPlay, Outset, Owner};
pub use rankings::{Field, Rank};
pub use rooms::{Member, StoredRoom};
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use sessions::{SESSION_MS, Session, SessionKey, Token};
pub use standings::RankingId;
pub use switches::Positions;

use crate::crew::{Crew, CrewError};
use crate::metrics::METERS;

/// Connections beyond the first are closed after this long unused.
const IDLE: Duration = Duration::from_secs(60);
/// Reads, and writes, that may wait for their turn.
const QUEUE: usize = 16_384;
/// How long anyone waits for the database. A write that takes longer may still land.
const PATIENCE: Duration = Duration::from_secs(5);

type Pool = r2d2::Pool<Database>;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("a row with that key already exists")]
    Conflict,
    #[error("another node has taken this over")]
    Fenced,
    #[error("a stored record cannot be read: {0}")]
    Unreadable(String),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error(transparent)]
    Crew(#[from] CrewError),
    #[error("{0}")]
    Database(String),
}

impl From<diesel::result::Error> for StoreError {
    fn from(error: diesel::result::Error) -> Self {
        use diesel::result::{DatabaseErrorKind, Error};
        match error {
            Error::DatabaseError(DatabaseErrorKind::UniqueViolation, _) => Self::Conflict,
            other => Self::Database(other.to_string()),
        }
    }
}

impl From<r2d2::Error> for StoreError {
    fn from(error: r2d2::Error) -> Self {
        Self::Database(error.to_string())
    }
}

pub struct Store {
    pool: Pool,
    readers: Crew,
    /// A thread and a connection that nothing else queues for. Only one of several nodes ever opens it.
    lease_keeper: (Crew, Pool),
    writer: writer::Writer,
}

impl Store {
    /// Connects and brings the tables up to date. This blocks. Of the `connections`, one writes
    /// and the rest read, so there are at least two.
    pub fn open(database: &Database, connections: u32) -> Result<Self, StoreError> {
        database.prepare()?;
        let pool = Pool::builder()
            .max_size(connections)
            .idle_timeout(Some(IDLE))
            .min_idle(Some(1))
            .connection_timeout(Duration::from_secs(2))
            .build(database.clone())?;
        let readers = Crew::new("reader", connections as usize - 1, QUEUE, || ());
        let spare = Pool::builder().max_size(1).min_idle(Some(0)).connection_timeout(Duration::from_secs(2));
        let lease_keeper = (Crew::new("lease", 1, 64, || ()), spare.build_unchecked(database.clone()));
        Ok(Self { writer: writer::Writer::start(pool.clone(), QUEUE), readers, lease_keeper, pool })
    }

    async fn read<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        run_on(&self.readers, self.pool.clone(), query).await
    }

    async fn tend_lease<T: Send + 'static>(
        &self,
        query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        run_on(&self.lease_keeper.0, self.lease_keeper.1.clone(), query).await
    }

    /// Returns once `change` is durable. It shares a transaction with others, so it may run more than
    /// once, and only the last run counts. After any error but a conflict, it may or may not be stored.
    async fn write<T: Send + 'static>(
        &self,
        change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        self.write_after(None, change).await
    }

    async fn write_after<T: Send + 'static>(
        &self,
        append: Option<events::Append>,
        change: impl Fn(&mut Connection) -> Result<T, StoreError> + Send + 'static,
    ) -> Result<T, StoreError> {
        let written = patiently(self.writer.submit(append, change)).await.flatten();
        if !matches!(written, Ok(_) | Err(StoreError::Conflict | StoreError::Fenced)) {
            METERS.commit_failures.inc();
        }
        written
    }

    /// The most connections that may be open, and how many are.
    pub fn pool_use(&self) -> (u32, r2d2::State) {
        (self.pool.max_size(), self.pool.state())
    }

    /// Whether the database answers.
    pub async fn check(&self) -> Result<(), StoreError> {
        self.read(Connection::ping).await
    }
}

async fn run_on<T: Send + 'static>(
    crew: &Crew,
    pool: Pool,
    query: impl FnOnce(&mut Connection) -> Result<T, StoreError> + Send + 'static,
) -> Result<T, StoreError> {
    patiently(crew.run(move || query(&mut *pool.get()?))).await??
}

async fn patiently<T>(work: impl Future<Output = T>) -> Result<T, StoreError> {
    tokio::time::timeout(PATIENCE, work).await.map_err(|_| StoreError::TimedOut)
}

/// The version that is stored beside each board and event.
const FORMAT: i32 = 1;

fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps and no floats")
}

fn decode<T: DeserializeOwned>(version: i32, body: &str) -> Result<T, StoreError> {
    if version > FORMAT {
        return Err(StoreError::Unreadable(format!("its format is {version}, from a newer server")));
    }
    serde_json::from_str(body).map_err(unreadable)
}

fn unreadable(cause: impl ToString) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}

#[cfg(test)]
pub mod scratch;
#[cfg(test)]
mod tests;
