//! The two contracts that outlive a release: what crosses the wire, and what is stored.

#[cfg(feature = "store")]
pub mod store;
pub mod wire;
