//! Keeps the data: checks the database at the start, takes the scheduled backups, and reports damage.

mod damage;
mod schedule;
mod service;

pub use damage::describe_damage;
pub use service::Backups;
