//! Three nodes, Postgres and NATS on loopback. Each node reaches the other two through links of its own.

mod node;
mod postgres;
mod process;

use std::time::Duration;

use tokio::net::TcpStream;
use tokio::sync::Mutex;
use tokio::time::{Instant, sleep};

use self::node::{Node, NodeSettings};
use self::postgres::Postgres;
pub use self::postgres::Psql;
use self::process::{Family, Port, Process};
use super::log::Log;
use super::play::http;
use super::schedule::NODES;
use crate::bench::Checkout;
use crate::bench::link::{Condition, Link};
use crate::{Error, Result, unreadable};

const START_LIMIT: Duration = Duration::from_secs(60);

/// Each part has a lock of its own, so that faults on different parts can overlap.
pub struct Cluster {
    pub nodes: Vec<Mutex<Node>>,
    /// Where players reach each node.
    pub ports: Vec<u16>,
    pub postgres_links: Vec<Link>,
    pub nats_links: Vec<Link>,
    pub nats: Mutex<Nats>,
    pub postgres: Mutex<Postgres>,
    pub psql: Psql,
}

pub struct Nats {
    process: Option<Process>,
    port: Port,
    log: Log,
}

impl Nats {
    pub async fn start(&mut self) -> Result<()> {
        let port = self.port.number;
        let process = Process::spawn("nats".into(), Family::Other, "nats-server", &self.log, |command| {
            command.args(["--addr", "127.0.0.1", "--port", &port.to_string()])
        });
        let process = self.process.insert(process?);
        let deadline = Instant::now() + START_LIMIT;
        while TcpStream::connect(("127.0.0.1", port)).await.is_err() {
            if process.status().is_some() || Instant::now() > deadline {
                return Err(Error::Setup("nats-server did not start".into()));
            }
            sleep(Duration::from_millis(20)).await;
        }
        Ok(())
    }

    pub fn kill(&mut self) {
        self.process = None;
    }
}

impl Cluster {
    /// Starts everything, and waits until every node is ready.
    pub async fn start(checkout: &Checkout, defect: Option<&str>, log: &Log) -> Result<Self> {
        let postgres = Postgres::create(&checkout.postgres_programs()?, log).await?;
        let psql = postgres.psql.clone();
        let mut nats = Nats { process: None, port: Port::reserve()?, log: log.clone() };
        nats.start().await?;
        let links =
            |port| (0..NODES).map(|_| Link::to(port, Condition::CLEAR)).collect::<std::io::Result<_>>();
        let mut cluster = Self {
            nodes: Vec::new(),
            ports: Vec::new(),
            postgres_links: links(psql.port)?,
            nats_links: links(nats.port.number)?,
            nats: Mutex::new(nats),
            postgres: Mutex::new(postgres),
            psql,
        };
        for index in 0..NODES {
            let settings = NodeSettings {
                index,
                binary: checkout.server.clone(),
                defect: defect.map(String::from),
                postgres_port: cluster.postgres_links[index].port,
                nats_port: cluster.nats_links[index].port,
            };
            let node = Node::new(settings, log)?;
            cluster.ports.push(node.port.number);
            cluster.nodes.push(Mutex::new(node));
        }
        let deadline = Instant::now() + START_LIMIT;
        while !cluster.revive().await?.is_empty() {
            if Instant::now() > deadline || !cluster.bad_exits().await.is_empty() {
                return Err(Error::Setup(format!("{} did not start", checkout.server.display())));
            }
            sleep(Duration::from_millis(100)).await;
        }
        Ok(cluster)
    }

    /// Starts each node that is down, as a service manager would, and names those that are not ready.
    pub async fn revive(&self) -> Result<Vec<String>> {
        let mut unready = Vec::new();
        for node in &self.nodes {
            let mut node = node.lock().await;
            node.start()?;
            if http::is_ready(node.port.number).await {
                node.has_been_ready = true;
            } else {
                unready.push(node.name());
            }
        }
        Ok(unready)
    }

    pub async fn bad_exits(&self) -> Vec<String> {
        let mut all = Vec::new();
        for node in &self.nodes {
            all.extend_from_slice(&node.lock().await.bad_exits);
        }
        all
    }

    /// The length of a lease, from what the freshest has left, rounded up to whole seconds.
    pub async fn lease(&self) -> Result<Duration> {
        let query =
            "SELECT ceil(max(expires_at) / 1000.0 - extract(epoch FROM clock_timestamp())) FROM nodes";
        let mut seconds = 1.0_f64;
        // A busy machine can delay one look past a whole second.
        for _ in 0..3 {
            seconds = seconds.max(self.psql.run(query).await?.trim().parse().map_err(unreadable)?);
        }
        Ok(Duration::from_secs_f64(seconds))
    }

    /// Kills the nodes, so that nothing more is stored, and makes sure that Postgres can be read.
    pub async fn halt(&self) -> Result<()> {
        for node in &self.nodes {
            node.lock().await.kill();
        }
        let mut postgres = self.postgres.lock().await;
        postgres.set_disk_full(false)?;
        postgres.start().await
    }
}
