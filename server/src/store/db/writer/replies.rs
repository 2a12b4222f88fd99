//! Tells the actors of a batch how it went, waking each of their threads once.
//!
//! Were each told from the writer's thread, the first would wake its own, which on a shared core runs at once, finds one
//! reply, and sleeps again. That is two context switches for every move.

use std::collections::HashMap;

use super::jobs::QueuedAppend;
use crate::store::db::error::StoreError;

pub fn answer_all<A>(appends: Vec<QueuedAppend<A>>, outcome: &Result<(), StoreError>) {
    let mut by_runtime = HashMap::new();
    for QueuedAppend { reply, runtime, .. } in appends {
        by_runtime.entry(runtime.id()).or_insert((runtime, Vec::new())).1.push(reply);
    }
    for (runtime, replies) in by_runtime.into_values() {
        let outcome = outcome.clone();
        runtime.spawn(async move { replies.into_iter().for_each(|reply| drop(reply.send(outcome.clone()))) });
    }
}
