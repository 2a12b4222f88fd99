//! Players' accounts: signing in, history, export and deletion.

mod changes;
pub mod history;
mod service;
pub mod sign_in;

pub use changes::AccountChanges;
pub use service::Accounts;
pub use sign_in::Requester;
