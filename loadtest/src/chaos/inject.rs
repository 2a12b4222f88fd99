//! Applies one fault to the cluster, and undoes it.

use std::time::Duration;

use rustix::process::Signal;
use tokio::time::sleep;

use super::audit;
use super::cluster::Cluster;
use super::play::Bots;
use super::schedule::{Fault, Kind, Target};
use crate::bench::link::{Condition, Link};
use crate::{Error, Result};

/// Long enough for every party to send a move, or for a late write to reach the database.
const MOMENT: Duration = Duration::from_millis(400);

/// Returns when the fault has ended. A node may still be starting then.
pub async fn inject(fault: &Fault, cluster: &Cluster, bots: &Bots) -> Result<()> {
    match fault.target {
        Target::Node(index) => {
            let mut node = cluster.nodes[index].lock().await;
            match fault.kind {
                Kind::Freeze => node.signal(Signal::STOP),
                Kind::Drain => node.drain().await,
                _ => node.kill(),
            }
            sleep(fault.length).await;
            node.signal(Signal::CONT);
            node.start()
        }
        Target::Nats => {
            let mut nats = cluster.nats.lock().await;
            nats.kill();
            sleep(fault.length).await;
            nats.start().await
        }
        Target::Postgres => interrupt_postgres(fault, cluster).await,
        Target::PostgresLink(node) => {
            impair(fault, &cluster.postgres_links, node).await;
            Ok(())
        }
        Target::NatsLink(node) => {
            impair(fault, &cluster.nats_links, node).await;
            Ok(())
        }
        Target::BusiestNode => expire_lease(fault, cluster, bots).await,
    }
}

async fn interrupt_postgres(fault: &Fault, cluster: &Cluster) -> Result<()> {
    let mut postgres = cluster.postgres.lock().await;
    match fault.kind {
        Kind::FullDisk => postgres.set_disk_full(true)?,
        Kind::CrashPostgres => postgres.crash(),
        _ => postgres.stop().await,
    }
    sleep(fault.length).await;
    if fault.kind == Kind::FullDisk {
        if cluster.psql.run("CREATE TABLE chaos.written_to_a_full_disk ()").await.is_ok() {
            return Err(Error::Setup("Postgres could write although its disk should be full".into()));
        }
        postgres.set_disk_full(false)?;
    }
    postgres.start().await
}

async fn impair(fault: &Fault, links: &[Link], only: Option<usize>) {
    let links = only.map_or(links, |node| &links[node..=node]);
    for link in links {
        link.set(fault.delay.map_or(Condition::Silent, Condition::Delayed));
    }
    sleep(fault.length).await;
    for link in links {
        link.set(Condition::CLEAR);
    }
}

/// Has other nodes take over from one that still believes in its lease and has writes on their way, as when the
/// database's clock jumps ahead. Only the fencing token then stands between those writes and the log.
async fn expire_lease(fault: &Fault, cluster: &Cluster, bots: &Bots) -> Result<()> {
    let process = audit::busiest_process(&cluster.psql).await?;
    let mut busiest = 0;
    for (index, node) in cluster.nodes.iter().enumerate() {
        if node.lock().await.name() == process {
            busiest = index;
        }
    }
    let link = &cluster.postgres_links[busiest];
    link.set(Condition::Silent);
    sleep(MOMENT).await;
    // If the bots played on, the new owner would take each log's next seq, and the primary key would turn the late
    // writes away whether or not they are fenced.
    bots.set_paused(true);
    let owned = format!("SELECT owner FROM chaos.claims WHERE process = '{process}'");
    cluster.psql.run(&format!("UPDATE nodes SET expires_at = 0 WHERE id IN ({owned})")).await?;
    bots.reconnect();
    sleep(fault.length).await;
    link.set(Condition::CLEAR);
    sleep(MOMENT).await;
    bots.set_paused(false);
    Ok(())
}
