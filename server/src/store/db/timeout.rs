//! The deadline of every wait for the database.

use std::time::Duration;

use super::error::StoreError;

/// How long anyone waits for the database. A write that takes longer may still land.
const DB_TIMEOUT: Duration = Duration::from_secs(5);

pub async fn with_db_timeout<T>(work: impl Future<Output = T>) -> Result<T, StoreError> {
    tokio::time::timeout(DB_TIMEOUT, work).await.map_err(|_| StoreError::TimedOut)
}
