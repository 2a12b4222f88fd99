//! Admits each new connection, so that no one address can hold every file descriptor.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use actix_web::rt::net::TcpStream;
use parking_lot::Mutex;
use socket2::SockRef;

use crate::admission::rate_limit_key;
use crate::runtime::{METRICS, Settings};

/// The HTTP connections that each address has open to one listener. One that becomes a websocket leaves this count.
#[derive(Clone, Default)]
pub struct Connections(Arc<Mutex<HashMap<IpAddr, u32>>>);

/// A connection is counted for as long as this lives.
pub struct ConnectionPermit(Option<(Connections, IpAddr)>);

impl Connections {
    /// None if the connection's address has `most` open already.
    pub fn admit(&self, settings: &Settings, stream: &TcpStream, most: u32) -> Option<ConnectionPermit> {
        let address = stream.peer_addr().ok()?.ip().to_canonical();
        tune(stream, settings.heartbeat);
        if settings.is_trusted_proxy(address) || settings.is_exempt(address) {
            return Some(ConnectionPermit(None));
        }
        let address = rate_limit_key(address);
        let mut counts = self.0.lock();
        let open = counts.entry(address).or_default();
        if *open >= most {
            METRICS.rate_limited.inc();
            return None;
        }
        *open += 1;
        Some(ConnectionPermit(Some((self.clone(), address))))
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        let Some((connections, address)) = &self.0 else { return };
        match connections.0.lock().entry(*address) {
            Entry::Occupied(open) if *open.get() == 1 => drop(open.remove()),
            other => drop(other.and_modify(|open| *open -= 1)),
        }
    }
}

/// Sends small frames at once. On Linux it also has the kernel drop a peer that takes no data, since
/// not even a close can be sent to such a peer.
fn tune(stream: &TcpStream, heartbeat: Duration) {
    let socket = SockRef::from(stream);
    let tuned = socket.set_tcp_nodelay(true);
    #[cfg(target_os = "linux")]
    let tuned = tuned.and_then(|()| socket.set_tcp_user_timeout(Some(heartbeat * 2)));
    if let Err(error) = tuned {
        tracing::debug!(%error, ?heartbeat, "cannot set a connection's options");
    }
}
