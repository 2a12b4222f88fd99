//! The threads that write. Moves go first, and never wait for anything else that could take long.
//!
//! There are two kinds of write. An *append* adds events to a log. All the appends that are
//! waiting are committed together (group commit), in a number of statements that does not grow with the batch. A
//! *change* is any other write, given as a closure.
//!
//! - On Postgres, changes run on other threads and connections, each in its own transaction.
//! - SQLite has one writer at a time, so a few changes follow the appends in each transaction, each within
//!   a savepoint.
//!
//! An append that the batch cannot take at once, because its log is locked or gone or because the batch
//! failed, is queued again as a change. There it waits, or fails, alone.

mod alone;
mod append;
mod batch;
mod jobs;
mod pacer;
mod queues;
mod replies;
mod stall;

pub use append::Append;
pub use queues::{AppendQueue, WritePlacement, Writer};
