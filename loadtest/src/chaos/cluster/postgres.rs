//! A Postgres of the run's own, which can be restarted, crashed and kept from writing.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use rustix::process::{Gid, Pid, Resource, Rlimit, Signal, Uid, getrlimit, kill_process, prlimit};
use rustix::thread::{set_thread_res_gid, set_thread_res_uid};
use tempfile::TempDir;
use tokio::time::{Instant, sleep};

use super::process::{Family, Port, Process, postgres_user};
use crate::chaos::log::Log;
use crate::{Error, Result};

/// How long Postgres may take to start, to stop or to answer a query.
const PATIENCE: Duration = Duration::from_secs(60);

const SETTINGS: [&str; 6] = [
    "listen_addresses=127.0.0.1",
    "unix_socket_directories=",
    // Connections pile up behind a silent link.
    "max_connections=200",
    "shared_buffers=32MB",
    // Keeps its files in the data folder, where a crash cannot leave them behind.
    "dynamic_shared_memory_type=mmap",
    // Only processes crash here, never the machine, so whatever was written survives without a sync.
    "fsync=off",
];

/// Queries the database directly, through none of the nodes' links.
#[derive(Clone)]
pub struct Psql {
    program: PathBuf,
    pub port: u16,
}

impl Psql {
    /// Returns the rows, one on each line.
    pub async fn run(&self, sql: &str) -> Result<String> {
        let mut command = Command::new(&self.program);
        let seconds = PATIENCE.as_secs();
        command.env_clear().env("PGCONNECT_TIMEOUT", seconds.to_string());
        command.env("PGOPTIONS", format!("-c statement_timeout={seconds}s -c jit=off"));
        command.args(["--no-psqlrc", "--quiet", "--no-align", "--tuples-only", "--command", sql]);
        command.arg(url(self.port, "chaos"));
        let output = tokio::task::spawn_blocking(move || command.output());
        let output = output.await.expect("running a command does not panic")?;
        if !output.status.success() {
            return Err(Error::Setup(format!("psql failed: {}", String::from_utf8_lossy(&output.stderr))));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }
}

pub fn url(port: u16, application: &str) -> String {
    format!("postgres://hunchless@127.0.0.1:{port}/postgres?application_name={application}")
}

pub struct Postgres {
    /// Fields drop in order, so this stops before its folder is removed.
    process: Option<Process>,
    pub psql: Psql,
    programs: PathBuf,
    folder: TempDir,
    port: Port,
    log: Log,
}

impl Postgres {
    /// Creates an empty database with the `programs` in that folder, and starts it.
    pub async fn create(programs: &Path, log: &Log) -> Result<Self> {
        let folder = tempfile::Builder::new().prefix("hunchless-chaos-").tempdir()?;
        std::os::unix::fs::chown(&folder, postgres_user(), postgres_user())?;
        let port = Port::reserve()?;
        let psql = Psql { program: programs.join("psql"), port: port.number };
        let mut postgres =
            Self { process: None, psql, programs: programs.into(), folder, port, log: log.clone() };
        let flags = ["--username=hunchless", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync"];
        let created = postgres.spawn("initdb", flags.map(String::from))?.exit(PATIENCE).await;
        if !created.is_some_and(|status| status.success()) {
            return Err(Error::Setup("initdb failed".into()));
        }
        postgres.start().await?;
        Ok(postgres)
    }

    fn spawn(&self, name: &str, flags: impl IntoIterator<Item = String>) -> Result<Process> {
        Process::spawn(name.into(), Family::Postgres, self.programs.join(name), &self.log, |command| {
            command.current_dir(&self.folder).arg("-D").arg(self.folder.path()).args(flags)
        })
    }

    /// Starts Postgres unless it is running, and waits until it answers. After a crash it may take several
    /// attempts, since it refuses to start while any of its old processes is left.
    pub async fn start(&mut self) -> Result<()> {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if self.process.as_mut().is_none_or(|process| process.status().is_some()) {
                let settings = SETTINGS.iter().map(|setting| format!("--{setting}"));
                let port = format!("--port={}", self.port.number);
                self.process = Some(self.spawn("postgres", settings.chain([port]))?);
            }
            sleep(Duration::from_millis(100)).await;
            match self.psql.run("SELECT 1").await {
                Err(_) if Instant::now() < deadline => {}
                answer => return answer.map(drop),
            }
        }
    }

    /// A fast shutdown, which ends every session and writes a checkpoint.
    pub async fn stop(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.signal(Signal::INT);
            process.exit(PATIENCE).await;
        }
    }

    /// Kills every process at once, so that the next start must replay the write-ahead log.
    pub fn crash(&mut self) {
        // While it is stopped, the postmaster neither forks a child nor frees the id of one.
        if let Some(process) = &mut self.process {
            process.signal(Signal::STOP);
        }
        for process in self.children() {
            kill_process(process, Signal::KILL).ok();
        }
        if let Some(mut process) = self.process.take() {
            process.signal(Signal::KILL);
        }
    }

    /// The postmaster's id, while it runs.
    fn postmaster(&mut self) -> Option<Pid> {
        self.process.as_mut().and_then(|process| process.status().is_none().then(|| process.id()))
    }

    fn children(&mut self) -> Vec<Pid> {
        let Some(parent) = self.postmaster() else { return Vec::new() };
        let all = procfs::process::all_processes().into_iter().flatten();
        let children = all.filter_map(|process| process.ok()?.stat().ok());
        children
            .filter(|stat| stat.ppid == parent.as_raw_pid())
            .filter_map(|stat| Pid::from_raw(stat.pid))
            .collect()
    }

    /// Makes every write to a file fail, or work again, by setting each process's limit on the size of files.
    pub fn set_disk_full(&mut self, is_full: bool) -> Result<()> {
        let usual = getrlimit(Resource::Fsize);
        let limit = Rlimit { current: if is_full { Some(0) } else { usual.current }, ..usual };
        let apply = || {
            // Root in a container may not limit another user's processes, so this one thread becomes that user.
            if let Some(user) = postgres_user() {
                set_thread_res_gid(Gid::from_raw(user), Gid::from_raw(user), Gid::from_raw(user))?;
                set_thread_res_uid(Uid::from_raw(user), Uid::from_raw(user), Uid::from_raw(user))?;
            }
            let set = |process| match prlimit(Some(process), Resource::Fsize, limit) {
                Ok(_) | Err(rustix::io::Errno::SRCH) => Ok(()),
                Err(cause) => Err(cause),
            };
            // The postmaster goes first, so that a child which is forked meanwhile inherits the limit.
            self.postmaster().into_iter().try_for_each(set)?;
            self.children().into_iter().try_for_each(set)
        };
        let applied = std::thread::scope(|scope| scope.spawn(apply).join().expect("it does not panic"));
        applied.map_err(|cause| Error::Setup(format!("cannot limit the size of Postgres's files: {cause}")))
    }
}
