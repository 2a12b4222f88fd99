//! What a request's headers say of who sent it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use actix_web::HttpRequest;
use actix_web::http::header;

use crate::runtime::Settings;

pub fn bearer(request: &HttpRequest) -> Option<&str> {
    let (scheme, token) = request.headers().get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
}

pub fn peer_address(request: &HttpRequest) -> IpAddr {
    request.peer_addr().map_or(Ipv4Addr::UNSPECIFIED.into(), |peer| peer.ip().to_canonical())
}

/// The entries of `X-Forwarded-For`, the nearest last.
pub fn forwarded_hops(request: &HttpRequest) -> Vec<&str> {
    let lines = request.headers().get_all("x-forwarded-for").map(|line| line.to_str().unwrap_or_default());
    lines.flat_map(|line| line.split(',')).map(str::trim).collect()
}

/// The last address on the way here that is not a trusted proxy. Anyone can write the earlier ones.
pub fn client_address(settings: &Settings, request: &HttpRequest) -> IpAddr {
    let mut address = peer_address(request);
    for hop in forwarded_hops(request).into_iter().rev() {
        let earlier = hop.parse::<IpAddr>().or_else(|_| hop.parse::<SocketAddr>().map(|hop| hop.ip()));
        match earlier {
            Ok(earlier) if settings.is_trusted_proxy(address) => {
                address = earlier.to_canonical();
            }
            _ => break,
        }
    }
    address
}
