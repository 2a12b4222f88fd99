//! Stops the round's clock for the time that the server was away.

use hunchless_engine::room::{Outage, Round};

use super::state::RoomActor;
use crate::ownership::LEASE_LENGTH;
use crate::runtime::{Refused, clock};

/// How long browsers may take to find a server that is back.
const RECONNECT_MS: u64 = 10_000;

impl RoomActor {
    /// For a room that is loading. An outage that has only just ended lasts until now, since nobody had reconnected.
    /// A node that died was away for as long as its lease outlived it.
    pub(super) async fn pause_for_restart(&mut self) -> Result<(), Refused> {
        let now = clock::now();
        let mut outages = self.context.uptime.outages();
        for outage in outages.iter_mut().filter(|outage| now.since(outage.to) <= RECONNECT_MS) {
            outage.to = now;
        }
        if self.journal.guard.is_inherited() {
            outages.push(Outage { from: now.minus(LEASE_LENGTH.as_millis() as u64), to: now });
        }
        self.pause_for(outages).await
    }

    pub(super) async fn pause_for_outages(&mut self) -> Result<(), Refused> {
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
