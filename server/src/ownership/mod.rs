//! Which node may write to a room or a solo play: leases, claims and fencing tokens.

pub mod exclusive_lease;
mod lease;
mod units;

pub use lease::Lease;
pub use units::{Location, OwnedUnit, OwnedUnits, OwnershipGuard};
