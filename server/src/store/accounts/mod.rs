//! Accounts, their sessions, and the account changes that every node must apply.

pub mod account;
mod changes;
pub mod sessions;

pub use account::{Account, AccountId, create, shown_name, with_email};
pub use changes::AccountChange;
pub use sessions::{Lookup, SESSION_MS, Session, SessionKey, SessionLookups, Token};
