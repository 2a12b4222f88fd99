//! The servers under test, and all that comes before play: guests, rooms and sockets.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use hunchless_engine::PlayId;
use hunchless_engine::room::Setup;
use hunchless_schema::wire::{NewGuest, Refusal, RoomCreated, SignedIn};
use parking_lot::Mutex;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::net::{TcpSocket, TcpStream, lookup_host};
use tokio::sync::Semaphore;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder};

use super::dialect::{Dialect, JOIN_ROOM, wait_after};
use crate::tally::Tally;
use crate::{Error, Result, unreadable};

pub(super) type Socket = WebSocketStream<TcpStream>;

/// HTTP requests under way at once.
const REQUESTS: usize = 32;
/// Boards asked for at once when all parties are dealt one. It is less than the server lets wait.
const DEALS: usize = 32;

pub struct Venue {
    pub dialect: Dialect,
    /// Each a host and a port. Sockets go to them in turn.
    servers: Vec<String>,
    turn: AtomicUsize,
    http: ureq::Agent,
    requests: Semaphore,
    pub(super) deals: Semaphore,
    pub tally: Mutex<Tally>,
}

/// What Colyseus gives for a seat in a room.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Reservation {
    process_id: String,
    room_id: String,
    session_id: String,
}

impl Reservation {
    fn path(&self) -> String {
        format!("{}/{}?sessionId={}", self.process_id, self.room_id, self.session_id)
    }
}

impl Venue {
    pub fn new(dialect: Dialect, servers: Vec<String>) -> Arc<Self> {
        let http = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(30)))
            .max_idle_connections(REQUESTS)
            .max_idle_connections_per_host(REQUESTS)
            // Less than the server keeps one, so that no request meets a connection as it closes.
            .max_idle_age(Duration::from_secs(2));
        Arc::new(Self {
            dialect,
            servers,
            turn: AtomicUsize::new(0),
            http: http.build().into(),
            requests: Semaphore::new(REQUESTS),
            deals: Semaphore::new(DEALS),
            tally: Mutex::new(Tally::new()),
        })
    }

    fn next_server(&self) -> &str {
        &self.servers[self.turn.fetch_add(1, Ordering::Relaxed) % self.servers.len()]
    }

    async fn post_once<T: DeserializeOwned>(
        &self,
        path: &str,
        token: &str,
        body: &impl Serialize,
    ) -> Result<std::result::Result<T, Refusal>> {
        let _permit = self.requests.acquire().await;
        let request = self
            .http
            .post(format!("http://{}/{path}", self.servers[0]))
            .header("Authorization", format!("Bearer {token}"));
        let body = json!(body);
        let exchange = move || {
            let mut reply = request.send_json(body)?;
            Ok::<_, ureq::Error>((reply.status(), reply.body_mut().read_to_string()?))
        };
        let (status, text) =
            tokio::task::spawn_blocking(exchange).await.expect("a request does not panic")?;
        let reply = if status.is_success() {
            serde_json::from_str(&text).map(Ok)
        } else {
            serde_json::from_str(&text).map(Err)
        };
        reply.map_err(|cause| unreadable(format!("{status} from /{path}: {cause}")))
    }

    /// Waits as long as a refusal asks, if it is one that passes.
    async fn bear(&self, refusal: Refusal) -> Result<()> {
        let wait = wait_after(Some(refusal.code), refusal.retry_after_ms, refusal.message)?;
        self.tally.lock().put_off += 1;
        tokio::time::sleep(wait).await;
        Ok(())
    }

    async fn post<T: DeserializeOwned>(&self, path: &str, token: &str, body: impl Serialize) -> Result<T> {
        loop {
            match self.post_once(path, token, &body).await? {
                Ok(reply) => return Ok(reply),
                Err(refusal) => self.bear(refusal).await?,
            }
        }
    }

    /// Asks once for a new guest, and returns the refusal if there is one.
    pub async fn try_newcomer(&self) -> Result<Option<Refusal>> {
        Ok(self.post_once::<SignedIn>("api/auth/guest", "", &NewGuest::default()).await?.err())
    }

    /// What a new player connects with: a session's token here, and a path on the peers.
    pub(super) async fn guest(&self, room: Option<&str>) -> Result<String> {
        let room = room.unwrap_or_default();
        Ok(match self.dialect {
            Dialect::Hunchless => {
                self.post::<SignedIn>("api/auth/guest", "", NewGuest::default()).await?.token
            }
            Dialect::Colyseus => {
                self.post::<Reservation>(&format!("matchmake/joinById/{room}"), "", json!({})).await?.path()
            }
            Dialect::Relay => room.into(),
        })
    }

    /// The name of a new room, and what its host connects with.
    pub(super) async fn open_room(&self, setup: Setup) -> Result<(String, String)> {
        match self.dialect {
            Dialect::Hunchless => {
                let token = self.guest(None).await?;
                let RoomCreated { code } = self.post("api/rooms", &token, setup).await?;
                Ok((code.into(), token))
            }
            Dialect::Colyseus => {
                let seat: Reservation = self.post("matchmake/create/coop", "", setup).await?;
                Ok((seat.room_id.clone(), seat.path()))
            }
            // A room of the relay is there once it is named, and is its own one play.
            Dialect::Relay => {
                let play: PlayId = format!("{:016x}", self.turn.fetch_add(1, Ordering::Relaxed))
                    .parse()
                    .map_err(unreadable)?;
                Ok((play.into(), play.into()))
            }
        }
    }

    /// A socket that `stalls` has little room for what it will not read, like one on a slow link.
    pub(super) async fn connect(&self, pass: &str, stalls: bool) -> Result<Socket> {
        loop {
            match self.dial(pass, stalls).await {
                Err(Error::Socket(tungstenite::Error::Http(reply))) => {
                    let body = reply.body().as_deref().unwrap_or_default();
                    let cause = |_| Error::Refused(format!("{} to a new socket", reply.status()));
                    self.bear(serde_json::from_slice(body).map_err(cause)?).await?;
                }
                dialled => return dialled,
            }
        }
    }

    async fn dial(&self, pass: &str, stalls: bool) -> Result<Socket> {
        let server = self.next_server();
        let address =
            lookup_host(server).await?.next().ok_or(Error::Setup(format!("{server} is unknown")))?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_nodelay(true)?;
        if stalls {
            socket.set_recv_buffer_size(2048)?;
        }
        let to = |path| format!("ws://{server}/{path}").parse().map_err(tungstenite::Error::from);
        let request = match self.dialect {
            Dialect::Hunchless => ClientRequestBuilder::new(to("api/ws")?)
                .with_header("Authorization", format!("Bearer {pass}")),
            Dialect::Colyseus | Dialect::Relay => ClientRequestBuilder::new(to(pass)?),
        };
        // The buffer is cleared before each read, so a large one would be most of the bots' work.
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let stream = socket.connect(address).await?;
        let (mut socket, _) =
            tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?;
        // Each peer says when a player is in the room.
        if self.dialect != Dialect::Hunchless {
            socket.next().await.ok_or(tungstenite::Error::ConnectionClosed)??;
        }
        if self.dialect == Dialect::Colyseus {
            socket.send(vec![JOIN_ROOM].into()).await?;
        }
        Ok(socket)
    }
}
