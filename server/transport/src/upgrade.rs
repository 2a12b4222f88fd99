//! Takes a connection away from actix-web once its websocket handshake is answered.
//!
//! actix-web would keep its HTTP state and two buffers of 8 KiB for as long as a socket lives, and go
//! through that state for every frame.

use std::io;
use std::net::TcpListener;
use std::time::Duration;

use actix_codec::Framed;
use actix_http::header::{HeaderValue, SEC_WEBSOCKET_VERSION};
use actix_http::ws::{Codec, HandshakeError};
use actix_http::{HttpMessage, HttpService, Request, h1};
use actix_server::Server;
pub use actix_server::ServerBuilder;
use actix_service::{ServiceFactory, apply_fn_factory, map_config};
use actix_web::dev::{AppConfig, Service, ServiceRequest, ServiceResponse};
use actix_web::rt::net::TcpStream;
use actix_web::web::BytesMut;
use actix_web::{App, Error, HttpRequest, HttpResponse};
use actix_web_actors::ws;

/// Marks a request whose connection can be taken over.
struct Upgradable;

/// A connection whose handshake has been answered. It belongs to no runtime, so any thread can take it on.
pub struct Upgraded {
    pub(crate) stream: std::net::TcpStream,
    /// What has been read from it and not yet decoded.
    pub(crate) read: BytesMut,
    pub(crate) codec: Codec,
}

impl Upgraded {
    pub fn new(stream: TcpStream, read: BytesMut) -> io::Result<Self> {
        Ok(Self { stream: stream.into_std()?, read, codec: Codec::new() })
    }
}

/// Goes with the answer to a handshake, and runs the socket.
struct Handover(Box<dyn FnOnce(Upgraded)>);

/// The answer to a handshake. Once it is sent, `start` is given the connection.
pub fn accept(
    request: &HttpRequest,
    start: impl FnOnce(Upgraded) + 'static,
) -> Result<HttpResponse, HandshakeError> {
    let mut response = ws::handshake(request)?.finish();
    request.extensions().get::<Upgradable>().ok_or(HandshakeError::NoWebsocketUpgrade)?;
    response.extensions_mut().insert(Handover(Box::new(start)));
    Ok(response)
}

/// Serves `site` on `listener`, to each connection that `admit` gives a permit. Any other is closed at once.
/// The permit is kept until the connection ends or becomes a websocket.
pub fn serve<T, P: 'static>(
    listener: TcpListener,
    site: impl Fn() -> App<T> + Clone + Send + 'static,
    admit: impl Fn(&TcpStream) -> Option<P> + Clone + Send + 'static,
) -> io::Result<ServerBuilder>
where
    T: ServiceFactory<ServiceRequest, Config = (), Response = ServiceResponse, Error = Error, InitError = ()>
        + 'static,
{
    Server::build().listen("site", listener, move || {
        let routes = || map_config(site(), |()| AppConfig::default());
        let upgrades = apply_fn_factory(routes(), |(request, connection): (Request, _), routes| {
            request.extensions_mut().insert(Upgradable);
            upgrade(routes.call(request), connection)
        });
        // Time for a client to read a refusal of a body that it is still sending.
        let http = HttpService::build().client_disconnect_timeout(Duration::from_secs(1));
        let admit = admit.clone();
        apply_fn_factory(http.upgrade(upgrades).h1(routes()).tcp(), move |stream: TcpStream, http| {
            let admitted = admit(&stream).map(|permit| (permit, http.call(stream)));
            async move {
                let Some((_permit, serving)) = admitted else { return Ok(()) };
                serving.await
            }
        })
    })
}

async fn upgrade(
    answer: impl Future<Output = Result<ServiceResponse, Error>>,
    connection: Framed<TcpStream, h1::Codec>,
) -> Result<(), Error> {
    let mut response = HttpResponse::from(answer.await?);
    let handover = response.extensions_mut().remove::<Handover>();
    if handover.is_none() {
        response.head_mut().set_connection_type(actix_http::ConnectionType::Close);
        // It also shows that the request came as an upgrade, which a proxy may have kept it from.
        response.headers_mut().insert(SEC_WEBSOCKET_VERSION, HeaderValue::from_static("13"));
    }
    let (head, body) = response.into_parts();
    let response = head.set_body(actix_web::body::to_bytes(body).await?);
    let connection = h1::SendResponse::new(connection, response.into()).await?.into_parts();
    if let Some(Handover(start)) = handover {
        start(Upgraded::new(connection.io, connection.read_buf[..].into())?);
    }
    Ok(())
}
