//! The text of `/metrics`: the process's counters, and gauges that are read off the other parts.

use std::sync::LazyLock;

use prometheus::{IntGauge, IntGaugeVec, Registry, TextEncoder};

use super::service::Operator;
use crate::runtime::{METRICS, clock, metric_options, register};

pub fn exposition(operator: &Operator) -> String {
    let Operator { node, store, backups, admission, games, cluster, gauges, .. } = operator;
    LazyLock::force(&METRICS);
    let registry = Registry::new();
    for gauge in [&gauges.room_actors, &gauges.play_actors, &gauges.sockets] {
        register(&registry, Ok(gauge.clone()));
    }
    let set = |name, help, value: usize| {
        register(&registry, IntGauge::with_opts(metric_options(name, help))).set(value as i64)
    };
    let actors = [games.rooms.reports(node), games.plays.reports(node)].concat();
    let depths = actors.iter().map(|actor| actor.mailbox as usize);
    set("mailbox_messages", "Messages in all mailboxes", depths.clone().sum());
    set("mailbox_depth_max", "Messages in the fullest mailbox", depths.max().unwrap_or(0));
    let quarantined = actors.iter().filter(|actor| actor.set_aside).count();
    set("actors_set_aside", "Actors that are refused after repeated panics", quarantined);
    set("generation_queue", "Boards that wait to be made", games.context.boards.waiting());
    set("boards_ready", "Boards that have been made ahead", games.context.boards.ready());
    set("draining", "Whether the node is shutting down", admission.drain.has_begun().into());
    let pool = store.pool_use();
    set("pool_size", "The most database connections that may be open", pool.size as usize);
    let connections =
        IntGaugeVec::new(metric_options("pool_connections", "Open database connections"), &["state"]);
    let connections = register(&registry, connections);
    connections.with_label_values(&["busy"]).set(pool.busy.into());
    connections.with_label_values(&["idle"]).set(pool.idle.into());
    set(
        "write_stall_seconds",
        "Time for which writes have waited or failed, with none confirmed",
        store.write_stall().as_secs() as usize,
    );
    set(
        "database_damaged",
        "Whether the node has found its database damaged",
        store.damage().is_some().into(),
    );
    let backup = backups.report();
    let uptime_ms = clock::now().since(games.context.started);
    let age_ms = backup.as_ref().map_or(0, |backup| backup.age_ms.unwrap_or(uptime_ms));
    let interval_ms = backup.as_ref().map_or(0, |backup| backup.interval_ms);
    let is_failing = backup.is_some_and(|backup| backup.failure.is_some());
    set(
        "backup_age_seconds",
        "Time since the last good backup, or since the start",
        (age_ms / 1000) as usize,
    );
    set(
        "backup_interval_seconds",
        "Time between scheduled backups, or 0 without any",
        (interval_ms / 1000) as usize,
    );
    set("backup_failing", "Whether the last attempt at a backup failed", is_failing.into());
    if let Some(cluster) = cluster {
        set("lease_held", "Whether the node holds its lease", cluster.ownership.holds_lease().into());
        set("holdings", "Rooms and solo plays that the node owns", cluster.ownership.owned_count());
    }
    let families = [registry.gather(), prometheus::gather()].concat();
    TextEncoder::new().encode_to_string(&families).expect("a string takes any write")
}
