//! One-time codes, and the hourly limits on asking for them and guessing them.

pub mod codes;
mod guessing;
mod hits;
mod issuing;
mod mailed;

pub use codes::{CODE_LIFETIME_MS, Confirmation, OpenedSession, SignInDenial};
pub use guessing::{CodeAttempt, CodeHash};
pub use hits::HourlyLimit;
pub use issuing::{Issued, MailLimits, MailRequest};
