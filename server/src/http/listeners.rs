//! Opens the ports, and puts the routes, the middleware and the client behind them.

use std::io;
use std::net::{TcpListener, ToSocketAddrs};

use actix_web::dev::Server;
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web;
use hunchless_transport::upgrade::{self, ServerBuilder};
use socket2::{Domain, Socket, Type};

use super::access::AppData;
use super::connections::Connections;
use super::route::Route;
use super::routes::{admin_routes, player_routes};
use super::{assets, body};
use crate::app::App;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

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

/// What one listener serves.
#[derive(Clone, Copy)]
struct Site {
    routes: fn() -> Vec<Route>,
    /// The client's page, for any other address that it may have a screen for.
    page: &'static str,
    connections_per_address: u32,
}

pub fn serve_players(app: &'static App, listener: TcpListener) -> io::Result<Server> {
    let connections_per_address = app.settings.node_limits.connections_per_address();
    let site = Site { routes: player_routes, page: "index.html", connections_per_address };
    Ok(server(app, listener, site)?.run())
}

pub fn serve_operators(app: &'static App, listener: TcpListener) -> io::Result<Server> {
    let connections_per_address = app.settings.node_limits.connections_per_address() / 4;
    let site = Site { routes: admin_routes, page: "console.html", connections_per_address };
    Ok(server(app, listener, site)?.workers(1).run())
}

fn server(app: &'static App, listener: TcpListener, site: Site) -> io::Result<ServerBuilder> {
    let service = move || {
        actix_web::App::new()
            .wrap(from_fn(body::read_ahead))
            .wrap(headers())
            .app_data(AppData::new(app))
            .configure(|config| (site.routes)().into_iter().for_each(|route| route.serve(config)))
            .default_service(web::to(move |request| assets::serve(app, request, site.page)))
    };
    let connections = Connections::default();
    let admit = move |stream: &_| connections.admit(app.settings, stream, site.connections_per_address);
    Ok(upgrade::serve(listener, service, admit)?.disable_signals().shutdown_timeout(1))
}
