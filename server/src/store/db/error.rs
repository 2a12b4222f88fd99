//! How the store fails, and what a client is told of it.

use diesel::pg::sql_state;
use diesel::result::DatabaseErrorInformation;
use hunchless_schema::wire::RefusalCode;

use crate::runtime::{Refused, ThreadPoolError};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StoreError {
    #[error("a row with that key already exists")]
    Conflict,
    #[error("the fencing token is stale: another node owns this now")]
    Fenced,
    #[error("the room or play has been deleted")]
    Gone,
    #[error("the server is stopping")]
    Closed,
    #[error("the database is read-only")]
    ReadOnly,
    #[error("a stored record cannot be read: {0}")]
    Unreadable(String),
    #[error("the database is damaged: {0}")]
    Damaged(String),
    #[error("the database did not answer in time")]
    TimedOut,
    #[error(transparent)]
    ThreadPool(#[from] ThreadPoolError),
    #[error("{0}")]
    Database(String),
}

impl StoreError {
    /// Whether the database is healthy and rejected this one write.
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
            Error::DatabaseError(_, details) if is_damage(&*details) => {
                Self::Damaged(details.message().into())
            }
            other => Self::Database(other.to_string()),
        }
    }
}

/// Diesel gives Postgres's code for an error, but only the text of SQLite's `SQLITE_CORRUPT` and `SQLITE_NOTADB`.
fn is_damage(error: &dyn DatabaseErrorInformation) -> bool {
    const SQLITE: [&str; 3] =
        ["database disk image is malformed", "malformed database schema", "file is not a database"];
    match error.sqlstate() {
        Some(code) => code == sql_state::DATA_CORRUPTED || code == sql_state::INDEX_CORRUPTED,
        None => SQLITE.iter().any(|text| error.message().starts_with(text)),
    }
}

impl From<r2d2::Error> for StoreError {
    fn from(error: r2d2::Error) -> Self {
        Self::Database(error.to_string())
    }
}

pub fn failed(cause: impl ToString) -> StoreError {
    StoreError::Database(cause.to_string())
}

pub fn unreadable(cause: impl ToString) -> StoreError {
    StoreError::Unreadable(cause.to_string())
}

impl From<StoreError> for Refused {
    fn from(error: StoreError) -> Self {
        if error == StoreError::Gone {
            return Self::new(RefusalCode::NotFound, "this game has been deleted");
        }
        tracing::warn!(error = ?error.to_string(), "the store failed");
        Self::unavailable("the server cannot use its database just now; try again shortly")
    }
}
