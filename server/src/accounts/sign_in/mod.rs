//! Becoming an account: by a code that is mailed, or by one that is read from another device.

mod address;
mod code;
mod limits;
mod request;
mod retry;
mod verify;

pub use limits::Requester;
pub use request::request_code;
pub use verify::{CarriedTokens, claim_link, delete_account, offer_link, verify};
