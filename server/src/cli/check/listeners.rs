//! The checks of the two ports, and the requests that the check makes.

use std::io::ErrorKind;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, ToSocketAddrs};
use std::time::Duration;

use hunchless_schema::wire::Arrival;
use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig, TlsProvider};

use super::finding::Finding;
use crate::cli::serve_options::Options;
use crate::http;
use crate::runtime::{Networks, random_hex};

const HTTP_TIMEOUT: Duration = Duration::from_secs(10);
/// For a program on this machine.
const LOCAL_TIMEOUT: Duration = Duration::from_secs(2);
const MAX_BODY: u64 = 64 * 1024;

pub const ARRIVAL: &str = "/api/arrival";

/// What answers on the players' port: the running server, or the check's stand-in for it.
pub struct Listener {
    pub port: u16,
    pub installation: String,
}

/// A GET that goes straight to its host, follows no redirect, and trusts this machine's certificate authorities.
async fn get_within(
    timeout: Duration,
    url: String,
    headers: &'static [(&str, &str)],
) -> Result<Response<String>, String> {
    let request = move || {
        let tls =
            TlsConfig::builder().provider(TlsProvider::NativeTls).root_certs(RootCerts::PlatformVerifier);
        let config = ureq::Agent::config_builder().tls_config(tls.build()).proxy(None).max_redirects(0);
        let agent = config.http_status_as_error(false).timeout_global(Some(timeout)).build().new_agent();
        let request =
            headers.iter().fold(agent.get(url), |request, (name, value)| request.header(*name, *value));
        let (head, mut body) = request.call()?.into_parts();
        let text = body.with_config().limit(MAX_BODY).read_to_string().unwrap_or_default();
        Ok::<_, ureq::Error>(Response::from_parts(head, text))
    };
    let answer = actix_web::rt::task::spawn_blocking(request).await.map_err(|cause| cause.to_string())?;
    answer.map_err(|cause| cause.to_string())
}

pub async fn get(url: String, headers: &'static [(&str, &str)]) -> Result<Response<String>, String> {
    get_within(HTTP_TIMEOUT, url, headers).await
}

/// The address that `serve` would bind for this setting.
pub fn resolve(address: &str) -> Option<SocketAddr> {
    address.to_socket_addrs().ok()?.next()
}

/// What `address` resolves to, and the body that whatever listens there answers with.
async fn ask_locally(address: &str, path: &str) -> Option<(SocketAddr, String)> {
    let bound = resolve(address)?;
    let mut address = bound;
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            Ipv6Addr::LOCALHOST.into()
        });
    }
    Some((bound, get_within(LOCAL_TIMEOUT, format!("http://{address}{path}"), &[]).await.ok()?.into_body()))
}

fn cannot_listen(address: &str, cause: &std::io::Error, flag: &str) -> Finding {
    let advice = match cause.kind() {
        ErrorKind::AddrInUse => {
            format!("Stop the program that has it, or choose another address with {flag}")
        }
        _ => format!("Choose another address with {flag}"),
    };
    Finding::failure(format!("Cannot listen on {address}: {cause}"), advice)
}

/// If the port is free, a stand-in takes it until the check ends, so that the proxy has something to reach.
pub async fn players(options: &Options) -> (Finding, Option<Listener>) {
    let address = options.listen_address();
    let stand_in = http::bind(address).and_then(|socket| {
        let listener = Listener { port: socket.local_addr()?.port(), installation: random_hex::<8>() };
        let trusted = Networks(options.trusted_proxy.clone());
        actix::spawn(http::serve_stand_in(socket, trusted, listener.installation.clone())?);
        Ok(listener)
    });
    let cause = match stand_in {
        Ok(listener) => return (Finding::ok(format!("{address} is free")), Some(listener)),
        Err(cause) => cause,
    };
    if cause.kind() == ErrorKind::AddrInUse
        && let Some((found, body)) = ask_locally(address, ARRIVAL).await
        && let Ok(Arrival { installation, .. }) = serde_json::from_str(&body)
    {
        let running =
            Finding::ok(format!("A server is running on {address}. It reads its settings only as it starts"));
        return (running, Some(Listener { port: found.port(), installation }));
    }
    (cannot_listen(address, &cause, "--listen"), None)
}

pub async fn admin(options: &Options) -> Finding {
    let address = options.admin_listen.trim();
    let (bound, found) = match http::bind(address).and_then(|socket| socket.local_addr()) {
        Ok(bound) => (bound, format!("{address} is free")),
        Err(cause) => match ask_locally(address, "/healthz").await.filter(|(_, body)| body.trim() == "alive")
        {
            Some((bound, _)) => (bound, format!("The console is at {address}")),
            None => return cannot_listen(address, &cause, "--admin-listen"),
        },
    };
    if bound.ip().is_loopback() {
        return Finding::ok(found);
    }
    Finding::warning(
        format!("{found}, and is not only for this machine"),
        "It has no TLS, so keep it off the internet",
    )
}
