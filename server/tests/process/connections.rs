//! Sockets that drop, linger, stall and repeat themselves.

use std::net::Shutdown;

use rand::rngs::SmallRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use crate::harness::{Server, Socket, eventually};

#[test]
fn a_socket_that_drops_at_any_point_of_joining_leaves_no_ghost() {
    let server = Server::with(&["--grace", "1", "--rate-limit-exempt", "127.0.0.1"]);
    let (code, [mut host]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let join = json!({ "type": "join", "room": code });
    let mut sent = Vec::new();
    // Before the command, straight after it, and after each message of its answer.
    for messages_heard in [None, Some(0), Some(0), Some(1), Some(2), Some(3), Some(4)] {
        let mut flaky = server.player("Flaky");
        if let Some(count) = messages_heard {
            sent.push((flaky.token.clone(), flaky.send(join.clone())));
            (0..count).for_each(|_| drop(flaky.hear()));
        }
    }
    eventually!(|| server.gauge("sockets") == 1);
    let is_alone = |host: &Socket| {
        host.pulse["members"].as_array().unwrap()[1..].iter().all(|member| member["presence"] == "gone")
    };
    host.hear_until(|host| host.pulse["members"].as_array().unwrap().len() >= 5 && is_alone(host));
    for (token, join) in sent {
        let mut back = server.connect(&token);
        back.ok(join);
        assert_eq!(back.view(), host.view());
    }
    // Once their grace is over, every seat but the host's can be had.
    let mut friends = [(); 7].map(|()| server.player("Friend"));
    friends.iter_mut().for_each(|friend| eventually!(|| friend.ask(join.clone())["type"] == "ok"));
}

#[test]
fn a_late_close_does_not_evict_the_new_socket() {
    let server = Server::with(&["--grace", "1"]);
    let (code, [mut host, old, witness]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let mut new = server.connect(&old.token);
    assert_eq!(new.ok(json!({ "type": "join", "room": code }))["seat"], 1);
    drop(old);
    eventually!(|| server.gauge("sockets") == 3);
    // Once a socket that closed later is gone, the old one's grace would have run out too.
    drop(witness);
    host.hear_until(|host| host.pulse["members"][2]["presence"] == "gone");
    assert_eq!(host.pulse["members"][1]["presence"], "here");
    host.tap_forced();
    new.catch_up();
    assert_eq!(new.view(), host.view());
}

#[cfg(target_os = "linux")]
#[test]
fn a_client_that_stops_reading_is_evicted_and_the_others_play_on() {
    // No heartbeat falls within the test, so nothing but eviction can close the socket.
    let server = Server::with(&["--heartbeat", "300", "--rate-limit-exempt", "127.0.0.1"]);
    let (code, [mut host, mut stalled]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code, "size": "8x8", "level": 1 }));
    (0..50).for_each(|_| host.tap_forced());
    // Its own snapshots fill the system's buffers, and then the host's chat fills its outbox.
    let resume = json!({ "type": "resume", "id": "again", "play": host.play["play"] }).to_string();
    let say = host.order("say", json!({ "text": "🙂".repeat(300) }));
    stalled.wire.get_ref().set_nonblocking(true).unwrap();
    eventually!(|| {
        for _ in 0..20 {
            drop(stalled.wire.send(resume.as_str().into()));
            host.ok(say.clone());
        }
        server.gauge("evictions_total") == 1
    });
    stalled.wire.get_ref().set_nonblocking(false).unwrap();
    assert_eq!(stalled.closed(), (1013, "you fell too far behind; connect again and resume".into()));
    host.hear_until(|host| host.pulse["members"][1]["presence"] == "away");
    host.finish();
}

#[test]
fn a_client_that_stops_reading_in_a_quiet_room_is_dropped_by_the_heartbeat() {
    let server = Server::with(&["--heartbeat", "3", "--rate-limit-exempt", "127.0.0.1"]);
    let (code, [mut host, mut stalled]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code, "size": "8x8", "level": 1 }));
    (0..50).for_each(|_| host.tap_forced());
    // It asks for far more snapshots than the system will buffer, and reads none.
    let resume = json!({ "type": "resume", "id": "again", "play": host.play["play"] }).to_string();
    stalled.wire.get_ref().set_nonblocking(true).unwrap();
    eventually!(|| {
        (0..20).for_each(|_| drop(stalled.wire.send(resume.as_str().into())));
        host.ok(json!({ "type": "hint", "play": host.play["play"] }));
        server.gauge("sockets") == 1
    });
    host.hear_until(|host| host.pulse["members"][1]["presence"] == "away");
    host.finish();
}

/// A client on a bad link. It keeps what it has not had an answer to, as the browser does.
struct Flaky {
    socket: Socket,
    sent: Vec<Value>,
    answers: Vec<Value>,
}

impl Flaky {
    fn reconnect(&mut self, server: &Server) {
        drop(self.socket.wire.get_ref().shutdown(Shutdown::Both));
        let play = self.socket.play.clone();
        let mut socket = server.connect(&self.socket.token);
        socket.play = play.clone();
        socket.ok(json!({ "type": "resume", "play": play["play"], "after": play["seq"] }));
        self.socket = socket;
    }

    /// Sends everything unanswered again, and waits for the answers.
    fn settle(&mut self) {
        while let Some(command) = self.sent.get(self.answers.len()) {
            let answer = self.socket.ask(command.clone());
            if answer["code"] != "unavailable" {
                self.answers.push(answer);
            }
        }
    }
}

#[test]
fn under_random_drops_repeats_and_restarts_every_client_ends_with_the_servers_state() {
    for seed in 0..3 {
        let mut server = Server::start();
        let mut rng = SmallRng::seed_from_u64(seed);
        let (code, mut players) = server.room_of::<4>("coop");
        players[0].ok(json!({ "type": "start", "room": code, "size": "6x6", "level": 1 }));
        players.iter_mut().for_each(Socket::catch_up);
        let mut clients = players.map(|socket| Flaky { socket, sent: Vec::new(), answers: Vec::new() });
        while clients.iter().all(|client| !client.socket.hidden().is_empty()) {
            if rng.random_ratio(1, 60) {
                server.crash_and_restart();
                clients.iter_mut().for_each(|client| client.reconnect(&server));
                continue;
            }
            let client = &mut clients[rng.random_range(0..4)];
            let can_guess = client.socket.hidden().iter().any(|(_, state)| state.is_none());
            match rng.random_range(0..10) {
                // Sent, and the link lost before any answer.
                action @ 0..=3 => {
                    let tap = if action == 0 && can_guess {
                        client.socket.guess(1)
                    } else {
                        client.socket.forced_tap()
                    };
                    client.sent.push(client.socket.send(tap));
                    client.reconnect(&server);
                }
                4 if !client.answers.is_empty() => {
                    let index = rng.random_range(0..client.answers.len());
                    assert_eq!(client.socket.ask(client.sent[index].clone()), client.answers[index]);
                }
                _ => client.settle(),
            }
        }
        let mut witness = server.connect(&clients[0].socket.token);
        witness.resume(&clients[0].socket.play);
        clients.iter_mut().for_each(Flaky::settle);
        let answered = |kind: &str| {
            clients
                .iter()
                .flat_map(|client| &client.answers)
                .filter(|answer| answer["type"] == kind || answer["code"] == kind)
                .count()
        };
        assert_eq!(
            (answered("ok"), answered("not_forced")),
            (35, witness.play["mistakes"].as_u64().unwrap() as usize)
        );
        for client in &mut clients {
            client.socket.catch_up();
            assert_eq!(client.socket.view(), witness.view());
        }
    }
}
