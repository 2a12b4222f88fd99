//! The state of a simulation, its faults, and its virtual clock (a discrete-event queue).

use std::collections::{BTreeMap, VecDeque};
use std::fmt::Arguments;
use std::ops::Range;
use std::time::{Duration, Instant};

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};

use crate::cluster::peers::Peers;
use crate::cluster::route::Route;
use crate::games::Following;
use crate::ownership::Lease;

pub const NODES: usize = 3;
const ROOMS: usize = 2;

/// What befalls one node.
#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Paused,
    /// Every message to it or from it is lost.
    CutOff,
    LosesMessages,
    RepeatsMessages,
    DelaysMessages,
    /// Its queries wait.
    DatabasePaused,
    /// A query or its answer may take seconds.
    DatabaseSlow,
    /// Its queries fail, whether or not they had their effect.
    DatabaseFails,
}

impl Fault {
    pub const ALL: [Self; 8] = [
        Self::Paused,
        Self::CutOff,
        Self::LosesMessages,
        Self::RepeatsMessages,
        Self::DelaysMessages,
        Self::DatabasePaused,
        Self::DatabaseSlow,
        Self::DatabaseFails,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Request {
    Tap(u64),
    Refollow,
}

/// A socket's link to an owner. Its own node is reached like any other, but without the network.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Link {
    pub id: u64,
    pub socket: usize,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Message {
    Heartbeat,
    Open(Link),
    Request(Link, u64, Request),
    Close(Link),
    /// The length of the log.
    Snapshot(Link, usize),
    /// The event that brings the log to this length.
    Event(Link, usize),
    Answer(Link, u64, bool),
    Ended(Link),
}

pub enum Location {
    Here,
    There(usize, Instant),
    Unavailable,
}

pub type Event = Box<dyn FnOnce(&mut World)>;
pub type Located = Box<dyn FnOnce(&mut World, &Location)>;

#[derive(Clone, Default)]
pub struct RoomRow {
    pub owner: Option<usize>,
    pub epoch: u64,
    pub log: Vec<u64>,
}

pub struct Database {
    pub leases: [Option<Instant>; NODES],
    pub rooms: Vec<RoomRow>,
}

/// A room's actor. It handles one message at a time.
pub struct Room {
    pub epoch: u64,
    /// The length of the log, as far as its followers have been told.
    pub told: usize,
    /// The first is being handled. None stands for reloading from the log.
    pub mailbox: VecDeque<Option<(Link, u64, Request)>>,
}

#[derive(Default)]
pub struct Proxy {
    /// The requests that have come while its room is being located. None after that.
    pub early: Option<Vec<(u64, Request)>>,
    pub is_following: bool,
}

pub struct Node {
    pub lease: Lease,
    pub peers: Peers<usize>,
    pub owned: BTreeMap<usize, Room>,
    /// Those who wait for a claim, by room.
    pub claiming: BTreeMap<usize, Vec<Located>>,
    pub proxies: BTreeMap<Link, Proxy>,
    /// When each fault ends.
    pub faults: [Instant; Fault::ALL.len()],
    /// When its latest message arrives. Later ones do not overtake it, unless a fault delays them.
    pub last_arrival: Instant,
}

pub struct Socket {
    pub node: usize,
    pub room: usize,
    pub route: Route<Link>,
    pub is_player: bool,
    /// The id of what it is waiting for, and the request if it is one.
    pub awaited: Option<(u64, Option<Request>)>,
    /// A tap that has not been acknowledged.
    pub tap: Option<u64>,
    /// Set while that tap is with the server, to the deadline of this try.
    pub deadline: Option<Instant>,
    pub acknowledged: Vec<u64>,
    pub seen: Option<usize>,
}

pub struct World {
    pub began: Instant,
    pub now: Instant,
    pub rng: SmallRng,
    pub database: Database,
    pub nodes: Vec<Node>,
    pub sockets: Vec<Socket>,
    pub is_tapping: bool,
    /// Counts the events, and gives out ids.
    pub scheduled: u64,
    /// Each with the node on which it happens, if it does.
    events: BTreeMap<(Instant, u64), (Option<usize>, Event)>,
    is_traced: bool,
}

impl World {
    /// Each room has a player and a listener on every node.
    pub fn new(seed: u64, is_traced: bool) -> Self {
        let now = Instant::now();
        let node = |_| Node {
            lease: Lease::default(),
            peers: Peers::new(now),
            owned: BTreeMap::new(),
            claiming: BTreeMap::new(),
            proxies: BTreeMap::new(),
            faults: [now; Fault::ALL.len()],
            last_arrival: now,
        };
        let socket = |index: usize| {
            let mut route = Route::new();
            route.following = Some(Following::default());
            Socket {
                node: index % NODES,
                room: index / NODES % ROOMS,
                route,
                is_player: index < NODES * ROOMS,
                awaited: None,
                tap: None,
                deadline: None,
                acknowledged: Vec::new(),
                seen: None,
            }
        };
        Self {
            began: now,
            now,
            rng: SmallRng::seed_from_u64(seed),
            database: Database { leases: [None; NODES], rooms: vec![RoomRow::default(); ROOMS] },
            nodes: (0..NODES).map(node).collect(),
            sockets: (0..2 * NODES * ROOMS).map(socket).collect(),
            is_tapping: true,
            scheduled: 0,
            events: BTreeMap::new(),
            is_traced,
        }
    }

    pub fn trace(&self, what: Arguments<'_>) {
        if self.is_traced {
            println!("{:9.3?} {what}", self.now - self.began);
        }
    }

    pub fn draw(&mut self, milliseconds: Range<u64>) -> Duration {
        Duration::from_micros(self.rng.random_range(milliseconds.start * 1000..milliseconds.end * 1000))
    }

    pub const fn next_id(&mut self) -> u64 {
        self.scheduled += 1;
        self.scheduled
    }

    pub fn inflict(&mut self, fault: Fault, node: usize, length: Duration) {
        self.trace(format_args!("node {node}: {fault:?} for {length:?}"));
        let end = &mut self.nodes[node].faults[fault as usize];
        *end = (self.now + length).max(*end);
    }

    /// When `fault` ends on `node`, if it has it now.
    pub fn suffers(&self, node: usize, fault: Fault) -> Option<Instant> {
        Some(self.nodes[node].faults[fault as usize]).filter(|end| *end > self.now)
    }

    /// Has `event` happen at `time`, or if its node is paused then, once that wakes.
    pub fn at(&mut self, time: Instant, node: Option<usize>, event: impl FnOnce(&mut Self) + 'static) {
        let id = self.next_id();
        self.events.insert((time, id), (node, Box::new(event)));
    }

    pub fn after(&mut self, delay: Duration, node: usize, event: impl FnOnce(&mut Self) + 'static) {
        self.at(self.now + delay, Some(node), event);
    }

    /// Runs the next event. False if there is none before `end`.
    pub fn step(&mut self, end: Instant) -> bool {
        let Some(next) = self.events.first_entry().filter(|next| next.key().0 <= end) else {
            self.now = end;
            return false;
        };
        let ((time, _), (node, event)) = next.remove_entry();
        self.now = time;
        match node.and_then(|node| self.suffers(node, Fault::Paused)) {
            Some(wakes) => self.at(wakes, node, event),
            None => event(self),
        }
        true
    }
}
