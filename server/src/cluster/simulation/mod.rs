//! Deterministic simulation of three nodes in virtual time.
//!
//! The state machines are the real ones: `Lease`, `Peers` and `Route`. Around them stand models of the database, the
//! network, a room and a client, each a few lines that do what the real part promises.
//!
//! A run depends on nothing but its seed. `SIMULATION_SEEDS=10000` tries more seeds, and `SIMULATION_SEED=N` replays
//! one and prints what happens in it.

mod database;
mod network;
mod owner;
mod socket;
mod world;

use std::ops::Range;
use std::time::Duration;

use rand::RngExt;
use world::{Fault, NODES, World};

use crate::ownership::LEASE_LENGTH;
use crate::store::Renewal;

/// Enough for every run of the tests.
const SEEDS: u64 = 200;
/// Seeds that find what few others do. In this one a claim is answered after the lease has lapsed and begun again.
const RARE_SEEDS: [u64; 1] = [632];

fn number(variable: &str) -> Option<u64> {
    std::env::var(variable).ok().map(|text| text.parse().expect("a whole number"))
}

/// Names the seed of a run that panics.
struct Replay(u64);

impl Drop for Replay {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("To replay this run, set SIMULATION_SEED={}", self.0);
        }
    }
}

/// Runs `scenario` on a cluster whose rooms are in play, once for each seed.
fn for_each_seed(scenario: impl Fn(&mut World)) {
    let only = number("SIMULATION_SEED");
    let all = || (0..number("SIMULATION_SEEDS").unwrap_or(SEEDS)).chain(RARE_SEEDS).collect();
    for seed in only.map_or_else(all, |seed| vec![seed]) {
        let _replay = Replay(seed);
        scenario(&mut started(seed, only.is_some()));
    }
}

fn started(seed: u64, is_traced: bool) -> World {
    let mut world = World::new(seed, is_traced);
    (0..NODES).for_each(|node| world.start_node(node));
    (0..world.sockets.len()).for_each(|socket| world.start_socket(socket));
    world.run_for(2000..2500);
    world
}

impl World {
    fn run_for(&mut self, milliseconds: Range<u64>) {
        let end = self.now + self.draw(milliseconds);
        while self.step(end) {
            self.check_one_owner();
        }
    }

    fn check_one_owner(&self) {
        for room in 0..self.database.rooms.len() {
            let owners = self
                .nodes
                .iter()
                .filter(|node| node.lease.is_held(self.now) && node.owned.contains_key(&room));
            assert!(owners.count() <= 1, "two nodes with leases think that they own room {room}");
        }
    }

    /// Up to eight faults, which may overlap. The taps stop among them, so that some sockets can only listen.
    fn suffer_faults(&mut self) {
        let count = self.rng.random_range(1..=8);
        let last_tapped = self.rng.random_range(0..count + 2);
        for nth in 0..count {
            self.is_tapping = nth <= last_tapped;
            let fault = Fault::ALL[self.rng.random_range(0..Fault::ALL.len())];
            let (node, length) = (self.rng.random_range(0..NODES), self.draw(50..5000));
            self.inflict(fault, node, length);
            self.run_for(0..2000);
        }
        self.is_tapping = false;
    }

    fn check_settled(&self) {
        for (index, socket) in self.sockets.iter().enumerate() {
            let log = &self.database.rooms[socket.room].log;
            assert_eq!(socket.tap, None, "socket {index} was never answered");
            assert_eq!(socket.seen, Some(log.len()), "socket {index} is behind");
            assert!(socket.acknowledged.iter().all(|tap| log.contains(tap)), "socket {index} has lost a tap");
        }
        let proxies: usize = self.nodes.iter().map(|node| node.proxies.len()).sum();
        assert_eq!(proxies, self.sockets.len(), "a room has a follower that is gone");
    }

    fn epochs(&self) -> Vec<u64> {
        self.database.rooms.iter().map(|room| room.epoch).collect()
    }
}

#[test]
fn after_any_faults_every_tap_is_answered_and_every_socket_has_every_event() {
    for_each_seed(|world| {
        world.suffer_faults();
        // The longest fault, the longest delay of a message, and time to recover.
        world.run_for(12_000..12_001);
        world.check_settled();
    });
}

#[test]
fn a_room_plays_again_within_three_seconds_of_its_owner_stopping() {
    for_each_seed(|world| {
        let owner = world.database.rooms[0].owner.expect("the room is in play");
        world.inflict(Fault::Paused, owner, Duration::from_secs(60));
        world.run_for(50..51);
        let stored = world.database.rooms[0].log.len();
        world.run_for(2950..2951);
        let mut elsewhere = world.sockets.iter().filter(|socket| socket.room == 0 && socket.node != owner);
        assert!(elsewhere.all(|socket| socket.seen > Some(stored)));
    });
}

#[test]
fn a_pause_of_the_database_for_one_second_moves_no_room() {
    for_each_seed(|world| {
        let before = world.epochs();
        (0..NODES).for_each(|node| world.inflict(Fault::DatabasePaused, node, Duration::from_secs(1)));
        world.run_for(4000..4001);
        assert_eq!(world.epochs(), before);
    });
}

#[test]
fn messages_that_come_twice_break_no_link() {
    let links =
        |world: &World| Vec::from_iter(world.sockets.iter().map(|socket| socket.route.target().copied()));
    for_each_seed(|world| {
        let before = links(world);
        (0..NODES).for_each(|node| world.inflict(Fault::RepeatsMessages, node, Duration::from_secs(3)));
        world.run_for(6500..6501);
        assert_eq!(links(world), before);
    });
}

/// The model's renewals are atomic, so no fault brings this about.
#[test]
fn a_renewal_that_commits_only_after_a_takeover_leaves_one_owner() {
    for_each_seed(|world| {
        let owner = world.database.rooms[0].owner.expect("the room is in play");
        world.inflict(Fault::Paused, owner, Duration::from_secs(60));
        world.run_for(50..51);
        let begun = world.database.leases[owner].expect("it has a lease") - Duration::from_millis(100);
        while world.database.rooms[0].owner == Some(owner) {
            world.run_for(10..11);
        }
        world.run_for(20..21);
        world.database.leases[owner] = Some(begun + LEASE_LENGTH);
        world.take_renewal(owner, Renewal::Renewed, begun);
        world.check_one_owner();
    });
}

#[test]
fn a_seed_replays_exactly() {
    let outcome = |seed| {
        let mut world = started(seed, false);
        world.suffer_faults();
        (world.now - world.began, world.scheduled, world.database.rooms[0].log.clone())
    };
    assert_eq!(outcome(7), outcome(7));
    assert_ne!(outcome(7), outcome(8));
}
