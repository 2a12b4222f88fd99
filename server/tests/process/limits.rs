//! Rate limits and heartbeats.

use std::io::Read;

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Server, eventually};

#[test]
fn a_flood_on_one_socket_is_answered_in_full_and_limited() {
    let server = Server::with(&[]);
    let (mut flooder, mut neighbour) = (server.player("Ann"), server.player("Bo"));
    let commands: Vec<_> = (0..1000).map(|_| flooder.send(json!({ "type": "ping" }))).collect();
    let answers: Vec<_> = commands.iter().map(|_| flooder.hear()).collect();
    assert!(commands.iter().all(|command| answers.iter().any(|answer| answer["id"] == command["id"])));
    let limited = answers.iter().find(|answer| answer["code"] == "rate_limited").unwrap();
    assert!(
        limited["retry_after_ms"].is_u64() && limited["message"].as_str().unwrap().contains("this socket")
    );
    neighbour.catch_up();
    eventually(|| flooder.ask(json!({ "type": "ping", "id": limited["id"] }))["type"] == "ok");
}

/// Opens rooms until one is refused, and returns how many were not.
fn rooms_admitted(server: &Server, forwarded_for: impl Fn(usize) -> String) -> usize {
    let bearer = format!("Bearer {}", server.guest("Ann"));
    let admitted = |attempt: &usize| {
        let headers = [("Authorization", bearer.as_str()), ("X-Forwarded-For", &forwarded_for(*attempt))];
        let reply = server.request("POST", "/api/rooms", &headers, "{}");
        assert!(reply.status == 200 || (reply.status == 429 && reply.headers.contains_key("retry-after")));
        reply.status == 200
    };
    (0..60).take_while(admitted).count()
}

#[test]
fn an_address_is_limited_whatever_it_claims_unless_it_is_exempt() {
    assert!((30..60).contains(&rooms_admitted(&Server::with(&[]), |attempt| format!("192.0.2.{attempt}"))));
    assert_eq!(rooms_admitted(&Server::start(), |_| "192.0.2.1".into()), 60);
}

#[test]
fn behind_a_trusted_proxy_the_last_forwarded_address_counts() {
    let server = Server::with(&["--trusted-proxy", "127.0.0.1"]);
    assert!(rooms_admitted(&server, |attempt| format!("192.0.2.{attempt}, 198.51.100.1")) < 60);
    assert_eq!(rooms_admitted(&server, |attempt| format!("198.51.100.1, 192.0.2.{attempt}")), 60);
}

#[test]
fn a_socket_that_answers_pings_stays_and_one_that_does_not_is_closed() {
    let server = Server::with(&["--heartbeat", "1"]);
    let (mut silent, mut lively) = (server.player("Ann"), server.player("Bo"));
    for _ in 0..4 {
        assert!(matches!(lively.wire.read().unwrap(), Message::Ping(_)));
        lively.wire.flush().unwrap();
    }
    let mut raw = Vec::new();
    silent.wire.get_mut().read_to_end(&mut raw).unwrap();
    assert!(raw.ends_with(b"no answer to pings"));
    lively.catch_up();
}

#[test]
fn a_class_behind_one_address_gets_in_but_guessing_codes_does_not() {
    let server = Server::with(&[]);
    let mut teacher = server.player("Teacher");
    let join = json!({ "type": "join", "room": server.open_room(&teacher, "race", 64) });
    let mut class: Vec<_> = (0..40).map(|_| server.player("Pupil")).collect();
    class.iter_mut().for_each(|pupil| drop(pupil.ok(join.clone())));

    let mut guesser = server.player("Guesser");
    let guess = json!({ "type": "join", "room": "KT7MXP" });
    let limited =
        (0..90).map(|_| guesser.ask(guess.clone())).find(|answer| answer["code"] != "not_found").unwrap();
    assert!(limited["code"] == "rate_limited" && limited["message"].as_str().unwrap().contains("room codes"));
    // Those who are already members can always come back.
    teacher.ok(join.clone());
    server.connect(&class[0].token).ok(join);
}
