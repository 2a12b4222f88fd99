//! One node of the cluster, through all the processes that run it in turn.

use std::path::PathBuf;
use std::time::Duration;

use rustix::process::Signal;

use super::postgres::url;
use super::process::{Family, Port, Process};
use crate::Result;
use crate::chaos::log::Log;

/// Three times what the manual promises, for a busy machine.
const DRAIN_LIMIT: Duration = Duration::from_secs(30);

pub struct NodeSettings {
    pub index: usize,
    pub binary: PathBuf,
    pub defect: Option<String>,
    pub postgres_port: u16,
    pub nats_port: u16,
}

pub struct Node {
    process: Option<Process>,
    settings: NodeSettings,
    pub port: Port,
    starts: u32,
    /// Until a process has been ready, it may exit by design, because it cannot reach Postgres or NATS.
    pub has_been_ready: bool,
    /// Describes each time that it exited unasked, or did not exit when asked.
    pub bad_exits: Vec<String>,
    log: Log,
}

impl Node {
    pub fn new(settings: NodeSettings, log: &Log) -> Result<Self> {
        let port = Port::reserve()?;
        let log = log.clone();
        Ok(Self {
            process: None,
            settings,
            port,
            starts: 0,
            has_been_ready: false,
            bad_exits: Vec::new(),
            log,
        })
    }

    /// The latest process's name, in the log and to Postgres.
    pub fn name(&self) -> String {
        format!("node{}.{}", self.settings.index, self.starts)
    }

    /// Forgets a process that has exited by itself.
    fn reap(&mut self) {
        let Some(status) = self.process.as_mut().and_then(Process::status) else { return };
        self.process = None;
        if self.has_been_ready || status.code() != Some(1) {
            self.bad_exits.push(format!("{} exited unasked ({status})", self.name()));
        }
    }

    /// Starts a process unless one is running. It does not wait until that is ready.
    pub fn start(&mut self) -> Result<()> {
        self.reap();
        if self.process.is_some() {
            return Ok(());
        }
        self.starts += 1;
        self.has_been_ready = false;
        let NodeSettings { binary, defect, postgres_port, nats_port, .. } = &self.settings;
        let process = Process::spawn(self.name(), Family::Other, binary, &self.log, |command| {
            command.args(["--listen", &format!("127.0.0.1:{}", self.port.number)]);
            command.args(["--database", &url(*postgres_port, &self.name())]);
            command.args(["--nats-url", &format!("nats://127.0.0.1:{nats_port}")]);
            command.args(["--admin-listen=127.0.0.1:0", "--rate-limit-exempt=127.0.0.1"]);
            command.arg("--operator-token=for the chaos run alone");
            command.envs(defect.iter().map(|defect| ("HUNCHLESS_TEST_DEFECT", defect)))
        });
        self.process = Some(process?);
        Ok(())
    }

    pub fn signal(&mut self, signal: Signal) {
        if let Some(process) = &mut self.process {
            process.signal(signal);
        }
    }

    pub fn kill(&mut self) {
        self.reap();
        self.process = None;
    }

    pub async fn drain(&mut self) {
        self.reap();
        let Some(mut process) = self.process.take() else { return };
        process.signal(Signal::TERM);
        // The status is 1 if it could not release its lease, which another fault may well prevent.
        match process.exit(DRAIN_LIMIT).await {
            Some(status) if matches!(status.code(), Some(0 | 1)) => {}
            Some(status) => self.bad_exits.push(format!("{} crashed in a drain ({status})", self.name())),
            None => self.bad_exits.push(format!("{} did not exit on SIGTERM", self.name())),
        }
    }
}
