//! The server's time, which is the only time that counts.

mod server;
mod steady;
mod trusted;

pub use server::{at_least, day, end_of, now, parse_day, resume_from};
pub use trusted::{ClockMark, TrustedClock};
