//! Rooms with hundreds of spectators, or every seat taken. These tests count frames and queries.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::harness::{Nodes, Relay, Scratch, Server, Socket, eventually, postgres};

const CROWD: usize = 200;
/// How long news of other spectators is held back from a crowd of that size.
const BATCH_WAIT: Duration = Duration::from_millis(50 * CROWD as u64);
const EXEMPT: [&str; 2] = ["--rate-limit-exempt", "127.0.0.0/8"];

fn spectator(server: &Server, code: &str) -> Socket {
    let mut socket = server.player("Fan");
    socket.ok(json!({ "type": "join", "room": code, "spectate": true }));
    socket
}

/// A co-op round with its host and a crowd, all of whom the host has counted.
fn watched_round(server: &Server, code: &str, host: &mut Socket) -> Vec<Socket> {
    host.ok(json!({ "type": "start", "room": code }));
    let crowd = (0..CROWD).map(|_| spectator(server, code)).collect();
    host.hear_until(|host| host.pulse["spectators"] == CROWD);
    crowd
}

/// All that a socket has been sent since this was last called, but for answers.
fn news(socket: &mut Socket) -> Vec<Value> {
    socket.catch_up();
    socket.heard.drain(..).filter(|message| message["type"] != "ok").collect()
}

fn lists(socket: &Socket, name: &str) -> bool {
    socket.room["members"].as_array().unwrap().iter().any(|member| member["name"] == name)
}

#[test]
fn a_crowd_that_comes_and_goes_is_sent_a_few_snapshots_for_each_of_them() {
    let server = Server::start();
    let (code, [mut host]) = server.room_of("coop");
    let began = Instant::now();
    let mut crowd = watched_round(&server, &code, &mut host);
    let mut sent = 0;
    for fan in &mut crowd {
        assert_eq!(fan.view(), host.view());
        fan.ok(fan.order("leave", json!({})));
        let heard = news(fan);
        assert_eq!(heard.last().unwrap()["type"], "dismissed");
        sent += heard.iter().filter(|message| message["type"] == "room").count();
    }
    // Up to 64 followers hear of each one who comes or goes, and the batches' timer sends 20 a second at most.
    let while_small = 64 * 64;
    let by_the_timer = began.elapsed().as_millis() as usize / 50;
    assert!(sent <= 10 * CROWD + while_small + by_the_timer, "{sent}");
    host.hear_until(|host| host.pulse["spectators"] == 0 && !lists(host, "Fan"));
}

#[test]
fn the_host_hears_of_each_spectator_and_the_crowd_only_in_batches() {
    let server = Server::start();
    let (code, [mut host]) = server.room_of("coop");
    let mut crowd = watched_round(&server, &code, &mut host);
    let [witness, renamed, leaver, ..] = &mut crowd[..] else { unreachable!() };
    let began = Instant::now();
    news(witness);

    let mut late = Vec::new();
    for count in CROWD + 1..=CROWD + 4 {
        late.push(spectator(&server, &code));
        host.hear_until(|host| host.pulse["spectators"] == count);
    }
    for count in (CROWD..CROWD + 4).rev() {
        late.pop();
        host.hear_until(|host| host.pulse["spectators"] == count);
    }
    renamed.ok(renamed.order("rename", json!({ "seat": 2, "name": "Rae" })));
    assert!(lists(renamed, "Rae"));
    host.hear_until(|host| lists(host, "Rae"));
    leaver.ok(leaver.order("leave", json!({})));
    host.hear_until(|host| host.pulse["spectators"] == CROWD - 1);

    let heard = news(witness).len();
    let batches = 1 + began.elapsed().div_duration_f64(BATCH_WAIT) as usize;
    assert!(heard <= 2 * batches, "{heard} frames");
    witness.hear_until(|witness| witness.pulse["spectators"] == CROWD - 1 && lists(witness, "Rae"));
}

#[test]
fn a_crowd_hears_of_the_game_at_once_and_whoever_has_left_hears_nothing() {
    let server = Server::start();
    let (code, [mut host]) = server.room_of("coop");
    let mut crowd = watched_round(&server, &code, &mut host);
    let [fan, kicked, .., leaver] = &mut crowd[..] else { unreachable!() };
    host.ok(host.order("kick", json!({ "seat": 2 })));
    leaver.ok(leaver.order("leave", json!({})));
    host.tap_forced();
    for outsider in [kicked, leaver] {
        assert_eq!(news(outsider).last().unwrap()["type"], "dismissed");
        outsider.refused(json!({ "type": "resume", "play": host.play["play"] }), "forbidden");
    }

    let mut friend = server.player("Friend");
    friend.ok(json!({ "type": "join", "room": code }));
    host.ok(host.order("say", json!({ "text": "hello" })));
    assert!(news(fan).iter().any(|message| message["text"] == "hello"));
    assert!(lists(fan, "Friend") && fan.view() == host.view());
    host.ok(host.order("focus", json!({ "cell": 3 })));
    fan.hear_until(|fan| fan.pulse["members"][0]["focus"] == 3);

    host.ok(host.order("configure", json!({ "approval": true })));
    let mut waiting = spectator(&server, &code);
    assert!(waiting.room["round"].is_null() && waiting.play.is_null());
    let seat = waiting.room["members"][1]["seat"].clone();
    host.hear_until(|host| host.room["members"].as_array().unwrap().last().unwrap()["seat"] == seat);
    host.ok(host.order("approve", json!({ "seat": seat })));
    waiting.catch_up();
    assert_eq!(waiting.view(), host.view());
}

#[test]
#[ignore = "needs Postgres"]
fn after_a_failover_a_crowd_follows_again_for_a_few_snapshots_each() {
    let mut nodes = Nodes::start(3, &EXEMPT);
    let (code, [mut founder]) = nodes.servers[0].room_of("coop");
    let mut host = nodes.servers[1].connect(&founder.token);
    host.ok(json!({ "type": "join", "room": code }));
    founder.ok(json!({ "type": "start", "room": code }));
    let mut crowd: Vec<_> = (0..CROWD).map(|fan| spectator(&nodes.servers[1 + fan % 2], &code)).collect();
    host.hear_until(|host| host.pulse["spectators"] == CROWD);
    crowd.iter_mut().for_each(|fan| drop(news(fan)));
    assert_eq!(nodes.owner(&code), Some(0));

    nodes.servers[0].signal("TERM");
    nodes.servers[0].exit();
    host.tap_forced();
    let mut snapshots = 0;
    for fan in &mut crowd {
        fan.hear_until(|fan| fan.view() == host.view());
        snapshots += news(fan).iter().filter(|message| message["type"] == "room").count();
    }
    assert!((CROWD..=4 * CROWD).contains(&snapshots), "{snapshots}");
    host.hear_until(|host| host.pulse["spectators"] == CROWD);
}

#[test]
#[ignore = "needs Postgres"]
fn a_crowd_that_comes_back_at_once_shares_the_queries_that_find_and_confirm_the_owner() {
    let nodes = Nodes::start(2, &EXEMPT);
    let (code, [_host]) = nodes.servers[0].room_of("coop");
    let come_back = |_| nodes.servers[1].connect(&spectator(&nodes.servers[0], &code).token);
    let mut crowd: Vec<_> = (0..CROWD).map(come_back).collect();
    for link in &nodes.links {
        link.delay_by(Duration::from_millis(100));
        link.take_round_trips();
    }
    let join = json!({ "type": "join", "id": "again", "room": code, "spectate": true });
    // A busy room sheds the joins that have waited for a second. Those come back together too.
    let mut outside: Vec<_> = crowd.iter_mut().collect();
    eventually!(|| {
        outside.iter_mut().for_each(|fan| drop(fan.send(join.clone())));
        for fan in std::mem::take(&mut outside) {
            let answer = fan.answer_to(&join);
            if answer["type"] != "ok" {
                assert_eq!(answer["code"], "unavailable", "{answer}");
                outside.push(fan);
            }
        }
        outside.is_empty()
    });
    let queries = [nodes.links[1].count("AS lease_ms"), nodes.links[0].count("SELECT 1 FROM rooms WHERE")];
    assert!(queries.iter().all(|count| (1..CROWD / 2).contains(count)), "{queries:?}");
}

#[test]
#[ignore = "needs Postgres"]
fn a_crowd_that_is_too_large_to_follow_again_before_it_is_shed_still_comes_back_whole() {
    // A room lets 250 in each second, and in a cluster sheds those that have waited for one.
    const LARGE: usize = 600;
    rlimit::increase_nofile_limit(4096).unwrap();
    // These sockets answer no ping until they are read.
    let mut nodes = Nodes::start(2, &[EXEMPT[0], EXEMPT[1], "--heartbeat", "300"]);
    let (code, [mut founder]) = nodes.servers[0].room_of("coop");
    let mut host = nodes.servers[1].connect(&founder.token);
    host.ok(json!({ "type": "join", "room": code }));
    founder.ok(json!({ "type": "start", "room": code }));
    let mut crowd: Vec<_> = (0..LARGE).map(|_| spectator(&nodes.servers[1], &code)).collect();
    host.hear_until(|host| host.pulse["spectators"] == LARGE);
    assert_eq!(nodes.owner(&code), Some(0));

    nodes.servers[0].signal("TERM");
    nodes.servers[0].exit();
    host.tap_forced();
    crowd.iter_mut().for_each(|fan| fan.hear_until(|fan| fan.view() == host.view()));
}

#[test]
#[ignore = "needs Postgres"]
fn a_crowd_that_connects_at_once_shares_the_queries_that_find_its_sessions() {
    postgres();
    let database = Arc::new(Scratch::new());
    let link = Relay::to(&database.url);
    let server = Server::on(database, &["--database", &link.url, EXEMPT[0], EXEMPT[1]]);
    let tokens: Vec<_> = (0..CROWD).map(|_| server.guest("Fan")).collect();
    link.delay_by(Duration::from_millis(50));
    link.take_round_trips();
    std::thread::scope(|scope| {
        tokens.iter().for_each(|token| drop(scope.spawn(|| server.connect(token))));
    });
    let queries = link.count(r#""sessions"."token_hash" ="#);
    assert!((1..CROWD / 2).contains(&queries), "{queries}");
}

#[test]
#[ignore = "needs Postgres"]
fn a_full_race_is_started_loaded_and_ended_without_a_read_for_each_racer() {
    postgres();
    let database = Arc::new(Scratch::new());
    let link = Relay::to(&database.url);
    let mut server = Server::on(database, &["--database", &link.url, EXEMPT[0], EXEMPT[1]]);
    let mut racers: Vec<_> = (0..64).map(|_| server.player("Racer")).collect();
    let code = server.open_room(&racers[0], "race", 64);
    let join = json!({ "type": "join", "room": code });
    racers.iter_mut().for_each(|racer| drop(racer.ok(join.clone())));
    let reads_of_logs = || link.count(r#"FROM "events" WHERE"#);

    let before = reads_of_logs();
    racers[0].ok(json!({ "type": "start", "room": code }));
    racers[63].hear_until(|racer| racer.play.is_object());
    racers[63].tap_forced();
    assert_eq!(reads_of_logs(), before);

    server.crash_and_restart();
    let mut host = server.connect(&racers[0].token);
    host.ok(join);
    host.ok(host.order("end_round", json!({})));
    let winner = &host.room["round"]["placings"][0];
    assert_eq!([&winner["seat"], &winner["revealed"]], [63, 1]);
    // The room's log and the racers', and what the sweep at a start looks at.
    let reads = reads_of_logs() - before;
    assert!((2..10).contains(&reads), "{reads}");
    assert_eq!(server.database.count("results"), 64);
}
