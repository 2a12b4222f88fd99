//! Writes that span many tables: erasure, the retention sweep, merging two accounts, and moderation.

pub mod erasure;
pub mod merge;
pub mod moderation;
mod sweep;

pub use erasure::Remaining;
