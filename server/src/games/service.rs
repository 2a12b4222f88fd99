//! The entry point to the games: the two registries. The files beside this one add its commands.

use std::time::Instant;

use hunchless_engine::{PlayId, RoomCode};
use hunchless_schema::wire::{Command, Start};

use super::actor::Registry;
use super::context::GameContext;
use super::play::PlayActor;
use super::room::RoomActor;
use crate::runtime::{FairQueue, Gauges, QueueLimits, Refused, ThreadPool};
use crate::store::AccountId;

/// How many replays and reviews are made at once.
const REPLAYS: usize = 2;

pub struct Games {
    pub context: &'static GameContext,
    pub plays: &'static Registry<PlayActor>,
    pub rooms: &'static Registry<RoomActor>,
    pub(super) replay_queue: FairQueue<AccountId>,
    pub(super) reviewers: ThreadPool,
}

impl Games {
    /// Its registries last as long as the process.
    pub fn new(context: &'static GameContext, gauges: &Gauges) -> Self {
        let plays = &*Box::leak(Box::new(Registry::new(context, (), gauges.play_actors.clone())));
        let rooms = Box::leak(Box::new(Registry::new(context, plays, gauges.room_actors.clone())));
        let replay_queue = FairQueue::new(QueueLimits { running: REPLAYS, per_player: 128, total: 512 });
        let reviewers = ThreadPool::new("reviews", 1, REPLAYS, || ());
        Self { context, plays, rooms, replay_queue, reviewers }
    }

    /// Unloads the actors that have been idle at `now`, and reloads those that have failed.
    pub fn sweep(&self, now: Instant) {
        self.plays.sweep(now);
        self.rooms.sweep(now);
    }
}

/// Text that is not a play's id is refused as an unknown play is.
pub fn parse_play_id(text: &str) -> Result<PlayId, Refused> {
    text.parse().map_err(|_| Refused::not_found("play"))
}

/// What was typed for the room that `command` names.
pub fn room_named_by(command: &Command) -> Option<&str> {
    match command {
        Command::Start(Start { room, .. }) => room.as_deref(),
        Command::Join { room, .. } | Command::Room { room, .. } => Some(room),
        _ => None,
    }
}

/// Text that is not a room's code is refused as an unknown room is.
pub fn parse_room_code(typed: &str) -> Result<RoomCode, Refused> {
    typed.parse().map_err(|_| Refused::not_found("room"))
}
