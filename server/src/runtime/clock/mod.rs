//! The server's time, which is the only time that counts.
//!
//! - `now` does not step back, unless the machine's clock is set back by over an hour. Games are timed by it.
//! - [`TrustedClock`] never leaps ahead. Retention and the ends of sessions go by it.

mod days;
mod server;
mod steady;
mod trusted;

pub use days::{day, end_of, parse_day};
pub use server::{at_least, now, resume_from};
pub use trusted::{ClockMark, TrustedClock};
