//! The two listeners.

mod admin;
mod assets;
mod auth;
mod calendar;
mod leagues;
mod me;
mod openapi;
mod plays;
mod rankings;
mod rooms;
mod routes;
mod visitor;

use std::io;
use std::net::{TcpListener, ToSocketAddrs};
use std::time::Duration;

use actix_web::dev::Server;
use actix_web::middleware::DefaultHeaders;
use actix_web::rt::net::TcpStream;
use actix_web::{HttpServer, web};
use hunchless_transport::upgrade;
use openapi::Route;
use socket2::{Domain, SockRef, Socket, Type};

use crate::app::App;
use crate::refused::Refused;

const MAX_BODY_BYTES: usize = 4096;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

type Shared = web::ThinData<&'static App>;
type Reply<T> = Result<web::Json<T>, Refused>;

/// Opens a port with a backlog deep enough for everyone to reconnect at once.
pub fn bind(address: &str) -> io::Result<TcpListener> {
    let address = address.to_socket_addrs()?.next().ok_or(io::ErrorKind::AddrNotAvailable)?;
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    // On Windows this option would let two servers share the port.
    socket.set_reuse_address(cfg!(unix))?;
    socket.bind(&address.into())?;
    socket.listen(4096)?;
    Ok(socket.into())
}

fn headers() -> DefaultHeaders {
    DefaultHeaders::new()
        .add(("Content-Security-Policy", CONTENT_SECURITY_POLICY))
        .add(("X-Content-Type-Options", "nosniff"))
        .add(("Referrer-Policy", "same-origin"))
        .add(("Cache-Control", "no-store"))
}

/// Serves `routes`, and `page` at any other address that the client may have a screen for.
fn site(app: &'static App, routes: Vec<Route>, page: &'static str) -> impl FnOnce(&mut web::ServiceConfig) {
    move |config| {
        let bodies = web::JsonConfig::default().limit(MAX_BODY_BYTES).content_type_required(false);
        config
            .app_data(web::ThinData(app))
            .app_data(bodies.error_handler(|cause, _| Refused::bad_request(cause).into()))
            .app_data(
                web::QueryConfig::default().error_handler(|cause, _| Refused::bad_request(cause).into()),
            )
            .default_service(web::to(move |request| assets::serve(app, request, page)));
        routes.into_iter().for_each(|route| route.serve(config));
    }
}

pub fn serve_players(app: &'static App, listener: TcpListener) -> io::Result<Server> {
    let site = move || {
        actix_web::App::new().wrap(headers()).configure(site(app, routes::for_players(), "index.html"))
    };
    let server = upgrade::serve(listener, site, move |stream| tune(stream, app.settings.heartbeat))?;
    Ok(server.disable_signals().shutdown_timeout(1).run())
}

pub fn serve_operators(app: &'static App, listener: TcpListener) -> io::Result<Server> {
    let site =
        move || actix_web::App::new().wrap(headers()).configure(site(app, admin::routes(), "console.html"));
    Ok(HttpServer::new(site).workers(1).disable_signals().shutdown_timeout(1).listen(listener)?.run())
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
