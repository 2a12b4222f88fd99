//! What servers keep about themselves: leases, ownership, settings and switches.

pub mod audit_log;
mod leases;
mod ownership;
pub mod settings;
mod switches;

pub use audit_log::AuditEntry;
pub use leases::{LeaseHolder, Renewal, Rival};
pub use ownership::{Claim, FencingToken, NodeId, Orphaned, Unit};
pub use switches::SwitchStates;
