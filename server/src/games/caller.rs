//! One player's websocket: reading commands, carrying them out, and sending frames back.

use std::net::IpAddr;

use super::room;
use crate::admission::ChargedTo;
use crate::app::App;
use crate::outbox::Outbox;
use crate::store::AccountId;

/// Who sent a command, and where its effects are to be shown.
#[derive(Clone)]
pub struct Caller {
    pub account: AccountId,
    pub address: IpAddr,
    pub outbox: Outbox,
}

impl Caller {
    /// Stops following everything, and has its rooms notice.
    pub fn leave(&self, app: &'static App) {
        self.outbox.close().into_iter().for_each(|code| room::notify_disconnect(app, code));
    }

    pub const fn charged_to(&self) -> ChargedTo {
        ChargedTo { account: self.account, address: self.address }
    }
}
