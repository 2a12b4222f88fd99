//! Writes that span many tables: erasure, the retention sweep, merging two accounts, signing out, and moderation.

pub mod erasure;
pub mod merge;
mod moderation;
mod sign_out;
mod sweep;
