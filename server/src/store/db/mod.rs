//! Connections, pools, lanes and the writer threads. Nothing here knows what is stored.

mod batcher;
mod checkpoint;
mod connection;
mod database;
mod error;
mod lanes;
mod location;
mod migrations;
mod pool;
mod reaper;
pub mod scrub;
pub mod sql;
mod sqlite_file;
mod watchdog;
mod writer;

pub use batcher::Batcher;
pub use connection::Connection;
pub(super) use connection::{execute, first, insert_all, load, on_either};
pub use error::{FORMAT, StoreError, decode, encode, unreadable};
pub use lanes::{Store, with_db_timeout};
pub use location::Database;
pub use sql::ROWS_PER_INSERT;
