//! Commit, then tell: folding events in, making them durable, and sending them to the followers and the room.

use std::sync::atomic::Ordering;

use hunchless_engine::Millis;
use hunchless_engine::play::{Event, Outcome};
use hunchless_schema::wire::Origin;

use super::frames::Frames;
use super::state::PlayActor;
use crate::games::actor::Scope;
use crate::runtime::{Refused, clock};
use crate::store::{ExtraWrite, IdempotencyKey, StoredEvent};

/// Events kept for resuming. A client that is further behind gets a snapshot.
const RECENT: usize = 128;

impl PlayActor {
    /// Folds `events` in, so that another move can be judged after them. Nobody hears of them before `commit`, and
    /// without that the actor stops.
    pub(super) fn stage(
        &mut self,
        events: Vec<Event>,
        key: Option<IdempotencyKey>,
        now: Millis,
    ) -> Vec<StoredEvent<Event>> {
        let staged = self.journal.stage(events, key, now);
        self.fold(&staged);
        staged
    }

    pub(super) async fn commit(&mut self, staged: &[StoredEvent<Event>]) -> Result<(), Refused> {
        let extra_writes = match staged.last().map(|entry| &entry.event) {
            None => return Ok(()),
            Some(&Event::Finished(outcome)) => self.result_rows(outcome),
            Some(_) => Vec::new(),
        };
        self.retained.is_committing.store(true, Ordering::Relaxed);
        self.journal.commit(self.context.event_writer, staged, extra_writes).await?;
        self.tell_followers();
        if self.rules().options().race || self.has_ended() {
            self.report_progress();
        }
        self.retained.is_committing.store(false, Ordering::Relaxed);
        Ok(())
    }

    fn result_rows(&self, outcome: Outcome) -> Vec<ExtraWrite> {
        // The result's time is a date, which the server's clock decides, and not a duration.
        let result = ExtraWrite::result(self.id, outcome, clock::now());
        match self.origin {
            Origin::Room { .. } | Origin::Free => vec![result],
            _ => vec![result, ExtraWrite::standing(self.id)],
        }
    }

    pub(super) fn report_progress(&self) {
        if let Some(on_progress) = &*self.retained.on_progress.lock() {
            on_progress(self.status());
        }
    }

    pub(super) fn fold(&mut self, entries: &[StoredEvent<Event>]) {
        for &StoredEvent { seq, ref event, at, .. } in entries {
            self.last_event_at = at;
            if matches!(event, Event::Revealed { .. } | Event::Guessed { .. }) {
                self.advanced_at = at;
            }
            self.view.apply(event);
            if self.recent.len() == RECENT {
                self.recent.pop_front();
            }
            self.recent.push_back((seq, event.clone()));
        }
    }

    /// Brings the followers up to date. All that has been folded in must be durable.
    pub(super) fn tell_followers(&self) {
        let mut frames = Frames::after(self, Some(self.audience.told()));
        self.audience.send_each(Scope::All, |follower| frames.send_to(follower));
        if self.has_ended() {
            // No event follows the end, and without followers the actor can unload.
            self.audience.remove(Scope::All);
        }
        self.audience.set_told(self.journal.seq());
    }
}
