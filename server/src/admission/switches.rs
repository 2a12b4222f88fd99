//! This node's copy of the operator's switches.

use hunchless_engine::room::Game;
use hunchless_schema::wire::{MailDelivery, Message, Status, Switch};
use parking_lot::Mutex;

use crate::outbox::{OpenSockets, encode};
use crate::runtime::Refused;
use crate::store::{Store, StoreError, SwitchStates};

pub struct Switches {
    store: &'static Store,
    sockets: &'static OpenSockets,
    status: Mutex<Status>,
    /// Held while reading, so that an older reading never replaces a newer one.
    reading: tokio::sync::Mutex<()>,
}

impl Switches {
    pub async fn load(
        store: &'static Store,
        sockets: &'static OpenSockets,
        mail: MailDelivery,
    ) -> Result<Self, StoreError> {
        let SwitchStates { off, notice } = store.switches().await?;
        Ok(Self {
            store,
            sockets,
            status: Mutex::new(Status { off, notice, mail }),
            reading: Default::default(),
        })
    }

    pub fn status(&self) -> Status {
        self.status.lock().clone()
    }

    pub fn check(&self, switch: Switch) -> Result<(), Refused> {
        if self.status.lock().off.contains(&switch) { Err(Refused::switched_off(switch)) } else { Ok(()) }
    }

    /// Refuses a new room, member or round of `game` while its switch is off.
    pub fn check_room(&self, game: Game) -> Result<(), Refused> {
        self.check(Switch::Rooms)?;
        if game == Game::Mystery { self.check(Switch::Mystery) } else { Ok(()) }
    }

    /// Reads the stored switches, and tells every socket if they have changed.
    pub async fn refresh(&self) -> Result<(), StoreError> {
        let _reading = self.reading.lock().await;
        let SwitchStates { off, notice } = self.store.switches().await?;
        let status = Status { off, notice, mail: self.status.lock().mail };
        if std::mem::replace(&mut *self.status.lock(), status.clone()) != status {
            let frame = encode(&Message::Status(status));
            self.sockets.each(|_, outbox| _ = outbox.send(frame.clone()));
        }
        Ok(())
    }
}

/// A switch by its name, in any case and with spaces or dashes for underscores.
pub fn parse_switch(typed: &str) -> Result<Switch, serde_json::Error> {
    serde_json::from_value(typed.trim().to_lowercase().replace(['-', ' '], "_").into())
}
