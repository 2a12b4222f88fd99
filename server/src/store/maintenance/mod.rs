//! Writes that span many tables: erasure, the retention sweep, merging two accounts, signing out, and what operators do.

pub mod erasure;
pub mod merge;
mod sanctions;
mod sign_out;
mod sweep;
