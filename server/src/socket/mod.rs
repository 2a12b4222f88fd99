//! One player's websocket: reading commands, carrying them out, and sending frames back.

mod actor;
mod connected;
mod decode;
mod dispatch;
mod fragments;
mod outbox;
mod room_codes;

use std::net::IpAddr;

pub use actor::accept;
use bytestring::ByteString;
pub use connected::{Connected, Listing};
pub use dispatch::carry_out;
#[cfg(test)]
pub use dispatch::dispatch;
use hunchless_schema::wire::Message;
pub use outbox::{Farewell, MAX_FOLLOWED, Outbox, Subscription, Topic};

use crate::app::App;
use crate::capacity::Sponsor;
use crate::room;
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
        self.outbox.close().into_iter().for_each(|code| room::nudge(app, code));
    }

    pub const fn sponsor(&self) -> Sponsor {
        Sponsor { account: self.account, address: self.address }
    }
}

pub fn encode(message: &Message) -> ByteString {
    serde_json::to_string(message).expect("messages have no maps and no floats").into()
}
