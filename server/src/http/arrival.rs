//! Tells `hunchless check` how its request arrived, from a running server or from a stand-in for one.

use std::io;
use std::net::TcpListener;

use actix_web::dev::Server;
use actix_web::{HttpRequest, HttpResponse, web};
use hunchless_schema::wire::Arrival;
use hunchless_transport::upgrade;

use super::headers::{forwarded_hops, peer_address};
use crate::runtime::Networks;

pub fn describe(request: &HttpRequest, trusted_proxies: &Networks, installation: String) -> Arrival {
    let peer = peer_address(request);
    Arrival {
        installation,
        forwarded_for: forwarded_hops(request).pop().map(String::from),
        untrusted_peer: (!trusted_proxies.contains(peer)).then(|| peer.to_string()),
    }
}

/// Answers `GET /api/arrival`, and refuses all else. A websocket is refused as one with no session would be.
pub fn serve_stand_in(
    listener: TcpListener,
    trusted_proxies: Networks,
    installation: String,
) -> io::Result<Server> {
    let site = move || {
        let (trusted_proxies, installation) = (trusted_proxies.clone(), installation.clone());
        let answer = move |request| {
            std::future::ready(web::Json(describe(&request, &trusted_proxies, installation.clone())))
        };
        actix_web::App::new()
            .route("/api/arrival", web::get().to(answer))
            .route("/api/ws", web::get().to(HttpResponse::Unauthorized))
            .default_service(web::to(HttpResponse::ServiceUnavailable))
    };
    Ok(upgrade::serve(listener, site, |_| Some(()))?.workers(1).disable_signals().run())
}
