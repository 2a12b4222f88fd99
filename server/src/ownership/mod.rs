//! Which node may write to a room or a solo play: leases, claims and fencing tokens.

mod exclusion;
mod guard;
mod lease;
mod owner;
mod units;

pub use exclusion::{renew_exclusive_lease, take_first_lease};
pub use guard::{OwnedUnit, OwnershipGuard};
pub use lease::LEASE_LENGTH;
#[cfg(test)]
pub use lease::{Health, Lease, Plan, Term};
pub use owner::{Location, Ownership};
pub use units::Owner;
