//! Admission control: whether a request may start, given rate limits, quotas, load, a drain and the switches.

pub mod drain;
mod overload;
mod quotas;
mod rate_limits;
pub mod switches;

pub use drain::Drain;
pub use overload::OverloadDetector;
#[cfg(test)]
pub use quotas::MAX_STORED;
pub use quotas::{NodeLimits, Permit, Quotas, Resource, check_stored};
pub use rate_limits::{ChargedTo, RateLimit, RateLimits, SocketLimit, rate_limit_key};
pub use switches::Switches;
