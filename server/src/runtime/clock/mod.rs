//! The server's time, which is the only time that counts.
//!
//! - `now` does not step back, unless the machine's clock is set back by over an hour. Games are timed by it.
//! - [`TrustedClock`] never leaps ahead. Retention and the ends of sessions go by it.
//! - [`Uptime`] knows when the server was away. That time counts against no round.

mod days;
mod server;
mod steady;
mod trusted;
mod uptime;

pub use days::{day, end_of, parse_day};
pub use server::{at_least, now, resume_from};
pub use trusted::{ClockMark, TrustedClock};
pub use uptime::Uptime;
