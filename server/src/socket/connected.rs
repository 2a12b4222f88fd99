//! Every socket of this node, for what concerns them all or all of one session.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

use parking_lot::Mutex;

use super::Outbox;
use crate::store::SessionKey;

#[derive(Default)]
pub struct Connected {
    sockets: Mutex<HashMap<u64, (SessionKey, Outbox)>>,
    numbered: AtomicU64,
}

/// A socket is listed for as long as this lives.
pub struct Listing {
    list: &'static Connected,
    number: u64,
}

impl Connected {
    pub fn list(&'static self, session: SessionKey, outbox: Outbox) -> Listing {
        let number = self.numbered.fetch_add(1, Ordering::Relaxed);
        self.sockets.lock().insert(number, (session, outbox));
        Listing { list: self, number }
    }

    pub fn each(&self, mut visit: impl FnMut(&SessionKey, &Outbox)) {
        self.sockets.lock().values().for_each(|(session, outbox)| visit(session, outbox));
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.list.sockets.lock().remove(&self.number);
    }
}
