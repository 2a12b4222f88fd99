//! Connections, pools, lanes and the writer threads.

mod backup;
mod batcher;
mod catalogue;
mod checkpoint;
mod connect;
mod connection;
mod damage;
mod database;
mod error;
mod format;
mod lanes;
mod location;
mod long_read;
mod migrations;
mod pool;
mod reaper;
pub mod scrub;
pub mod sql;
mod sqlite_file;
mod steps;
mod timeout;
mod upkeep;
mod watchdog;
mod writer;

pub use backup::{Backup, BackupFiles, PRE_MIGRATION_DAYS, back_up_to, prepare_backup_dir};
pub use batcher::Batcher;
pub use connection::Connection;
pub(super) use connection::{execute, first, insert_all, load, on_either};
pub use error::{StoreError, unreadable};
pub use format::{FORMAT, decode, encode};
pub use lanes::Store;
pub use location::Database;
pub use sql::ROWS_PER_INSERT;
pub use steps::Remaining;
pub use timeout::with_db_timeout;
pub use writer::{Append, AppendQueue};
