//! Every socket of this node, for what concerns them all or all of one session.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use super::frames::Outbox;
use crate::store::SessionKey;

#[derive(Default)]
pub struct OpenSockets {
    sockets: Mutex<HashMap<u64, (SessionKey, Outbox)>>,
    next_number: AtomicU64,
}

/// A socket is registered for as long as this lives.
pub struct Registration {
    list: &'static OpenSockets,
    number: u64,
}

impl OpenSockets {
    pub fn register(&'static self, session: SessionKey, outbox: Outbox) -> Registration {
        let number = self.next_number.fetch_add(1, Ordering::Relaxed);
        self.sockets.lock().insert(number, (session, outbox));
        Registration { list: self, number }
    }

    pub fn each(&self, mut visit: impl FnMut(&SessionKey, &Outbox)) {
        self.sockets.lock().values().for_each(|(session, outbox)| visit(session, outbox));
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        self.list.sockets.lock().remove(&self.number);
    }
}
