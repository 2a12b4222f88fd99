//! One interface over SQLite and Postgres. `lanes` has the store itself, and most other files add the queries of one table.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::runtime::ThreadPoolError;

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
    ThreadPool(#[from] ThreadPoolError),
    #[error("{0}")]
    Database(String),
}

impl StoreError {
    /// Whether the database worked, and turned the write down.
    pub(in crate::store) const fn is_refusal(&self) -> bool {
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
pub const FORMAT: i32 = 1;

pub fn encode(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("stored types have no maps and no floats")
}

pub fn decode<T: DeserializeOwned>(version: i32, body: &str) -> Result<T, StoreError> {
    if version > FORMAT {
        return Err(StoreError::Unreadable(format!("its format is {version}, from a newer server")));
    }
    serde_json::from_str(body).map_err(unreadable)
}

pub fn failed(cause: impl ToString) -> StoreError {
    StoreError::Database(cause.to_string())
}

pub fn unreadable(cause: impl ToString) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}
