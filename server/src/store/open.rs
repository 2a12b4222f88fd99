//! Opening the store.

use std::path::Path;

use super::db::{Database, Store, StoreError};
use super::games::EventWriter;

/// Connects and brings the tables up to date. This blocks. `connections` is at least two. A SQLite file is backed
/// up before it is migrated, into `backup_dir` or else beside itself.
pub fn open_store(
    database: &Database,
    connections: u32,
    backup_dir: Option<&Path>,
) -> Result<(Store, EventWriter), StoreError> {
    let (store, queue) = Store::open(database, connections, backup_dir)?;
    Ok((store, EventWriter::new(queue)))
}
