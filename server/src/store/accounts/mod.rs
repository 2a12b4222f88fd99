//! Accounts, their sessions, and the account changes that every node must apply.

pub mod account;
mod changes;
pub mod endings;
pub mod sessions;
mod token;

pub use account::{Account, AccountId, create, shown_name, with_email};
pub use changes::AccountChange;
pub use sessions::{Lookup, SESSION_MS, Session, SessionLookups};
pub use token::{SessionKey, SessionToken};
