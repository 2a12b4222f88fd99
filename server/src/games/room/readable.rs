//! Which lines of a room's chat one person could read, worked out from its log.

use std::collections::{BTreeMap, HashSet, VecDeque};

use hunchless_engine::room::{Event, Room, TeamId};
use hunchless_engine::{Seat, Seq};

use super::chat::CHAT_KEPT;
use crate::store::StoredEvent;

/// The lines among `stored` that were said to someone while they were inside, or shown to them as they came in. Each
/// comes with its speaker, oldest first. `room` is the room before its log, and `seats` are that person's.
pub fn readable_lines(
    mut room: Room,
    log: &[StoredEvent<Event>],
    seats: &[Seat],
    stored: &HashSet<Seq>,
) -> Vec<(Seq, Seat)> {
    let mut read = Vec::new();
    let mut unread = BTreeMap::<Option<TeamId>, VecDeque<(Seq, Seat)>>::new();
    for entry in log {
        room.apply(&entry.event, entry.at);
        match entry.event {
            Event::RoundStarted(_) => unread.retain(|team, _| team.is_none()),
            Event::Said { seat, team } if stored.contains(&entry.seq) => {
                let backlog = unread.entry(team).or_default();
                backlog.push_back((entry.seq, seat));
                backlog.drain(..backlog.len().saturating_sub(CHAT_KEPT));
            }
            _ => {}
        }
        for &seat in seats.iter().filter(|&&seat| room.role(seat).is_inside()) {
            read.extend(
                [None, room.private_team(seat)].iter().filter_map(|team| unread.remove(team)).flatten(),
            );
        }
    }
    read.sort_unstable();
    read
}
