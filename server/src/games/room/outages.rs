//! Stops the round's clock for the time that the server was away.

use hunchless_engine::room::{Outage, Round};

use super::state::RoomActor;
use crate::ownership::LEASE_LENGTH;
use crate::runtime::{Refused, clock};
use crate::store::Orphaned;

/// How long browsers may take to find a server that is back.
const RECONNECT_MS: u64 = 10_000;

impl RoomActor {
    /// For a room that is loading. An outage that has only just ended lasts until now, since nobody had reconnected.
    /// The death of the room's last node is an outage for this room alone.
    pub(super) async fn pause_for_restart(&mut self) -> Result<(), Refused> {
        let now = clock::now();
        let mut outages = self.context.uptime.outages();
        for outage in outages.iter_mut().filter(|outage| now.since(outage.to) <= RECONNECT_MS) {
            outage.to = now;
        }
        if let Some(Orphaned { lease_ended, claimed }) = self.journal.guard.orphaned() {
            let from = lease_ended.minus(LEASE_LENGTH.as_millis() as u64);
            outages.push(Outage { from, to: claimed.min(lease_ended.plus(RECONNECT_MS)) });
        }
        self.pause_for(outages).await
    }

    pub(super) async fn pause_for_outages(&mut self) -> Result<(), Refused> {
        let deadline = self.room.playing().and_then(|round| round.plan.deadline);
        if deadline.is_some_and(|deadline| deadline <= self.now()) {
            // An outage may have only just begun. If so, this fails, or waits for its end.
            self.context.event_writer.probe().await?;
        }
        let now = clock::now();
        if self.room.playing().is_some_and(Round::is_timed) {
            self.pause_for(self.context.uptime.outages()).await?;
        }
        self.schedule.timed_as_of = now;
        Ok(())
    }

    async fn pause_for(&mut self, outages: Vec<Outage>) -> Result<(), Refused> {
        let clock = &self.journal.clock;
        let converted = |Outage { from, to }| Outage { from: clock.convert(from), to: clock.convert(to) };
        let pause = self.room.pause(outages.into_iter().map(converted).collect(), &self.progress, self.now());
        self.commit(Vec::from_iter(pause), None, Vec::new()).await
    }
}
