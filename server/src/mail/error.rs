//! Why a mail did not go out.

use std::error::Error;
use std::time::Duration;

use hunchless_schema::wire::{Reason, RefusalCode};
use lettre::transport::smtp;
use lettre::transport::smtp::response::Code;

use crate::runtime::{METRICS, Refused};

/// It never holds the mail server's own words, which may quote the address.
#[derive(Clone, Debug, thiserror::Error)]
pub enum MailError {
    #[error("the mail server did not answer in time")]
    Silent,
    /// The whole mail was handed over, and no answer came.
    #[error("the mail server did not say whether it took the mail")]
    Unconfirmed,
    /// A 4xx, which is worth another try.
    #[error("the mail server put the mail off with status {0}")]
    Deferred(Code),
    #[error("the mail server refused with status {0}")]
    Refused(Code),
    /// The fault is in what the player typed, and not in the mail server or its settings.
    #[error("the mail server does not take the recipient's address")]
    Rejected,
    #[error("{0}")]
    Failed(String),
}

impl From<smtp::Error> for MailError {
    fn from(error: smtp::Error) -> Self {
        match error.status() {
            Some(status) if error.is_transient() => Self::Deferred(status),
            Some(status) => Self::Refused(status),
            None if error.is_response() => Self::Failed("the mail server's answer is not SMTP".into()),
            None => Self::Failed(error.to_string()),
        }
    }
}

/// Servers also answer `RCPT` with what they hold against the sender, such as "relay access denied".
/// The enhanced status code (RFC 3463) that begins `text` tells those apart.
fn blames_recipient(status: u16, text: &str) -> bool {
    let begins = |codes: &[&str]| codes.iter().any(|code| text.starts_with(code));
    match status {
        450 => begins(&["4.1.1 ", "4.1.2 "]),
        504 => text.contains("Recipient address rejected"),
        501 | 550..=553 | 556 => !begins(&["5.7.", "5.1.7 ", "5.1.8 "]),
        _ => begins(&["5.1.1 ", "5.1.2 ", "5.1.3 "]),
    }
}

impl MailError {
    pub(super) fn at_recipient(error: smtp::Error) -> Self {
        let text = error.source().map(ToString::to_string).unwrap_or_default();
        let is_rejected = error.status().is_some_and(|status| blames_recipient(status.into(), &text));
        if is_rejected { Self::Rejected } else { error.into() }
    }

    pub const fn may_have_gone(&self) -> bool {
        matches!(self, Self::Unconfirmed)
    }

    /// Logs and counts a mail that has been given up.
    pub(super) fn report(&self) {
        let outcome = match self {
            Self::Silent | Self::Unconfirmed => "silent",
            Self::Rejected => "rejected",
            Self::Deferred(_) | Self::Refused(_) | Self::Failed(_) => "failed",
        };
        METRICS.mails.with_label_values(&[outcome]).inc();
        tracing::warn!(error = ?self.to_string(), "cannot send mail");
    }
}

impl From<MailError> for Refused {
    fn from(_: MailError) -> Self {
        let cause = "the mail could not be sent; check the address, or try again later";
        Self::retry_after(RefusalCode::Unavailable, cause, Duration::from_secs(30))
            .because(Reason::MailFailed)
    }
}
