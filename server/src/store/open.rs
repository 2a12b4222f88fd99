//! Opening the store.

use super::db::{Database, Store, StoreError};
use super::games::EventWriter;

/// Connects and brings the tables up to date. This blocks. `connections` is at least two.
pub fn open_store(database: &Database, connections: u32) -> Result<(Store, EventWriter), StoreError> {
    let (store, queue) = Store::open(database, connections)?;
    Ok((store, EventWriter::new(queue)))
}
