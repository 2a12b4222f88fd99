//! Several nodes, when nothing fails: any player on any node, and what must span them all.

use serde_json::{Value, json};

use crate::harness::{Nodes, Socket, eventually, hunchless};
use crate::sign_in::at_once;

fn pair(nodes: &Nodes, mode: &str) -> (String, [Socket; 2]) {
    let mut players = [0, 1].map(|node| nodes.servers[node].player("Bot"));
    let code = nodes.servers[1].open_room(&players[0], mode, 8);
    players
        .iter_mut()
        .for_each(|player| drop(player.insist(json!({ "type": "join", "room": code.to_lowercase() }))));
    (code, players)
}

#[test]
#[ignore = "needs Postgres"]
fn a_race_and_a_solo_play_work_through_a_node_that_does_not_own_them() {
    let nodes = Nodes::start(2, &[]);
    let (code, [mut ann, mut bo]) = pair(&nodes, "race");
    ann.ok(json!({ "type": "start", "room": code, "size": "3x3" }));
    for racer in [&mut ann, &mut bo] {
        racer.hear_until(|racer| racer.play.is_object());
    }
    bo.refused(json!({ "type": "resume", "play": ann.play["play"] }), "forbidden");
    bo.finish();
    ann.finish();
    bo.hear_until(|bo| bo.room["round"]["over"] == true);
    assert!(nodes.owner(&code).is_some());
    nodes.servers[1].get(&bo.token, &format!("/api/plays/{}/replay", ann.play["play"].as_str().unwrap()));
    bo.refused(json!({ "type": "join", "room": "KT7MXP" }), "not_found");

    ann.ok(json!({ "type": "start", "mode": "daily" }));
    let mut phone = nodes.servers[1].connect(&ann.token);
    phone.ok(json!({ "type": "start", "mode": "daily" }));
    phone.refused(phone.guess(0), "not_forced");
    phone.finish();
    ann.hear_until(|ann| ann.view() == phone.view());

    drop(bo);
    ann.hear_until(|ann| ann.pulse["members"][1]["presence"] == "away");
}

#[test]
#[ignore = "needs Postgres"]
fn a_node_forwards_the_first_tap_of_a_round_without_reading_its_play() {
    let nodes = Nodes::start(2, &[]);
    let (code, [mut ann, mut bo]) = pair(&nodes, "coop");
    ann.ok(json!({ "type": "start", "room": code }));
    ann.tap_forced();
    bo.hear_until(|bo| bo.play["seq"] == 1);
    bo.tap_forced();
    assert_eq!(nodes.owner(&code), Some(0));
    let unknown = "0123456789abcdef";
    bo.refused(json!({ "type": "hint", "play": unknown }), "not_found");
    let queries = [bo.play["play"].as_str().unwrap(), unknown].map(|play| nodes.links[1].count(play));
    assert_eq!(queries, [0, 1]);
}

#[test]
#[ignore = "needs Postgres"]
fn a_replaced_owner_neither_writes_nor_speaks_from_what_it_knew() {
    let nodes = Nodes::start(2, &[]);
    let (code, [mut ann, _bo]) = pair(&nodes, "coop");
    ann.ok(json!({ "type": "start", "room": code }));
    let first = ann.forced_tap();
    let join = json!({ "type": "join", "room": code });
    let resume = json!({ "type": "resume", "play": ann.play["play"] });
    // A move, a refusal that depends on the state, and the two ways to a snapshot.
    for (round, (command, code)) in [
        (first.clone(), Value::Null),
        (first, "already_revealed".into()),
        (resume, Value::Null),
        (join, Value::Null),
    ]
    .into_iter()
    .enumerate()
    {
        nodes.database.execute("UPDATE rooms SET epoch = epoch + 1, owner = NULL");
        assert_eq!(ann.insist(command)["code"], code);
        let lost: u64 =
            nodes.servers.iter().map(|server| server.gauge("lease_events_total{event=\"lost\"}")).sum();
        assert!(lost > round as u64, "{round}");
    }
    assert_eq!(nodes.database.count("events WHERE LENGTH(log) = 16"), 1);
}

#[test]
#[ignore = "needs Postgres"]
fn switches_sessions_limits_and_the_console_span_the_nodes() {
    let nodes = Nodes::start(2, &[]);
    let one = &nodes.servers[0];
    let other = &nodes.servers[1];
    let (code, [mut ann, mut bo]) = pair(&nodes, "coop");
    eventually!(|| {
        let overview = other.operate("GET", "/api/overview", &Value::Null).ok();
        let room = &overview["actors"][0];
        overview["nodes"].as_array().unwrap().len() == 2 && room["room"] == code && room["members"] == 2
    });

    one.operate("PUT", "/api/switches/free_play", &json!({ "on": false })).ok();
    bo.hear_until(|bo| bo.heard.iter().any(|message| message["off"] == json!(["free_play"])));
    bo.refused(json!({ "type": "start", "mode": "free" }), "switched_off");

    let ask = |attempt: u32| {
        nodes.servers[attempt as usize % 2].post("/api/auth/request", &json!({ "email": "ann@example.org" }))
    };
    // A 503 is not final. The two nodes can deadlock over these rows, and Postgres then fails one.
    let statuses = at_once(12, |attempt| {
        std::iter::repeat_with(|| ask(attempt)).take(20).find(|reply| reply.status != 503).unwrap()
    });
    assert_eq!([200, 429].map(|status| statuses.iter().filter(|&&other| other == status).count()), [5, 7]);

    one.request_as(&bo.token, "POST", "/api/auth/sign-out", &json!({})).ok();
    assert_eq!(bo.closed().0, 4401);
    other.operate("POST", &format!("/api/rooms/{code}/close"), &Value::Null).ok();
    ann.hear_until(|ann| ann.heard.iter().any(|message| message["closed"] == true));

    other.freeze();
    let overview = one.operate("GET", "/api/overview", &Value::Null).ok();
    assert_eq!(overview["nodes"].as_array().unwrap().len(), 1);
    eventually!(|| one.operate("GET", "/api/overview", &Value::Null).ok()["silent_nodes"] == json!([]));
}

#[test]
#[ignore = "needs Postgres"]
fn a_node_that_stays_cut_off_sends_its_players_elsewhere() {
    let nodes = Nodes::start(2, &[]);
    let (code, [mut ann, mut bo]) = pair(&nodes, "coop");
    nodes.links[0].cut();
    assert_eq!(ann.closed().0, 1012);
    let mut back = nodes.servers[1].connect(&ann.token);
    back.ok(json!({ "type": "join", "room": code }));
    back.ok(json!({ "type": "start", "room": code }));
    bo.hear_until(|bo| bo.view() == back.view());

    let ports = ["--listen", "127.0.0.1:0", "--admin-listen", "127.0.0.1:0"];
    let alone = hunchless().args(ports).args(["--database", &nodes.database.url]).output().unwrap();
    assert!(String::from_utf8_lossy(&alone.stderr).contains("their --nats-url"));
}
