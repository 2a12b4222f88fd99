//! How every node and every actor is doing, worst first.

use std::cmp::Reverse;
use std::collections::HashMap;

use futures_util::future::join_all;
use hunchless_schema::wire::{ActorReport, NodeReport, Overview};
use serde::{Deserialize, Serialize};

use super::service::Operator;
use crate::runtime::{METRICS, clock};
use crate::store::NodeId;

const LISTED: usize = 200;
/// Latency below this does not affect the order.
const SLOW_MS: f64 = 50.0;

/// One node's statistics, as it sends them to another.
#[derive(Serialize, Deserialize)]
pub struct NodeStats {
    node: NodeReport,
    actors: Vec<ActorReport>,
}

/// Those in trouble go first, and then the busiest.
fn keep_worst(actors: &mut Vec<ActorReport>) {
    actors.sort_by_key(|actor| {
        let slowness = if actor.latency_ms < SLOW_MS { 0 } else { actor.latency_ms as u64 };
        let trouble = (actor.set_aside, actor.panics, slowness, actor.mailbox.saturating_sub(1));
        Reverse((trouble, (actor.tap_rate * 10.0) as u64, actor.play.is_none(), actor.members, actor.age_ms))
    });
    actors.truncate(LISTED);
}

pub fn node_stats(operator: &Operator) -> NodeStats {
    let plays = operator.games.plays.reports(&operator.node);
    let mut rooms: HashMap<_, _> =
        operator.games.rooms.reports(&operator.node).into_iter().map(|room| (room.room, room)).collect();
    for play in &plays {
        if let Some(room) = rooms.get_mut(&play.room) {
            room.tap_rate += play.tap_rate;
            room.latency_ms = room.latency_ms.max(play.latency_ms);
        }
    }
    let mut actors: Vec<_> = rooms.into_values().chain(plays).collect();
    keep_worst(&mut actors);
    let node = NodeReport {
        node: operator.node.to_string(),
        version: env!("CARGO_PKG_VERSION").into(),
        uptime_ms: clock::now().since(operator.games.context.started),
        draining: operator.admission.drain.has_begun(),
        sockets: operator.gauges.sockets.get() as u32,
        rooms: operator.gauges.room_actors.get() as u32,
        plays: operator.gauges.play_actors.get() as u32,
        moves: METRICS.tap_to_broadcast.get_sample_count(),
        move_seconds: METRICS.tap_to_broadcast.get_sample_sum(),
        backup: operator.backups.report(),
        damage: operator.backups.damage(),
    };
    NodeStats { node, actors }
}

/// Each other node that holds a lease, with its answer if one came. While the database is away there are none.
async fn stats_of_peers(operator: &Operator) -> Vec<(NodeId, Option<NodeStats>)> {
    let Some(cluster) = operator.cluster else { return Vec::new() };
    let ask = async |node: NodeId| {
        let stats = cluster.bus.request_stats(&node).await;
        (node, stats)
    };
    let leased = operator.store.leased_nodes().await.unwrap_or_default();
    join_all(leased.into_iter().filter(|node| *node != operator.node).map(ask)).await
}

pub async fn overview(operator: &Operator) -> Overview {
    let others = stats_of_peers(operator).await;
    let mut overview = Overview {
        nodes: Vec::new(),
        silent_nodes: Vec::new(),
        actors: Vec::new(),
        status: operator.admission.switches.status(),
    };
    for (node, answer) in others.into_iter().chain([(operator.node.clone(), Some(node_stats(operator)))]) {
        match answer {
            Some(NodeStats { node, actors }) => {
                overview.nodes.push(node);
                overview.actors.extend(actors);
            }
            None => overview.silent_nodes.push(node.to_string()),
        }
    }
    overview.nodes.sort_by(|one, other| one.node.cmp(&other.node));
    keep_worst(&mut overview.actors);
    overview
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn trouble_goes_before_being_busy() {
        let calm = ActorReport {
            node: String::new(),
            room: None,
            play: None,
            game: Default::default(),
            mode: None,
            members: 1,
            age_ms: 0,
            tap_rate: 0.0,
            mailbox: 1,
            latency_ms: 49.0,
            panics: 0,
            set_aside: false,
        };
        let worst_first = [
            ActorReport { set_aside: true, ..calm.clone() },
            ActorReport { panics: 1, ..calm.clone() },
            ActorReport { latency_ms: 900.0, ..calm.clone() },
            ActorReport { latency_ms: 50.0, mailbox: 9, ..calm.clone() },
            ActorReport { mailbox: 2, ..calm.clone() },
            ActorReport { tap_rate: 30.0, latency_ms: 1.0, ..calm.clone() },
        ];
        let mut actors: Vec<_> = worst_first.iter().cloned().chain(vec![calm; 300]).rev().collect();
        keep_worst(&mut actors);
        assert_eq!((actors.len(), &actors[..6]), (LISTED, &worst_first[..]));
    }
}
