//! The threads on which sockets and actors run, one for each core. HTTP has threads of its own.
//!
//! Each room has a [`Shard`], and so one of these threads. Its actor, its plays and its players' sockets all run
//! there, so that a tap wakes no other thread but the database's.

use std::cell::Cell;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher, Hash};
use std::sync::atomic::{AtomicU8, Ordering};

use actix::{Arbiter, ArbiterHandle};
use tokio::sync::oneshot;

use super::thread_pool::cores;

thread_local! {
    /// This thread's index, if it is a game thread.
    static CURRENT: Cell<Option<usize>> = const { Cell::new(None) };
}

/// Stands for a game thread, on a node with any number of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shard(pub u8);

impl Shard {
    /// The same on every node.
    pub fn of(key: impl Hash) -> Self {
        Self(BuildHasherDefault::<DefaultHasher>::default().hash_one(key) as u8)
    }
}

pub struct GameThreads {
    handles: Vec<ArbiterHandle>,
    next: AtomicU8,
}

impl GameThreads {
    pub fn start() -> Self {
        let count = cores().min(u8::MAX.into());
        let start = |index| {
            let handle = Arbiter::new().handle();
            handle.spawn_fn(move || CURRENT.set(Some(index)));
            handle
        };
        Self { handles: (0..count).map(start).collect(), next: AtomicU8::new(0) }
    }

    /// The calling thread as the only one, so that a test decides when its actors run.
    #[cfg(test)]
    pub fn this_one() -> Self {
        CURRENT.set(Some(0));
        Self { handles: vec![Arbiter::current()], next: AtomicU8::new(0) }
    }

    /// One shard for each thread, in the order of their indexes.
    pub fn each(&self) -> impl Iterator<Item = Shard> + use<> {
        (0..self.handles.len() as u8).map(Shard)
    }

    pub fn index_of(&self, shard: Shard) -> usize {
        usize::from(shard.0) % self.handles.len()
    }

    pub fn is_current(&self, shard: Shard) -> bool {
        CURRENT.get() == Some(self.index_of(shard))
    }

    /// This thread if it is a game thread, and otherwise any.
    pub fn nearest(&self) -> Shard {
        CURRENT.get().map_or_else(|| self.any(), |index| Shard(index as u8))
    }

    /// Each in turn (round-robin).
    pub fn any(&self) -> Shard {
        Shard(self.next.fetch_add(1, Ordering::Relaxed))
    }

    /// Calls `work` on the thread of `shard`. It is dropped instead if the threads have stopped.
    pub fn spawn(&self, shard: Shard, work: impl FnOnce() + Send + 'static) {
        self.handles[self.index_of(shard)].spawn_fn(work);
    }

    /// Runs `work` to its end on the thread of `shard`, even if nobody waits. None if it panics or the threads stop.
    pub async fn run<T: Send + 'static, F: Future<Output = T> + 'static>(
        &self,
        shard: Shard,
        work: impl FnOnce() -> F + Send + 'static,
    ) -> Option<T> {
        let (reply, result) = oneshot::channel();
        self.spawn(shard, move || drop(actix::spawn(async move { drop(reply.send(work().await)) })));
        result.await.ok()
    }

    /// Ends every socket and actor. It does not wait, since a thread may be stuck.
    pub fn stop(&self) {
        for handle in &self.handles {
            handle.stop();
        }
    }
}
