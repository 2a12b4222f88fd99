//! The two contracts that must stay compatible across releases: the wire protocol and the database schema.

#[cfg(feature = "store")]
pub mod store;
pub mod wire;
