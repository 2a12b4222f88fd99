//! Players' accounts: signing in, history, export and deletion.

mod changes;
pub mod history;
pub mod sign_in;

pub use changes::AccountChanges;
pub use sign_in::Requester;
