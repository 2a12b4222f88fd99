//! A refusal on its way to a client, and how each layer's errors become one.

use std::fmt::Display;
use std::time::Duration;

use actix_web::http::{StatusCode, header};
use actix_web::{HttpResponse, ResponseError};
use hunchless_engine::{play, room};
use hunchless_schema::wire::{Reason, Refusal, RefusalCode, Switch};

use super::fair_queue::Busy;
use super::metrics::METRICS;
use crate::store::StoreError;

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
        })
    }

    pub fn for_now(code: RefusalCode, cause: impl Display, wait: Duration) -> Self {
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
        Self::for_now(
            RefusalCode::RateLimited,
            format_args!("too many {what}; try again in {} s", wait.as_secs() + 1),
            wait,
        )
    }

    pub fn unavailable(cause: impl Display) -> Self {
        Self::for_now(RefusalCode::Unavailable, cause, Duration::from_millis(rand::random_range(250..750)))
    }

    /// For lack of capacity. The waits are long and spread, so that a crowd does not come straight back.
    pub fn turned_away(cause: impl Display) -> Self {
        METRICS.turned_away.inc();
        let wait = Duration::from_millis(rand::random_range(1000..3000));
        Self::for_now(RefusalCode::Unavailable, format_args!("{cause}; try again shortly"), wait)
            .because(Reason::ServerFull)
    }

    pub fn reloading() -> Self {
        Self::unavailable("the game is being reloaded; try again shortly")
    }

    pub fn cut_off() -> Self {
        Self::unavailable("this server is cut off from the others; try again shortly")
    }

    pub fn quarantined() -> Self {
        Self::for_now(
            RefusalCode::Unavailable,
            "this game keeps failing, and the operator has been told; try again later",
            Duration::from_secs(60),
        )
    }

    /// Whether sending the same again would be of no use.
    pub const fn is_final(&self) -> bool {
        self.0.retry_after_ms.is_none()
    }

    pub fn bad_cursor() -> Self {
        Self::bad_request("after takes the next of the page before")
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

impl From<StoreError> for Refused {
    fn from(error: StoreError) -> Self {
        if error == StoreError::Gone {
            return Self::not_found("game any more");
        }
        tracing::warn!(error = ?error.to_string(), "the store failed");
        Self::unavailable("the server cannot use its database just now; try again shortly")
    }
}

impl From<Busy> for Refused {
    fn from(Busy: Busy) -> Self {
        Self::turned_away("too many such requests are waiting")
    }
}

impl From<play::Refusal> for Refused {
    fn from(refusal: play::Refusal) -> Self {
        match refusal {
            play::Refusal::AlreadyGuessed => Self::new(RefusalCode::AlreadyGuessed, refusal),
            play::Refusal::OffBoard(_) | play::Refusal::OtherGame => Self::bad_request(refusal),
            play::Refusal::AlreadyRevealed => Self::new(RefusalCode::AlreadyRevealed, refusal),
            play::Refusal::NotForced => Self::new(RefusalCode::NotForced, refusal),
            play::Refusal::Over => Self::forbidden(refusal).because(Reason::Over),
            play::Refusal::NotBegun | play::Refusal::NoHints => Self::forbidden(refusal),
            play::Refusal::LockedOut { wait_ms } => {
                Self::for_now(RefusalCode::RateLimited, refusal, Duration::from_millis(wait_ms))
                    .because(Reason::LockedOut)
            }
            play::Refusal::Undecided => Self::unavailable(refusal),
        }
    }
}

impl From<room::Refusal> for Refused {
    fn from(refusal: room::Refusal) -> Self {
        match refusal {
            room::Refusal::Full | room::Refusal::Crowded => Self::new(RefusalCode::RoomFull, refusal),
            room::Refusal::TooFast { wait_ms } => {
                Self::for_now(RefusalCode::RateLimited, refusal, Duration::from_millis(wait_ms))
            }
            room::Refusal::NoSuchMode => Self::bad_request(refusal),
            room::Refusal::Locked => Self::forbidden(refusal).because(Reason::Locked),
            room::Refusal::Kicked => Self::forbidden(refusal).because(Reason::Kicked),
            room::Refusal::Muted => Self::forbidden(refusal).because(Reason::Muted),
            room::Refusal::ChatOff => Self::forbidden(refusal).because(Reason::ChatOff),
            room::Refusal::NotHost => Self::forbidden(refusal).because(Reason::NotHost),
            room::Refusal::NoPlayers => Self::forbidden(refusal).because(Reason::NoPlayers),
            room::Refusal::NotTwoToEight => Self::forbidden(refusal).because(Reason::NotTwoToEight),
            _ => Self::forbidden(refusal),
        }
    }
}

impl ResponseError for Refused {
    fn status_code(&self) -> StatusCode {
        match self.0.code {
            RefusalCode::BadRequest => StatusCode::BAD_REQUEST,
            RefusalCode::Unauthorized => StatusCode::UNAUTHORIZED,
            RefusalCode::Forbidden | RefusalCode::SwitchedOff => StatusCode::FORBIDDEN,
            RefusalCode::NotFound => StatusCode::NOT_FOUND,
            RefusalCode::RateLimited => StatusCode::TOO_MANY_REQUESTS,
            RefusalCode::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            _ => StatusCode::CONFLICT,
        }
    }

    fn error_response(&self) -> HttpResponse {
        let mut response = HttpResponse::build(self.status_code());
        if let Some(wait) = self.0.retry_after_ms {
            response.insert_header((header::RETRY_AFTER, wait.div_ceil(1000)));
        }
        response.json(&self.0)
    }
}
