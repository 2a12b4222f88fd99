//! Rate limits and heartbeats.

use std::io::Read;

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Server, eventually};

#[test]
fn a_flood_on_one_socket_is_answered_in_full_and_limited() {
    let server = Server::with(&[]);
    let mut flooder = server.player("Ann");
    let mut neighbour = server.player("Bo");
    let commands: Vec<_> = (0..1000).map(|_| flooder.send(json!({ "type": "ping" }))).collect();
    let answers: Vec<_> = commands.iter().map(|_| flooder.hear()).collect();
    assert!(commands.iter().all(|command| answers.iter().any(|answer| answer["id"] == command["id"])));
    let limited = answers.iter().find(|answer| answer["code"] == "rate_limited").unwrap();
    assert!(
        limited["retry_after_ms"].is_u64() && limited["message"].as_str().unwrap().contains("this socket")
    );
    neighbour.catch_up();
    eventually!(|| flooder.ask(json!({ "type": "ping", "id": limited["id"] }))["type"] == "ok");
}

/// Makes guests until one is refused, and returns how many of 600 were not.
fn guests_admitted(server: &Server, forwarded_for: impl Fn(usize) -> String) -> usize {
    let admitted = |attempt: &usize| {
        let headers = [("X-Forwarded-For", &*forwarded_for(*attempt % 256))];
        let reply = server.request("POST", "/api/auth/guest", &headers, "{}");
        assert!(reply.status == 200 || (reply.status == 429 && reply.headers.contains_key("retry-after")));
        reply.status == 200
    };
    (0..600).take_while(admitted).count()
}

#[test]
fn an_address_is_limited_whatever_it_claims_unless_it_is_exempt() {
    assert!(
        (400..600).contains(&guests_admitted(&Server::with(&[]), |attempt| format!("192.0.2.{attempt}")))
    );
    assert_eq!(guests_admitted(&Server::start(), |_| "192.0.2.1".into()), 600);
}

#[test]
fn behind_a_trusted_proxy_the_last_forwarded_address_counts() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    assert!(guests_admitted(&server, |attempt| format!("192.0.2.{attempt}, 198.51.100.1")) < 600);
    assert_eq!(guests_admitted(&server, |attempt| format!("198.51.100.1, 192.0.2.{attempt}")), 600);
}

#[test]
fn a_player_is_limited_at_whatever_address() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    let bearer = format!("Bearer {}", server.guest("Ann"));
    let is_admitted = |attempt: &usize| {
        let headers = [("Authorization", &*bearer), ("X-Forwarded-For", &format!("192.0.2.{attempt}"))];
        server.request("POST", "/api/rooms", &headers, "{}").status == 200
    };
    assert!((30..60).contains(&(0..60).take_while(is_admitted).count()));
}

/// Sends `command` again and again, over enough sockets that their own limits play no part, until it is refused
/// for `cause`. Returns how often it was answered with `usual` before that.
fn until_limited(
    server: &Server,
    token: &str,
    command: impl Fn(usize) -> Value,
    usual: &str,
    cause: &str,
) -> i64 {
    let mut sockets: Vec<_> = (0..16).map(|_| server.connect(token)).collect();
    let mut count = 0;
    eventually!(|| {
        sockets.iter_mut().any(|socket| {
            let answer = socket.ask(command(count));
            let is_usual = answer["code"].as_str().unwrap_or("ok") == usual;
            count += usize::from(is_usual);
            assert!(is_usual || answer["code"] == "rate_limited", "{answer}");
            answer["message"].as_str().is_some_and(|message| message.contains(cause))
        })
    });
    count as i64
}

#[test]
fn past_the_limit_on_mistakes_none_is_stored_and_a_right_tap_is_refused_like_a_wrong_one() {
    let server = Server::with(&[]);
    let [mut ann, mut bo] = ["Ann", "Bo"].map(|name| server.player(name));
    ann.start_free();
    let mistake = ann.guess(0);
    let counted = until_limited(&server, &ann.token, |_| mistake.clone(), "not_forced", "too many mistakes");
    assert!((300..330).contains(&counted), "{counted}");
    assert_eq!(server.database.count("events"), counted);
    let mut back = server.connect(&ann.token);
    assert_eq!(back.insist(json!({ "type": "resume", "play": ann.play["play"] }))["type"], "ok");
    // An allowance comes back now and then, so it is used up again before each look.
    eventually!(|| {
        back.ask(mistake.clone());
        let answer = back.ask(back.forced_tap());
        answer["message"].as_str().is_some_and(|message| message.contains("too many mistakes"))
    });
    assert_eq!(back.insist(back.forced_tap())["type"], "ok");
    bo.start_free();
    bo.refused(bo.guess(0), "not_forced");
}

#[test]
fn a_host_cannot_fill_a_rooms_log_with_orders() {
    let server = Server::with(&[]);
    let (code, [host]) = server.room_of("coop");
    let token = host.token.clone();
    let before = server.database.count("events");
    let toggle = |count| json!({ "type": "room", "do": "configure", "room": code, "locked": count % 2 == 0 });
    let stored = until_limited(&server, &token, toggle, "ok", "too many room orders");
    assert!((599..700).contains(&stored), "{stored}");
    assert_eq!(server.database.count("events") - before, stored);
}

#[test]
fn a_socket_that_answers_pings_stays_and_one_that_does_not_is_closed() {
    let server = Server::with(&["--heartbeat", "1"]);
    let mut silent = server.player("Ann");
    let mut lively = server.player("Bo");
    for _ in 0..4 {
        assert!(matches!(lively.wire.read().unwrap(), Message::Ping(_)));
        lively.wire.flush().unwrap();
    }
    let mut raw = Vec::new();
    silent.wire.get_mut().read_to_end(&mut raw).unwrap();
    assert!(raw.ends_with(b"no answer to pings"));
    lively.catch_up();
}
