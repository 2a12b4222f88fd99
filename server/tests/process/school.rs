//! Many players behind one address, with default settings, and someone among them who guesses room codes.

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use crate::harness::{Nodes, Server, Socket, eventually};

fn join(code: &str) -> Value {
    json!({ "type": "join", "room": code })
}

/// Tries `count` wrong codes, and returns how many were looked up and not refused by a limit.
fn guess_codes(guesser: &mut Socket, count: usize) -> usize {
    let answers = (0..count).map(|_| guesser.ask(join("KT7MXP")));
    answers.filter(|answer| answer["code"] == "not_found").count()
}

/// A right code must be refused like any other once `guesser` has no tries left, or guessing would go on for free.
/// A try comes back now and then, so it is given several rooms to find.
#[track_caller]
fn assert_finds_no_room(guesser: &mut Socket, codes: &[String], cause: &str) {
    let is_refused = |code: &String| {
        guess_codes(guesser, 5);
        guesser.ask(join(code))["message"].as_str().is_some_and(|message| message.contains(cause))
    };
    assert!(codes.iter().any(is_refused));
}

#[test]
fn three_hundred_pupils_get_in_and_start_though_one_of_them_guesses_codes() {
    rlimit::increase_nofile_limit(4096).unwrap();
    let server = Server::with(&[]);
    let teacher = server.player("Teacher");
    let codes: Vec<_> = (0..10).map(|_| server.open_room(&teacher, "race", 64)).collect();
    let mut guesser = server.player("Guesser");
    assert!((30..40).contains(&guess_codes(&mut guesser, 80)));
    assert_finds_no_room(&mut guesser, &codes, "too many wrong room codes;");

    let enter = |code: &String| {
        for path in ["/api/me", "/api/calendar"] {
            assert_eq!(server.status_of(path), 200);
        }
        let mut pupil = server.player("Pupil");
        pupil.ok(join(code));
        pupil.start_free();
        pupil
    };
    let mut pupils = Vec::new();
    for code in codes.iter().cycle().take(299) {
        pupils.push(enter(code));
        // A socket that nobody reads answers no pings, and on a busy machine this outlasts the heartbeat.
        if pupils.len() % 50 == 0 {
            guesser.wire.send(Message::Pong(Vec::new().into())).unwrap();
        }
    }
    // The guesser too gets in with the right code, once one try has come back, and a message on its socket.
    assert_eq!(guesser.insist(join(&codes[0]))["type"], "ok");
    assert_eq!(guesser.insist(json!({ "type": "start", "mode": "free" }))["type"], "ok");
    pupils.push(guesser);
    assert_eq!(server.database.count("plays"), 300);
}

#[test]
fn a_right_code_costs_nothing() {
    let server = Server::with(&[]);
    let hosts = ["Ann", "Bo"].map(|name| server.player(name));
    let mut visitor = server.player("Cy");
    for host in hosts.iter().cycle().take(40) {
        visitor.ok(join(&server.open_room(host, "coop", 8)));
    }
    assert_eq!(guess_codes(&mut visitor, 30), 30);
}

#[test]
fn new_guests_do_not_buy_more_guesses_and_members_can_always_come_back() {
    let server = Server::with(&[]);
    let (code, [mut host]) = server.room_of("coop");
    let codes: Vec<_> = (0..5).map(|_| server.open_room(&host, "coop", 8)).collect();
    let looked_up: usize = (0..30).map(|_| guess_codes(&mut server.player("Guesser"), 30)).sum();
    assert!((600..700).contains(&looked_up), "{looked_up}");
    assert_finds_no_room(&mut server.player("Guesser"), &codes, "wrong room codes from your address");
    host.ok(host.order("say", json!({ "text": "Still here" })));
    server.connect(&host.token).ok(join(&code));
}

#[test]
#[ignore = "needs Postgres"]
fn guesses_are_limited_for_rooms_on_other_nodes_too() {
    let nodes = Nodes::start(2, &[]);
    let rooms = [(); 3].map(|()| nodes.servers[0].room_of::<1>("coop"));
    let mut guesser = nodes.servers[1].player("Guesser");
    eventually!(|| guess_codes(&mut guesser, 1) == 0 && guess_codes(&mut guesser, 1) == 0);
    assert_finds_no_room(&mut guesser, &rooms.each_ref().map(|(code, _)| code.clone()), "wrong room codes");
}

#[test]
fn a_flood_of_requests_with_one_session_leaves_the_others_theirs() {
    let server = Server::with(&[]);
    let [flooder, neighbour] = ["Ann", "Bo"].map(|name| server.guest(name));
    let ask = |token| server.request_as(token, "GET", "/api/rooms/nothing/qr.svg", &Value::Null);
    eventually!(|| (0..200).any(|_| ask(&flooder).text.contains("too many requests;")));
    assert!((0..100).all(|_| ask(&neighbour).status == 404));
}
