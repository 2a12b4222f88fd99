//! A model of Postgres: leases, claims and fenced appends, each atomic, and reached over a link that can fail.

use std::time::Instant;

use rand::RngExt;

use super::world::{Database, Fault, RoomRow, World};
use crate::ownership::LEASE_LENGTH;
use crate::store::Renewal;

impl Database {
    pub fn renew(&mut self, node: usize, now: Instant) -> Renewal {
        let before = self.leases[node].replace(now + LEASE_LENGTH);
        if before > Some(now) { Renewal::Renewed } else { Renewal::Begun }
    }

    /// The room's epoch if `node` may claim it, and otherwise its owner with the end of that one's lease.
    pub fn read_owner(&self, room: usize, node: usize, now: Instant) -> Result<u64, (usize, Instant)> {
        let RoomRow { owner, epoch, .. } = self.rooms[room];
        let other = owner.filter(|&owner| owner != node).and_then(|owner| Some((owner, self.leases[owner]?)));
        other.filter(|(_, lease_ends)| *lease_ends > now).map_or(Ok(epoch), Err)
    }

    /// A compare-and-swap of the epoch.
    pub fn claim(&mut self, room: usize, node: usize, seen: u64) -> bool {
        let row = &mut self.rooms[room];
        let has_won = row.epoch == seen;
        if has_won {
            (row.owner, row.epoch) = (Some(node), seen + 1);
        }
        has_won
    }

    /// Stores `tap` unless it is there, and returns the length of the log. None if `epoch` is stale.
    pub fn append(&mut self, room: usize, epoch: u64, tap: Option<u64>) -> Option<usize> {
        let log = &mut Some(&mut self.rooms[room]).filter(|row| row.epoch == epoch)?.log;
        log.extend(tap.filter(|tap| !log.contains(tap)));
        Some(log.len())
    }
}

impl World {
    /// When a query or an answer that leaves now arrives.
    fn database_arrival(&mut self, node: usize) -> Instant {
        let is_slow = self.suffers(node, Fault::DatabaseSlow).is_some() && self.rng.random_bool(0.3);
        let delay = self.draw(if is_slow { 0..2500 } else { 0..3 });
        self.suffers(node, Fault::DatabasePaused).unwrap_or(self.now) + delay
    }

    /// Runs `query` in the database, and then `answered` on `node`, with None if the query has failed.
    pub fn query<T: 'static>(
        &mut self,
        node: usize,
        query: impl FnOnce(&mut Database, Instant) -> T + 'static,
        answered: impl FnOnce(&mut Self, Option<T>) + 'static,
    ) {
        let arrival = self.database_arrival(node);
        self.at(arrival, None, move |world| {
            let fails = world.suffers(node, Fault::DatabaseFails).is_some();
            let has_effect = !fails || world.rng.random_bool(0.3);
            let result = has_effect.then(|| query(&mut world.database, world.now)).filter(|_| !fails);
            let arrival = world.database_arrival(node);
            world.at(arrival, Some(node), move |world| answered(world, result));
        });
    }
}
