//! The error that a client is sent. Each layer converts its own errors into it, beside their definitions.

use std::fmt::Display;
use std::time::Duration;

use hunchless_schema::wire::{Reason, Refusal, RefusalCode, Switch};

use super::metrics::METRICS;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Refused(pub Refusal);

impl Refused {
    pub fn new(code: RefusalCode, cause: impl Display) -> Self {
        Self(Refusal {
            code,
            message: cause.to_string(),
            reason: None,
            retry_after_ms: None,
            candidates: None,
            play: None,
            cells: None,
            level: None,
        })
    }

    /// A refusal that may be retried after `wait`.
    pub fn retry_after(code: RefusalCode, cause: impl Display, wait: Duration) -> Self {
        Self(Refusal { retry_after_ms: Some(wait.as_millis() as u64 + 1), ..Self::new(code, cause).0 })
    }

    pub fn bad_request(cause: impl Display) -> Self {
        // It may quote the request, at any length.
        Self::new(RefusalCode::BadRequest, format_args!("{:.400}", cause.to_string()))
    }

    pub fn forbidden(cause: impl Display) -> Self {
        Self::new(RefusalCode::Forbidden, cause)
    }

    pub fn not_found(what: &str) -> Self {
        Self::new(RefusalCode::NotFound, format_args!("there is no such {what}"))
    }

    pub fn rate_limited(what: &str, wait: Duration) -> Self {
        METRICS.rate_limited.inc();
        Self::retry_after(
            RefusalCode::RateLimited,
            format_args!("too many {what}; try again in {} s", wait.as_secs() + 1),
            wait,
        )
    }

    pub fn unavailable(cause: impl Display) -> Self {
        Self::retry_after(
            RefusalCode::Unavailable,
            cause,
            Duration::from_millis(rand::random_range(250..750)),
        )
    }

    /// Load shedding. The waits are long and jittered, so that a crowd does not come straight back.
    pub fn overloaded(cause: impl Display) -> Self {
        METRICS.turned_away.inc();
        let wait = Duration::from_millis(rand::random_range(1000..3000));
        Self::retry_after(RefusalCode::Unavailable, format_args!("{cause}; try again shortly"), wait)
            .because(Reason::ServerFull)
    }

    pub fn reloading() -> Self {
        Self::unavailable("the game is being reloaded; try again shortly")
    }

    pub fn cut_off() -> Self {
        Self::unavailable("this server is cut off from the other nodes; try again shortly")
    }

    pub fn quarantined() -> Self {
        Self::retry_after(
            RefusalCode::Unavailable,
            "this game keeps failing, and the operator has been told; try again later",
            Duration::from_secs(60),
        )
    }

    /// Whether a retry would get the same refusal.
    pub const fn is_final(&self) -> bool {
        self.0.retry_after_ms.is_none()
    }

    pub fn bad_cursor() -> Self {
        Self::bad_request(
            "`after` is not a valid cursor; pass the `next` value of the previous page, or leave it out",
        )
    }

    pub fn switched_off(switch: Switch) -> Self {
        Self::new(
            RefusalCode::SwitchedOff,
            format_args!("the operator has switched {} off", serde_json::json!(switch)),
        )
    }

    pub fn because(mut self, reason: Reason) -> Self {
        self.0.reason = Some(reason);
        self
    }

    pub fn is(&self, code: RefusalCode) -> bool {
        self.0.code == code
    }
}
