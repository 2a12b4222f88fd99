//! Lets a play look ahead in its mailbox, so that moves which arrive together share one commit (group commit).
//!
//! Without this, the last of thirty players who tap at once would wait for thirty commits, one after another.
//!
//! A move that is listed here is still sent as a message. The play that is about to commit an earlier move judges the
//! listed ones too, in order, and adds their events. When such a move's own message comes up, it looks like a repeated
//! command, and gets its answer from the journal. One that was refused has left no trace, and is simply judged again.

use std::sync::{Arc, Weak};

use parking_lot::Mutex;

/// The most that are listed, which bounds the judging between two commits. Any others wait for their own turn.
const CAPACITY: usize = 32;

/// It holds weak references, so a message that has been handled or dropped is no longer listed.
pub struct Backlog<T>(Mutex<Vec<Weak<T>>>);

impl<T> Default for Backlog<T> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<T> Backlog<T> {
    pub fn list(&self, message: &Arc<T>) {
        let mut listed = self.0.lock();
        listed.retain(|earlier| earlier.strong_count() > 0);
        if listed.len() < CAPACITY {
            listed.push(Arc::downgrade(message));
        }
    }

    /// Empties the list, oldest first.
    pub(super) fn take(&self) -> Vec<Arc<T>> {
        self.0.lock().drain(..).filter_map(|listed| listed.upgrade()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_gives_out_the_oldest_that_still_wait_and_each_once() {
        let backlog = Backlog::default();
        (0..1000).for_each(|handled| backlog.list(&Arc::new(handled)));
        let waiting: Vec<_> = (0..100).map(Arc::new).collect();
        waiting.iter().for_each(|message| backlog.list(message));
        assert_eq!(backlog.take(), waiting[..CAPACITY]);
        assert_eq!(backlog.take(), []);
    }
}
