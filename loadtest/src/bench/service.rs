//! A child process that a benchmark starts on the server's core, and stops on drop.

use std::io::{BufRead, BufReader};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use super::cores::{Cores, pin};
use crate::{Error, Result};

pub(super) struct Service {
    child: Child,
    /// Whether the process must clean up after itself. It then exits when its stdin is closed, and is not
    /// killed.
    exits_on_eof: bool,
}

pub(super) fn free_port() -> Result<u16> {
    Ok(TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?.port())
}

fn spawn(cores: Cores, command: &mut Command) -> Result<Child> {
    // A real server's settings in the environment must not reach the server being measured.
    for (name, _) in std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("HUNCHLESS_"))
    {
        command.env_remove(name);
    }
    let spawn = || pin(cores.server).and_then(|()| command.stdin(Stdio::piped()).spawn());
    let spawned = std::thread::scope(|scope| scope.spawn(spawn).join().expect("spawning does not panic"));
    spawned
        .map_err(|cause| Error::Setup(format!("cannot start {}: {cause}", command.get_program().display())))
}

impl Service {
    /// Starts `command`, and waits until it accepts connections on `port`.
    pub async fn listening(cores: Cores, command: &mut Command, port: u16) -> Result<Self> {
        let mut service = Self { child: spawn(cores, command.stdout(Stdio::null()))?, exits_on_eof: false };
        let deadline = Instant::now() + Duration::from_secs(30);
        while TcpStream::connect((Ipv4Addr::LOCALHOST, port)).is_err() {
            if service.child.try_wait()?.is_some() || Instant::now() > deadline {
                return Err(Error::Setup(format!("{} did not start", command.get_program().display())));
            }
            tokio::time::sleep(Duration::from_millis(50)).await;
        }
        Ok(service)
    }

    /// Starts `command`, and waits for the first line that it prints.
    pub fn announcing(cores: Cores, command: &mut Command) -> Result<(Self, String)> {
        let mut service = Self { child: spawn(cores, command.stdout(Stdio::piped()))?, exits_on_eof: true };
        let line = service.child.stdout.take().and_then(|output| BufReader::new(output).lines().next());
        let silent = || Error::Setup(format!("{} did not start", command.get_program().display()));
        Ok((service, line.ok_or_else(silent)??))
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        if !self.exits_on_eof {
            drop(self.child.kill());
        }
        drop(self.child.wait());
    }
}
