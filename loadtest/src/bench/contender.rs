//! The servers that can be measured, and how each is started.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;

use super::service::{Service, free_port};
use super::{Checkout, Cores};
use crate::Result;
use crate::bots::Dialect;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[value(rename_all = "snake_case")]
pub enum Contender {
    Hunchless,
    Colyseus,
    ColyseusNoStore,
    BareRelay,
    /// With Postgres on the server's core too. CPU and memory are reported for the nodes alone
    HunchlessPostgres,
    /// With both nodes, Postgres and NATS on the server's core, and each room's players on both nodes
    HunchlessTwoNodes,
}

/// What the Colyseus peer runs on.
pub(super) struct Kit {
    pub node: PathBuf,
    pub boards: PathBuf,
}

pub(super) struct Running {
    pub dialect: Dialect,
    pub addresses: Vec<String>,
    servers: Vec<Service>,
    /// These and the folder outlive the servers.
    backing: Vec<Service>,
    folder: TempDir,
}

impl Running {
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

impl Contender {
    pub(super) fn name(self) -> String {
        clap::ValueEnum::to_possible_value(&self).map(|value| value.get_name().into()).unwrap_or_default()
    }

    pub(super) const fn dialect(self) -> Dialect {
        match self {
            Self::Colyseus | Self::ColyseusNoStore => Dialect::Colyseus,
            Self::BareRelay => Dialect::Relay,
            _ => Dialect::Hunchless,
        }
    }

    pub(super) async fn start(self, checkout: &Checkout, cores: Cores, kit: Option<&Kit>) -> Result<Running> {
        // Not the system's temporary folder, which may be in memory, where a sync costs nothing.
        let disk = checkout.root.join("target");
        std::fs::create_dir_all(&disk)?;
        let (dialect, folder) = (self.dialect(), tempfile::tempdir_in(disk)?);
        let mut running =
            Running { dialect, addresses: Vec::new(), servers: Vec::new(), backing: Vec::new(), folder };
        match (dialect, kit) {
            (Dialect::Colyseus, Some(kit)) => {
                running.add(cores, |port, folder| self.colyseus(checkout, kit, port, folder)).await?;
            }
            (Dialect::Colyseus, None) => unreachable!("the kit is made whenever Colyseus is measured"),
            (Dialect::Relay, _) => {
                let relay = |port: u16, _: &Path| {
                    let mut command = Command::new(std::env::current_exe()?);
                    command.args(["relay", &port.to_string()]);
                    Ok(command)
                };
                running.add(cores, relay).await?;
            }
            (Dialect::Hunchless, _) => self.start_nodes(checkout, cores, &mut running).await?,
        }
        Ok(running)
    }

    fn colyseus(self, checkout: &Checkout, kit: &Kit, port: u16, folder: &Path) -> Result<Command> {
        let ((wasm, bindings), mut command) = (checkout.browser_engine()?, Command::new(&kit.node));
        command.current_dir(checkout.root.join("loadtest/colyseus")).env("NODE_ENV", "production");
        command.args(["--no-warnings", "server.ts", "--port", &port.to_string()]);
        command.arg("--boards").arg(&kit.boards).arg("--engine").arg(bindings).arg("--wasm").arg(wasm);
        if self == Self::Colyseus {
            command.arg("--database").arg(folder.join("colyseus.db"));
        }
        Ok(command)
    }

    async fn start_nodes(self, checkout: &Checkout, cores: Cores, running: &mut Running) -> Result<()> {
        let (mut database, mut nats) =
            (running.folder.path().join("hunchless.db").into_os_string(), Vec::new());
        if self != Self::Hunchless {
            let mut script = Command::new(checkout.root.join(".ci/with-postgres"));
            // It is on a disk, and unlike the checkout the user that Postgres runs as can reach it.
            script.env("TMPDIR", "/var/tmp");
            let (postgres, url) =
                Service::announcing(cores, script.args(["sh", "-c", "echo $TEST_POSTGRES_URL; cat"]))?;
            running.backing.push(postgres);
            database = url.into();
        }
        if self == Self::HunchlessTwoNodes {
            let (port, mut broker) = (free_port()?, Command::new("sh"));
            // Debian keeps it off an ordinary user's PATH.
            broker.args([
                "-c",
                &format!("PATH=$PATH:/usr/sbin exec nats-server -a 127.0.0.1 -p {port} -l /dev/null"),
            ]);
            running.backing.push(Service::listening(cores, &mut broker, port).await?);
            nats = vec!["--nats-url".into(), format!("nats://127.0.0.1:{port}")];
        }
        for _ in 0..if nats.is_empty() { 1 } else { 2 } {
            let node = |port: u16, _: &Path| {
                let mut command = Command::new(&checkout.server);
                command.args(["--listen", &format!("127.0.0.1:{port}"), "--admin-listen", "127.0.0.1:0"]);
                command.args(["--rate-limit-exempt", "127.0.0.1", "--log-level", "warn"]);
                command.args(["--operator-token", "for the benchmark alone"]);
                command.arg("--database").arg(&database).args(&nats);
                Ok(command)
            };
            running.add(cores, node).await?;
        }
        // A node opens its port before its database, and answers once it has both.
        for address in &running.addresses {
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
