//! One-time codes, and the hourly limits on asking for them and guessing them.

mod codes;
mod denial;
mod guessing;
mod hits;
mod issuing;
mod mailed;

pub use codes::{Confirmation, OpenedSession, SessionRequest};
pub use denial::SignInDenial;
pub use guessing::{CodeAttempt, CodeHash};
pub use hits::HourlyLimit;
pub use issuing::{Issued, MailLimits, MailRequest};
pub use mailed::CODE_LIFETIME_MS;
