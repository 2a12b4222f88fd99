//! The checks that go round by the public address: where it leads, and what the proxy does to a request on the way.

use hunchless_schema::wire::Arrival;
use ureq::http::header;
use url::Url;

use super::finding::{Finding, Findings};
use super::listeners::{ARRIVAL, Listener, get};
use crate::cli::serve_options::Options;
use crate::mail::is_loopback;

/// An address that is set aside for documentation. The check claims it, as a cheating client would.
const FORGED: &str = "192.0.2.1";

const UPGRADE: &[(&str, &str)] = &[
    ("Connection", "Upgrade"),
    ("Upgrade", "websocket"),
    ("Sec-WebSocket-Version", "13"),
    ("Sec-WebSocket-Key", "AAAAAAAAAAAAAAAAAAAAAA=="),
];

fn unreachable(origin: &str, cause: &str) -> Finding {
    let advice = if cause.contains("tls") || cause.contains("certificate") {
        "Check the proxy's certificate. Caddy gets one once the name leads here and ports 80 and 443 are open"
    } else {
        "Check that the name's DNS record leads to this machine, that the proxy runs, and that the firewall lets it be reached"
    };
    Finding::failure(format!("Cannot reach {origin}: {cause}"), advice)
}

async fn arrive(options: &Options, origin: &str, listener: &Listener) -> Result<Arrival, Finding> {
    let response = get(format!("{origin}{ARRIVAL}"), &[("X-Forwarded-For", FORGED)]).await;
    let response = response.map_err(|cause| unreachable(origin, &cause))?;
    let point_here = format!("Have the proxy pass requests to {}", options.listen_address());
    if let Some(location) =
        response.headers().get(header::LOCATION).and_then(|location| location.to_str().ok())
    {
        let found = format!("{origin} redirects to {}", location.trim_end_matches(ARRIVAL));
        return Err(Finding::failure(found, "Give --public-url the address that players end up at"));
    }
    let Ok(arrival) = serde_json::from_str::<Arrival>(response.body()) else {
        let found = format!(
            "{origin} answers with status {}, and not as this server does",
            response.status().as_u16()
        );
        return Err(Finding::failure(found, point_here));
    };
    // The proxy of a cluster may choose another node than a stand-in.
    if arrival.installation != listener.installation && options.nats_url.is_none() {
        return Err(Finding::failure(format!("{origin} leads to another Hunchless server"), point_here));
    }
    Ok(arrival)
}

fn reached(url: &Url, origin: &str) -> Finding {
    let found = format!("{origin} leads here");
    if url.scheme() == "https" || url.host().is_some_and(|host| is_loopback(&host)) {
        return Finding::ok(found);
    }
    Finding::warning(format!("{found}, without TLS"), "On the internet, put a proxy with HTTPS in front")
}

fn forwarding(Arrival { forwarded_for, untrusted_peer, .. }: &Arrival) -> Finding {
    let set_header = "Have the proxy set X-Forwarded-For to its client's address";
    match (forwarded_for.as_deref(), untrusted_peer) {
        (Some(FORGED), None) => Finding::failure(
            "The proxy passes on a client's own X-Forwarded-For, so anyone can escape the rate limits",
            set_header,
        ),
        (None | Some(FORGED), _) => Finding::failure(
            "The proxy does not say who its client is, so all players share one address's rate limits",
            set_header,
        ),
        (Some(_), Some(proxy)) => Finding::failure(
            format!("The proxy at {proxy} is not trusted, so all players share its rate limits"),
            format!("Set --trusted-proxy {proxy}"),
        ),
        (Some(client), None) => {
            Finding::ok(format!("The proxy is trusted, and gave this check's address as {client}"))
        }
    }
}

/// With no session the upgrade is refused, but the refusal shows that it came as one.
async fn websockets(origin: &str) -> Finding {
    match get(format!("{origin}/api/ws"), UPGRADE).await {
        Ok(refusal) if refusal.headers().contains_key(header::SEC_WEBSOCKET_VERSION) => {
            Finding::ok("Upgrades get through")
        }
        _ => Finding::failure(
            "Upgrades do not get through, so nobody can play",
            "Have the proxy pass on the Upgrade and Connection headers for /api/ws",
        ),
    }
}

pub async fn check(findings: &mut Findings, options: &Options, listener: Option<&Listener>) {
    const TOPIC: &str = "public address";
    let Some(url) = &options.public_url else {
        let advice = "Behind a proxy, set --public-url and --trusted-proxy";
        return findings.add(TOPIC, Finding::warning("Not set, so no proxy was tried", advice));
    };
    let Some(listener) = listener else {
        return findings.add(TOPIC, Finding::warning("Not tried", "See to the players' port first"));
    };
    let origin = url.origin().ascii_serialization();
    let arrival = match arrive(options, &origin, listener).await {
        Ok(arrival) => arrival,
        Err(finding) => return findings.add(TOPIC, finding),
    };
    findings.add(TOPIC, reached(url, &origin));
    let is_direct = url.scheme() == "http"
        && url.port_or_known_default() == Some(listener.port)
        && arrival.forwarded_for.as_deref() == Some(FORGED);
    findings.add("proxy", if is_direct { Finding::ok("There is none") } else { forwarding(&arrival) });
    findings.add("websockets", websockets(&origin).await);
}
