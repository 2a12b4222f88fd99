//! The two listeners.

use std::io;
use std::net::{TcpListener, ToSocketAddrs};

use actix_web::dev::Server;
use actix_web::middleware::{DefaultHeaders, from_fn};
use actix_web::web;
use hunchless_transport::upgrade::{self, ServerBuilder};
use socket2::{Domain, Socket, Type};

use super::connections::Connections;
use super::openapi::Route;
use super::{admin, assets, body, routes};
use crate::app::App;
use crate::runtime::Refused;

const CONTENT_SECURITY_POLICY: &str = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' data:; \
    object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

pub(super) type Shared = web::ThinData<&'static App>;
pub(super) type Reply<T> = Result<web::Json<T>, Refused>;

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
        let bodies = web::JsonConfig::default().content_type_required(false);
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
    let most = app.settings.node_limits.connections_per_address();
    Ok(server(app, listener, (routes::for_players, "index.html"), most)?.run())
}

pub fn serve_operators(app: &'static App, listener: TcpListener) -> io::Result<Server> {
    let most = app.settings.node_limits.connections_per_address() / 4;
    Ok(server(app, listener, (admin::routes, "console.html"), most)?.workers(1).run())
}

/// A server of `routes` and `page`, to which one address may have `most` connections.
fn server(
    app: &'static App,
    listener: TcpListener,
    (routes, page): (fn() -> Vec<Route>, &'static str),
    most: u32,
) -> io::Result<ServerBuilder> {
    let site = move || {
        actix_web::App::new().wrap(from_fn(body::read_ahead)).wrap(headers()).configure(site(
            app,
            routes(),
            page,
        ))
    };
    let connections = Connections::default();
    let server = upgrade::serve(listener, site, move |stream| connections.admit(app, stream, most))?;
    Ok(server.disable_signals().shutdown_timeout(1))
}
