//! What the group commit needs to know of an append.

use crate::store::db::connection::Connection;
use crate::store::db::error::StoreError;

/// A write of events to a log.
pub trait Append: Sized + Send + 'static {
    /// Whether it writes to no table but that of events, and so needs no lock that others share.
    fn is_bare(&self) -> bool;

    /// Stores those of `appends` that can be stored without waiting for a lock, and says of each whether it was.
    fn store_together(connection: &mut Connection, appends: &[&Self]) -> Result<Vec<bool>, StoreError>;

    /// Stores this one, waiting for its locks.
    fn store_alone(&self, connection: &mut Connection) -> Result<(), StoreError>;
}
