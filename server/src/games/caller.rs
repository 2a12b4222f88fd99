//! The sender of a command.

use std::net::IpAddr;

use crate::admission::ChargedTo;
use crate::outbox::Outbox;
use crate::store::AccountId;

/// Who sent a command, and the outbox of their socket.
#[derive(Clone)]
pub struct Caller {
    pub account: AccountId,
    pub address: IpAddr,
    pub outbox: Outbox,
}

impl Caller {
    pub const fn charged_to(&self) -> ChargedTo {
        ChargedTo { account: self.account, address: self.address }
    }
}
