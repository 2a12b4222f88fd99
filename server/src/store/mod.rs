//! One interface over SQLite and Postgres. `lanes` has the store itself, and most other files add the queries of one table.

mod accounts;
mod alongside;
mod append;
mod batcher;
mod boards;
mod bulletins;
mod chat;
mod checkpoint;
mod codes;
mod connection;
mod database;
mod draws;
mod erasure;
mod events;
mod hits;
mod lanes;
mod leagues;
mod leases;
mod location;
mod log_state;
mod members;
mod merge;
mod migrations;
mod moderation;
mod ownership;
mod plays;
mod pool;
mod rankings;
mod reaper;
mod results;
mod rooms;
mod scrub;
mod sessions;
mod settings;
mod sql;
mod sqlite_file;
mod standings;
mod sweep;
mod switches;
mod watchdog;
mod writer;

pub use accounts::{Account, AccountId};
pub use alongside::Alongside;
pub use boards::{BoardId, Deal, Dealt};
pub use bulletins::Bulletin;
pub use chat::Said;
pub use codes::{
    Admission, CODE_LIFETIME_MS, Confirmation, Denial, Guess, Issued, MailQuotas, MailRequest, Typed,
};
use connection::{Connection, execute, first, insert_all, load, on_either};
pub use draws::Draw;
pub use events::{Author, Entry};
pub use hits::Quota;
pub use lanes::Store;
pub use leagues::{MAX_LEAGUES, MAX_MEMBERS, NotJoined};
pub use leases::{Renewal, Rival, Tenant};
pub use location::Database;
pub use members::Member;
pub use ownership::{Claim, NodeId, Tenure, Unit};
pub use plays::{NewPlay, Outset, Owner};
pub use rankings::{Field, Rank};
pub use rooms::StoredRoom;
use serde::Serialize;
use serde::de::DeserializeOwned;
pub use sessions::{Lookup, SESSION_MS, Session, SessionKey, Token};
pub use standings::RankingId;
pub use switches::Positions;

use crate::crew::CrewError;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("a row with that key already exists")]
    Conflict,
    #[error("another node has taken this over")]
    Fenced,
    #[error("it has been deleted")]
    Gone,
    #[error("the server is stopping")]
    Closed,
    #[error("the database is read-only")]
    ReadOnly,
    #[error("a stored record cannot be read: {0}")]
    Unreadable(String),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error(transparent)]
    Crew(#[from] CrewError),
    #[error("{0}")]
    Database(String),
}

impl StoreError {
    /// Whether the database worked, and turned the write down.
    const fn is_refusal(&self) -> bool {
        matches!(self, Self::Conflict | Self::Fenced | Self::Gone)
    }
}

impl From<diesel::result::Error> for StoreError {
    fn from(error: diesel::result::Error) -> Self {
        use diesel::result::{DatabaseErrorKind, Error};
        match error {
            Error::DatabaseError(DatabaseErrorKind::UniqueViolation, _) => Self::Conflict,
            Error::DatabaseError(DatabaseErrorKind::ReadOnlyTransaction, _) => Self::ReadOnly,
            other => Self::Database(other.to_string()),
        }
    }
}

impl From<r2d2::Error> for StoreError {
    fn from(error: r2d2::Error) -> Self {
        Self::Database(error.to_string())
    }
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

fn failed(cause: impl ToString) -> StoreError {
    StoreError::Database(cause.to_string())
}

fn unreadable(cause: impl ToString) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}

#[cfg(test)]
pub mod scratch;
#[cfg(test)]
mod tests;
