//! Why a sign-in, or a request for a code, is denied.

use hunchless_schema::wire::{Reason, Switch};

use super::hits::LimitReached;
use crate::runtime::Refused;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SignInDenial {
    BadCode,
    NoNewAccounts,
    Banned,
    TooMany(LimitReached),
    /// The mailbox may have no more mail for now, and the mails that it has had still hold codes.
    AlreadyMailed(LimitReached),
}

impl From<SignInDenial> for Refused {
    fn from(denial: SignInDenial) -> Self {
        match denial {
            SignInDenial::BadCode => {
                Self::bad_request("that code is wrong, used or too old; check it, or ask for a new one")
                    .because(Reason::BadCode)
            }
            SignInDenial::NoNewAccounts => {
                Self::switched_off(Switch::NewAccounts).because(Reason::NoNewAccounts)
            }
            SignInDenial::Banned => {
                Self::forbidden("the operator has banned this account").because(Reason::Banned)
            }
            SignInDenial::TooMany(limit) => Self::rate_limited(limit.what, limit.wait),
            SignInDenial::AlreadyMailed(limit) => {
                Self::rate_limited(limit.what, limit.wait).because(Reason::AlreadyMailed)
            }
        }
    }
}
