//! Reads the email address that a player typed.

use hunchless_schema::wire::{MailDelivery, Reason, RefusalCode};

use crate::accounts::service::Accounts;
use crate::mail::{Email, EmailError};
use crate::runtime::Refused;

pub(super) fn read_email(accounts: &Accounts, typed: &str) -> Result<Email, Refused> {
    if accounts.mailer.delivery() == MailDelivery::Off {
        let cause = "signing in by email is off, because this server has no mail server set";
        return Err(Refused::new(RefusalCode::SwitchedOff, cause).because(Reason::MailOff));
    }
    typed.parse().map_err(|cause| {
        let reason = match cause {
            EmailError::IncompleteDomain => Reason::IncompleteDomain,
            EmailError::Malformed | EmailError::Spaced => Reason::BadEmail,
        };
        Refused::bad_request(cause).because(reason)
    })
}
