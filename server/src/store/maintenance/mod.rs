//! Writes that span many tables: erasure, the retention sweep, merging two accounts, and moderation.

pub mod erasure;
pub mod merge;
mod moderation;
mod sweep;
