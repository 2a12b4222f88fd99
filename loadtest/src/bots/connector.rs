//! Connects bots to the servers under test: creates guests and rooms over HTTP, and opens websockets.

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

use super::codec::{Codec, JOIN_ROOM, retry_delay};
use crate::metrics::Metrics;
use crate::{Error, Result, unreadable};

pub(super) type Socket = WebSocketStream<TcpStream>;

/// The most HTTP requests in flight at once.
const MAX_REQUESTS: usize = 32;
/// The most boards requested at once when every party needs one. It is below the server's limit on queued
/// boards.
const MAX_DEALS: usize = 32;

pub struct Connector {
    pub codec: Codec,
    /// The `host:port` of each server. Sockets are spread over them round-robin.
    servers: Vec<String>,
    turn: AtomicUsize,
    http: ureq::Agent,
    requests: Semaphore,
    pub(super) deals: Semaphore,
    pub metrics: Mutex<Metrics>,
}

/// Colyseus's seat reservation.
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

impl Connector {
    pub fn new(codec: Codec, servers: Vec<String>) -> Arc<Self> {
        let http = ureq::Agent::config_builder()
            .proxy(None)
            .http_status_as_error(false)
            .timeout_global(Some(Duration::from_secs(30)))
            .max_idle_connections(MAX_REQUESTS)
            .max_idle_connections_per_host(MAX_REQUESTS)
            // Shorter than the server's keep-alive, so that no request is sent on a connection that is
            // closing.
            .max_idle_age(Duration::from_secs(2));
        Arc::new(Self {
            codec,
            servers,
            turn: AtomicUsize::new(0),
            http: http.build().into(),
            requests: Semaphore::new(MAX_REQUESTS),
            deals: Semaphore::new(MAX_DEALS),
            metrics: Mutex::new(Metrics::new()),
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

    /// Sleeps for the delay that a temporary refusal asks for. Any other refusal is returned as an error.
    async fn back_off(&self, refusal: Refusal) -> Result<()> {
        let wait = retry_delay(Some(refusal.code), refusal.retry_after_ms, refusal.message)?;
        self.metrics.lock().put_off += 1;
        tokio::time::sleep(wait).await;
        Ok(())
    }

    async fn post<T: DeserializeOwned>(&self, path: &str, token: &str, body: impl Serialize) -> Result<T> {
        loop {
            match self.post_once(path, token, &body).await? {
                Ok(reply) => return Ok(reply),
                Err(refusal) => self.back_off(refusal).await?,
            }
        }
    }

    /// Tries once to create a guest, and returns the refusal if there is one.
    pub async fn try_new_guest(&self) -> Result<Option<Refusal>> {
        Ok(self.post_once::<SignedIn>("api/auth/guest", "", &NewGuest::default()).await?.err())
    }

    /// Creates a player, and returns their credential: a session token for Hunchless, or a URL path for a
    /// peer.
    pub(super) async fn guest(&self, room: Option<&str>) -> Result<String> {
        let room = room.unwrap_or_default();
        Ok(match self.codec {
            Codec::Hunchless => self.post::<SignedIn>("api/auth/guest", "", NewGuest::default()).await?.token,
            Codec::Colyseus => {
                self.post::<Reservation>(&format!("matchmake/joinById/{room}"), "", json!({})).await?.path()
            }
            Codec::Relay => room.into(),
        })
    }

    /// Creates a room, and returns its name and its host's credential.
    pub(super) async fn open_room(&self, setup: Setup) -> Result<(String, String)> {
        match self.codec {
            Codec::Hunchless => {
                let token = self.guest(None).await?;
                let RoomCreated { code } = self.post("api/rooms", &token, setup).await?;
                Ok((code.into(), token))
            }
            Codec::Colyseus => {
                let seat: Reservation = self.post("matchmake/create/coop", "", setup).await?;
                Ok((seat.room_id.clone(), seat.path()))
            }
            // The relay creates a room on first use, and the room's name is also the id of its only play.
            Codec::Relay => {
                let play: PlayId = format!("{:016x}", self.turn.fetch_add(1, Ordering::Relaxed))
                    .parse()
                    .map_err(unreadable)?;
                Ok((play.into(), play.into()))
            }
        }
    }

    /// Opens a websocket, retrying after temporary refusals. One that `stalls` gets a small receive buffer,
    /// like a client on a slow link.
    pub(super) async fn connect(&self, credential: &str, stalls: bool) -> Result<Socket> {
        loop {
            match self.dial(credential, stalls).await {
                Err(Error::Socket(tungstenite::Error::Http(reply))) => {
                    let body = reply.body().as_deref().unwrap_or_default();
                    let cause = |_| Error::Refused(format!("{} to a new socket", reply.status()));
                    self.back_off(serde_json::from_slice(body).map_err(cause)?).await?;
                }
                dialled => return dialled,
            }
        }
    }

    async fn dial(&self, credential: &str, stalls: bool) -> Result<Socket> {
        let server = self.next_server();
        let address =
            lookup_host(server).await?.next().ok_or(Error::Setup(format!("{server} is unknown")))?;
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_nodelay(true)?;
        if stalls {
            socket.set_recv_buffer_size(2048)?;
        }
        let to = |path| format!("ws://{server}/{path}").parse().map_err(tungstenite::Error::from);
        let request = match self.codec {
            Codec::Hunchless => ClientRequestBuilder::new(to("api/ws")?)
                .with_header("Authorization", format!("Bearer {credential}")),
            Codec::Colyseus | Codec::Relay => ClientRequestBuilder::new(to(credential)?),
        };
        // The buffer is zeroed before each read, so a large one would dominate the bots' CPU time.
        let config = WebSocketConfig::default().read_buffer_size(1024);
        let stream = socket.connect(address).await?;
        let (mut socket, _) =
            tokio_tungstenite::client_async_with_config(request, stream, Some(config)).await?;
        // A peer sends one frame once the player is in the room.
        if self.codec != Codec::Hunchless {
            socket.next().await.ok_or(tungstenite::Error::ConnectionClosed)??;
        }
        if self.codec == Codec::Colyseus {
            socket.send(vec![JOIN_ROOM].into()).await?;
        }
        Ok(socket)
    }
}
