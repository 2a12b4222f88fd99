//! A child process that writes to the run's log, and never outlives the run.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::net::Ipv4Addr;
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

use rustix::process::{Pid, Signal, geteuid, kill_process, kill_process_group};
use tokio::net::TcpSocket;

use crate::chaos::log::Log;
use crate::{Error, Result};

/// The user and the group `nobody`.
const NOBODY: u32 = 65_534;

/// The user and group that Postgres runs as, if not our own. It refuses to run as root.
pub fn postgres_user() -> Option<u32> {
    geteuid().is_root().then_some(NOBODY)
}

/// A port on loopback that stays ours while its process is down, so that runs side by side never reach each
/// other's. Linux lets a listener share it with this socket, but does not hand it out as a free port.
pub struct Port {
    pub number: u16,
    _reservation: TcpSocket,
}

impl Port {
    pub fn reserve() -> Result<Self> {
        let socket = TcpSocket::new_v4()?;
        socket.set_reuseaddr(true)?;
        socket.bind((Ipv4Addr::LOCALHOST, 0).into())?;
        Ok(Self { number: socket.local_addr()?.port(), _reservation: socket })
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Stopped with SIGQUIT, on which it ends its children and frees its shared memory.
    Postgres,
    /// Stopped with SIGKILL, which ends a frozen process too.
    Other,
}

pub struct Process {
    child: Child,
    family: Family,
}

impl Process {
    /// Call this on the main thread: the kernel stops the process when the thread that started it ends.
    pub fn spawn(
        name: String,
        family: Family,
        program: impl AsRef<OsStr>,
        log: &Log,
        configure: impl FnOnce(&mut Command) -> &mut Command,
    ) -> Result<Self> {
        let mut command = Command::new("setpriv");
        // The parent-death signal cleans up even after a run that is killed outright.
        command.args(["--pdeathsig", if family == Family::Postgres { "QUIT" } else { "KILL" }]);
        if let Some(user) = postgres_user().filter(|_| family == Family::Postgres) {
            command.args([format!("--reuid={user}"), format!("--regid={user}"), "--clear-groups".into()]);
        }
        // Debian installs nats-server in /usr/sbin, which is not on an ordinary user's PATH.
        let mut path = std::env::var_os("PATH").unwrap_or_default();
        path.push(":/usr/sbin");
        // A real server's settings must not reach these processes, and nor must the terminal's Ctrl-C.
        command.env_clear().env("PATH", path).process_group(0);
        let (output, input) = std::io::pipe()?;
        configure(command.arg(program)).stdin(Stdio::null()).stdout(input.try_clone()?).stderr(input);
        let child = command.spawn().map_err(|cause| Error::Setup(format!("cannot run setpriv: {cause}")))?;
        let log = log.clone();
        std::thread::spawn(move || {
            for line in BufReader::new(output).split(b'\n').map_while(std::io::Result::ok) {
                log.write(&name, String::from_utf8_lossy(&line));
            }
        });
        Ok(Self { child, family })
    }

    pub fn id(&self) -> Pid {
        Pid::from_child(&self.child)
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        self.child.try_wait().ok().flatten()
    }

    /// Does nothing once the process has exited, since its id may then be another's.
    pub fn signal(&mut self, signal: Signal) {
        if self.status().is_none() {
            kill_process(self.id(), signal).ok();
        }
    }

    /// Waits for the process to exit. None if it has not within `limit`.
    pub async fn exit(&mut self, limit: Duration) -> Option<ExitStatus> {
        let deadline = tokio::time::Instant::now() + limit;
        while self.status().is_none() && tokio::time::Instant::now() < deadline {
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        self.status()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.status().is_none() {
            let signal = if self.family == Family::Postgres { Signal::QUIT } else { Signal::KILL };
            kill_process_group(self.id(), signal).ok();
            drop(self.child.wait());
        }
    }
}
