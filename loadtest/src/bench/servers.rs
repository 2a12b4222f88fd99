//! The servers that can be measured, and how each is started.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::boards;
use super::checkout::Checkout;
use super::cores::Cores;
use super::link::{Condition, Link};
use super::service::{Service, free_port};
use crate::bots::Codec;
use crate::{Error, Result};

/// What a round trip to a distant Postgres takes.
const DISTANCE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum ServerKind {
    Hunchless,
    Colyseus,
    /// Colyseus on Bun's built-in uWebSockets
    ColyseusFastest,
    ColyseusNoStore,
    BareRelay,
    /// The bare relay on actix-web's own websockets
    StockRelay,
    /// With Postgres on the server's core too. CPU and memory are reported for the nodes alone
    HunchlessPostgres,
    /// The same, with 5 ms added to each round trip to Postgres
    HunchlessDistantPostgres,
    /// With both nodes, Postgres and NATS on the server's core, and each room's players on both nodes
    HunchlessTwoNodes,
}

/// What a comparison prepares for its servers.
pub(super) struct Artifacts {
    /// A Node binary, if a Colyseus peer is to be measured.
    pub node: Option<PathBuf>,
    pub boards: PathBuf,
}

pub(super) struct Deployment {
    pub codec: Codec,
    pub addresses: Vec<String>,
    servers: Vec<Service>,
    link: Option<Link>,
    /// Postgres and NATS. Fields drop in order, so these and the folder outlive the servers.
    backing: Vec<Service>,
    folder: TempDir,
}

impl Deployment {
    pub fn processes(&self) -> Vec<u32> {
        self.servers.iter().map(Service::id).collect()
    }

    async fn add(&mut self, cores: Cores, command: impl FnOnce(u16, &Path) -> Result<Command>) -> Result<()> {
        let port = free_port()?;
        self.servers.push(Service::listening(cores, &mut command(port, self.folder.path())?, port).await?);
        self.addresses.push(format!("127.0.0.1:{port}"));
        Ok(())
    }
}

/// Puts a link in front of the Postgres at `url`, and returns it with the URL that leads through it. Its
/// threads inherit this one's core, which is the bots'.
fn link_to(url: &str, delay: Duration) -> Result<(Link, String)> {
    let no_port = || Error::Setup(format!("{url} has no port"));
    let (host, rest) = url.rsplit_once(':').ok_or_else(no_port)?;
    let (port, database) = rest.split_once('/').ok_or_else(no_port)?;
    let link = Link::to(port.parse().map_err(|_| no_port())?, Condition::Delayed(delay))?;
    let url = format!("{host}:{}/{database}", link.port);
    Ok((link, url))
}

impl ServerKind {
    pub(super) fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self).map(|value| value.get_name().into()).unwrap_or_default()
    }

    pub(super) const fn codec(self) -> Codec {
        match self {
            Self::Colyseus | Self::ColyseusFastest | Self::ColyseusNoStore => Codec::Colyseus,
            Self::BareRelay | Self::StockRelay => Codec::Relay,
            _ => Codec::Hunchless,
        }
    }

    /// With `artifacts`, Hunchless deals the same boards as the peers. Without, it makes a new one each time.
    pub(super) async fn start(
        self,
        checkout: &Checkout,
        cores: Cores,
        artifacts: Option<&Artifacts>,
    ) -> Result<Deployment> {
        // Not the system's temporary folder, which may be a tmpfs, where fsync costs nothing.
        let disk = checkout.root.join("target");
        std::fs::create_dir_all(&disk)?;
        let codec = self.codec();
        let folder = tempfile::tempdir_in(disk)?;
        let mut deployment = Deployment {
            codec,
            addresses: Vec::new(),
            servers: Vec::new(),
            link: None,
            backing: Vec::new(),
            folder,
        };
        match (codec, artifacts) {
            (Codec::Colyseus, Some(Artifacts { node: Some(node), boards })) => {
                deployment
                    .add(cores, |port, folder| self.colyseus(checkout, node, boards, port, folder))
                    .await?;
            }
            (Codec::Colyseus, _) => {
                unreachable!("the artifacts are prepared whenever Colyseus is measured")
            }
            (Codec::Relay, _) => {
                let relay = |port: u16, _: &Path| {
                    let mut command = Command::new(std::env::current_exe()?);
                    command
                        .args(["relay", &port.to_string()])
                        .args((self == Self::StockRelay).then_some("--stock"));
                    Ok(command)
                };
                deployment.add(cores, relay).await?;
            }
            (Codec::Hunchless, _) => {
                self.start_nodes(checkout, cores, artifacts.is_some(), &mut deployment).await?
            }
        }
        Ok(deployment)
    }

    fn colyseus(
        self,
        checkout: &Checkout,
        node: &Path,
        boards: &Path,
        port: u16,
        folder: &Path,
    ) -> Result<Command> {
        let engine = checkout.browser_engine()?;
        let peer = checkout.root.join("loadtest/colyseus");
        let (runtime, script): (PathBuf, &[&str]) = match self {
            Self::ColyseusFastest => (peer.join("node_modules/.bin/bun"), &["bun.ts"]),
            _ => (node.into(), &["--no-warnings", "node.ts"]),
        };
        let mut command = Command::new(runtime);
        // Bun would otherwise send a report of a crash to its makers.
        command.current_dir(peer).env("NODE_ENV", "production").env("DO_NOT_TRACK", "1");
        command.args(script).args(["--port", &port.to_string()]).arg("--boards").arg(boards);
        command.arg("--engine").arg(engine.bindings).arg("--wasm").arg(engine.wasm);
        if self != Self::ColyseusNoStore {
            command.arg("--database").arg(folder.join("colyseus.db"));
        }
        Ok(command)
    }

    async fn start_nodes(
        self,
        checkout: &Checkout,
        cores: Cores,
        has_fixed_boards: bool,
        deployment: &mut Deployment,
    ) -> Result<()> {
        let mut database = deployment.folder.path().join("hunchless.db").into_os_string();
        let mut nats = Vec::new();
        if self != Self::Hunchless {
            let mut script = Command::new(checkout.root.join(".ci/with-postgres"));
            // /var/tmp is on a disk, and the user that Postgres runs as can reach it, unlike the checkout.
            script.env("TMPDIR", "/var/tmp");
            let (postgres, url) =
                Service::announcing(cores, script.args(["sh", "-c", "echo $TEST_POSTGRES_URL; cat"]))?;
            deployment.backing.push(postgres);
            // A near Postgres is behind a link too, so that the delay is the only difference.
            let delay = if self == Self::HunchlessDistantPostgres { DISTANCE } else { Duration::ZERO };
            let (link, url) = link_to(&url, delay)?;
            deployment.link = Some(link);
            database = url.into();
        }
        if self == Self::HunchlessTwoNodes {
            let port = free_port()?;
            let mut broker = Command::new("sh");
            // Debian installs nats-server in /usr/sbin, which is not on an ordinary user's PATH.
            broker.args([
                "-c",
                &format!("PATH=$PATH:/usr/sbin exec nats-server -a 127.0.0.1 -p {port} -l /dev/null"),
            ]);
            deployment.backing.push(Service::listening(cores, &mut broker, port).await?);
            nats = vec!["--nats-url".into(), format!("nats://127.0.0.1:{port}")];
        }
        let nodes = if self == Self::HunchlessTwoNodes { 2 } else { 1 };
        for _ in 0..nodes {
            let node = |port: u16, _: &Path| {
                let mut command = Command::new(&checkout.server);
                command.args(["--listen", &format!("127.0.0.1:{port}"), "--admin-listen", "127.0.0.1:0"]);
                command.args(["--rate-limit-exempt", "127.0.0.1", "--log-level", "warn"]);
                command.args(["--operator-token", "for the benchmark alone"]);
                command.arg("--database").arg(&database).args(&nats);
                if has_fixed_boards {
                    command.args(["--fixed-boards", &boards::COUNT.to_string()]);
                }
                Ok(command)
            };
            deployment.add(cores, node).await?;
        }
        // A node listens before its database is open, so wait for its health check.
        for address in &deployment.addresses {
            ureq::get(format!("http://{address}/healthz"))
                .config()
                .proxy(None)
                .timeout_global(Some(Duration::from_secs(30)))
                .build()
                .call()?;
        }
        Ok(())
    }
}
