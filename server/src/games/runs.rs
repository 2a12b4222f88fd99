//! A play's stored log, timed from the play's start.

use hunchless_engine::Millis;
use hunchless_engine::play::Event;
use hunchless_engine::review::Run;

use crate::store::StoredEvent;

/// Each event with the milliseconds since `started`.
pub(super) fn timed(entries: &[StoredEvent<Event>], started: Millis) -> impl Iterator<Item = (u64, &Event)> {
    entries.iter().map(move |entry| (entry.at.since(started), &entry.event))
}

pub(super) fn run_of(entries: &[StoredEvent<Event>], started: Millis) -> Run {
    Run::of(timed(entries, started))
}
