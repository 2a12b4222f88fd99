//! An actor's end of its log: the next `seq`, the time, and the answers that its commands have had.

use std::collections::HashMap;
use std::hash::BuildHasher;
use std::time::Instant;

use hunchless_engine::{Millis, Seq};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::log_clock::LogClock;
use crate::ownership::OwnershipGuard;
use crate::runtime::{Refused, clock};
use crate::store::{EventWriter, ExtraWrite, IdempotencyKey, StoreError, StoredEvent};

/// An event of a log.
pub trait LogEvent: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Copy;

    /// The answer to the command whose first event this is.
    fn answer(&self) -> Self::Answer;
}

pub struct Journal<E: LogEvent> {
    log: String,
    pub guard: OwnershipGuard,
    pub clock: LogClock,
    seq: Seq,
    /// By a keyed 64-bit hash of the idempotency key, so that a long log costs a few bytes a command.
    answers: HashMap<u64, E::Answer>,
    /// Set from when events are staged until their commit is known to have landed.
    in_doubt: bool,
}

impl<E: LogEvent> Journal<E> {
    /// Goes on from `entries`, which were read after `guard` was taken. Its clock is never behind them, nor behind `created`.
    pub fn new(log: String, guard: OwnershipGuard, created: Millis, entries: &[StoredEvent<E>]) -> Self {
        let latest = entries.iter().map(|entry| entry.at).fold(created, Millis::max);
        let clock = LogClock::starting_at(clock::at_least(latest));
        let mut journal =
            Self { log, guard, clock, seq: Seq::default(), answers: HashMap::new(), in_doubt: false };
        entries.iter().for_each(|entry| journal.note(entry));
        journal
    }

    fn note(&mut self, entry: &StoredEvent<E>) {
        self.seq = entry.seq;
        if let Some(idempotency_key) = &entry.idempotency_key {
            self.answers.insert(self.answers.hasher().hash_one(idempotency_key), entry.event.answer());
        }
    }

    pub const fn seq(&self) -> Seq {
        self.seq
    }

    pub const fn is_consistent(&self) -> bool {
        !self.in_doubt
    }

    /// The answer that this command had when it wrote to the log, if it did.
    pub fn answered(&self, idempotency_key: &IdempotencyKey) -> Option<E::Answer> {
        self.answers.get(&self.answers.hasher().hash_one(idempotency_key)).copied()
    }

    /// Gives `events` their places in the log. The journal is inconsistent until they have been committed.
    pub fn stage(
        &mut self,
        events: Vec<E>,
        mut idempotency_key: Option<IdempotencyKey>,
        at: Millis,
    ) -> Vec<StoredEvent<E>> {
        let stage = |event| {
            let entry =
                StoredEvent { seq: self.seq.next(), event, idempotency_key: idempotency_key.take(), at };
            self.in_doubt = true;
            self.note(&entry);
            entry
        };
        events.into_iter().map(stage).collect()
    }

    /// Makes all that is `staged` durable. After an error the journal stays inconsistent, since it may have landed
    /// all the same.
    pub async fn commit(
        &mut self,
        writer: &EventWriter,
        staged: &[StoredEvent<E>],
        extra_writes: Vec<ExtraWrite>,
    ) -> Result<(), Refused> {
        let begun = Instant::now();
        let appended = writer.append(&self.log, staged, self.guard.token(), extra_writes).await;
        if appended == Err(StoreError::Fenced) {
            self.guard.lose();
        }
        appended?;
        self.guard.note_confirmed(begun);
        self.in_doubt = false;
        Ok(())
    }
}
