//! Admission control: whether a request may start, given rate limits, quotas, load, a drain, the switches and the
//! word filter.

mod checks;
mod commit_limit;
mod drain;
mod overload;
mod quotas;
mod rate_limits;
mod switches;
mod words;

pub use checks::Admission;
pub use commit_limit::CommitPermit;
pub use overload::LoadShedder;
#[cfg(test)]
pub use quotas::MAX_STORED;
pub use quotas::{IDLE_TIMEOUT, Permit, Resource};
pub use rate_limits::{ChargedTo, RateLimit, RateLimits, SocketLimit, rate_limit_key};
pub use switches::{Switches, parse_switch};
pub use words::{check_name, check_words, decent_name};
