//! A TCP proxy on loopback, which stands for the network between a node and Postgres or NATS.
//!
//! It runs on threads of its own, so that its delay does not depend on how busy the bots are.

use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use parking_lot::{Condvar, Mutex};

/// The chunks that may be on their way in one direction of a connection, before its sender must wait.
const IN_FLIGHT: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// Every round trip takes this much longer, half in each direction.
    Delayed(Duration),
    /// Connections stay open and nothing arrives. What was sent meanwhile arrives afterwards, as with TCP.
    Silent,
}

impl Condition {
    pub const CLEAR: Self = Self::Delayed(Duration::ZERO);
}

struct Shared {
    /// None once the link is dropped.
    condition: Mutex<Option<Condition>>,
    changed: Condvar,
}

pub struct Link {
    pub port: u16,
    shared: Arc<Shared>,
}

impl Link {
    /// Listens on a free port, and passes each connection on to `target`, another port on loopback.
    pub fn to(target: u16, condition: Condition) -> io::Result<Self> {
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?;
        let port = listener.local_addr()?.port();
        let shared = Arc::new(Shared { condition: Mutex::new(Some(condition)), changed: Condvar::new() });
        let accepting = Arc::clone(&shared);
        thread::spawn(move || {
            for near in listener.incoming().flatten().take_while(|_| accepting.condition.lock().is_some()) {
                // If the target is down, the caller sees its connection close.
                drop(connect(near, target, &accepting));
            }
        });
        Ok(Self { port, shared })
    }

    pub fn set(&self, condition: Condition) {
        *self.shared.condition.lock() = Some(condition);
        self.shared.changed.notify_all();
    }
}

impl Drop for Link {
    fn drop(&mut self) {
        *self.shared.condition.lock() = None;
        self.shared.changed.notify_all();
        // Wakes the thread that accepts.
        drop(TcpStream::connect((Ipv4Addr::LOCALHOST, self.port)));
    }
}

fn connect(near: TcpStream, target: u16, shared: &Arc<Shared>) -> io::Result<()> {
    let far = TcpStream::connect((Ipv4Addr::LOCALHOST, target))?;
    near.set_nodelay(true)?;
    far.set_nodelay(true)?;
    carry(near.try_clone()?, far.try_clone()?, Arc::clone(shared));
    carry(far, near, Arc::clone(shared));
    Ok(())
}

/// Carries one direction. Reading goes on while earlier chunks wait, so the delay does not limit the bandwidth.
fn carry(mut from: TcpStream, mut to: TcpStream, shared: Arc<Shared>) {
    let (chunks, arriving) = mpsc::sync_channel(IN_FLIGHT);
    thread::spawn(move || {
        let mut buffer = vec![0; 65_536];
        while let Ok(count @ 1..) = from.read(&mut buffer)
            && chunks.send((Instant::now(), buffer[..count].to_vec())).is_ok()
        {}
    });
    thread::spawn(move || {
        for (sent, chunk) in arriving {
            let Some(delay) = shared.wait_while_silent() else { break };
            thread::sleep((delay / 2).saturating_sub(sent.elapsed()));
            if to.write_all(&chunk).is_err() {
                break;
            }
        }
        shared.wait_while_silent();
        drop(to.shutdown(Shutdown::Both));
    });
}

impl Shared {
    /// Returns the delay of a round trip, or None if the link has been dropped.
    fn wait_while_silent(&self) -> Option<Duration> {
        let mut condition = self.condition.lock();
        loop {
            match (*condition)? {
                Condition::Delayed(delay) => return Some(delay),
                Condition::Silent => self.changed.wait(&mut condition),
            }
        }
    }
}
