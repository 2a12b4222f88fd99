//! The deadline of every wait for the database.

use std::time::Duration;

use super::error::StoreError;
use crate::runtime::timeout_while_awake;

/// How long anyone waits for the database. A write that takes longer may still land.
const DB_TIMEOUT: Duration = Duration::from_secs(5);

pub async fn with_db_timeout<T>(work: impl Future<Output = T>) -> Result<T, StoreError> {
    timeout_while_awake(DB_TIMEOUT, work).await.map_err(|_| StoreError::TimedOut)
}
