//! Stops a round's clock for the time that the server was away.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::event::Event;
use super::state::Room;
use crate::ids::{Millis, PlayId};
use crate::play::Progress;

/// Less lost time than this is not worth an event.
const SHORTEST_PAUSE_MS: u64 = 1000;

/// A time during which the server took no moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outage {
    pub from: Millis,
    pub to: Millis,
}

/// How much of the time after `since` the outages cover. They may overlap.
fn covered_ms(mut outages: Vec<Outage>, since: Millis) -> u64 {
    outages.sort_by_key(|outage| outage.from);
    let mut counted_to = since;
    let mut total_ms = 0;
    for Outage { from, to } in outages {
        total_ms += to.since(from.max(counted_to));
        counted_to = counted_to.max(to);
    }
    total_ms
}

impl Room {
    /// The event that gives a countdown or a time limit back the time that it lost to `outages`, if it has lost any.
    /// Apply it at `now`, and before asking what else is due.
    pub fn pause(
        &self,
        outages: Vec<Outage>,
        progress: &BTreeMap<PlayId, Progress>,
        now: Millis,
    ) -> Option<Event> {
        let round = self.playing().filter(|round| round.is_timed())?;
        let lost_ms = covered_ms(outages, round.timed_since);
        // An outage's start is known only roughly. Nobody who finishes after it may beat someone who finished before.
        let slowest_ms = progress.values().filter_map(|play| Some(play.outcome?.elapsed_ms)).max();
        let spare_ms = slowest_ms.map_or(u64::MAX, |slowest| now.since(round.plan.starts.plus(slowest + 1)));
        let away_ms = lost_ms.min(spare_ms);
        (lost_ms >= SHORTEST_PAUSE_MS).then_some(Event::Paused { away_ms })
    }
}
