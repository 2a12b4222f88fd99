//! Rate limits. Each is on the player first, with a far larger one on the address, since a school is one address.
//!
//! What either refuses is charged to neither, so a player who floods uses up only their own share of the address's.

mod buckets;
mod limiter;
mod rates;

pub use limiter::{ChargedTo, RateLimits, SocketLimit, rate_limit_key};
pub use rates::RateLimit;
