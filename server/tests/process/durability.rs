//! No acknowledged move is lost, and no command counts twice.

use serde_json::json;

use crate::harness::{Server, eventually};

#[test]
fn a_tap_acknowledged_just_before_a_kill_is_there_after_the_restart() {
    let mut server = Server::start();
    let mut player = server.player("Ann");
    player.start_free();
    for _ in 0..5 {
        player.tap_forced();
        server.crash_and_restart();
        let mut back = server.connect(&player.token);
        back.resume(&player.play);
        assert_eq!(back.view(), player.view());
        player = back;
    }
    assert_eq!(player.seq(), 5);
}

#[test]
fn a_command_sent_again_gets_its_first_answer_and_no_second_effect_even_after_a_restart() {
    let mut server = Server::start();
    let mut player = server.player("Ann");
    let start = player.send(json!({ "type": "start", "mode": "free" }));
    let started = player.answer_to(&start);
    let guess = player.send(player.guess(1));
    let refused = player.answer_to(&guess);
    let tap = player.send(player.forced_tap());
    let accepted = player.answer_to(&tap);
    player.finish();
    for _ in 0..2 {
        let mut again = server.connect(&player.token);
        assert_eq!(
            [&start, &guess, &tap].map(|command| again.ask(command.clone())),
            [&started, &refused, &accepted].map(Clone::clone)
        );
        again.resume(&player.play);
        assert_eq!(again.view(), player.view());
        server.crash_and_restart();
    }
}

#[test]
fn one_start_sent_on_several_sockets_at_once_makes_one_play() {
    let server = Server::start();
    let token = server.guest("Ann");
    let start = json!({ "type": "start", "id": "once", "mode": "free" });
    let mut tabs = [(); 4].map(|()| server.connect(&token));
    tabs.iter_mut().for_each(|tab| drop(tab.send(start.clone())));
    let answers = tabs.map(|mut tab| tab.answer_to(&start));
    assert!(answers.iter().all(|answer| answer["type"] == "ok" && *answer == answers[0]), "{answers:?}");
}

#[test]
fn a_tap_that_cannot_be_stored_is_neither_acknowledged_nor_broadcast() {
    let server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    server.database.execute("ALTER TABLE events RENAME TO away");
    let tap = host.send(host.forced_tap());
    let refused = host.answer_to(&tap);
    assert!(refused["code"] == "unavailable" && refused["retry_after_ms"].is_u64(), "{refused}");
    friend.catch_up();
    assert_eq!((host.seq(), friend.seq()), (0, 0));

    server.database.execute("ALTER TABLE away RENAME TO events");
    host.ok(tap);
    friend.catch_up();
    assert_eq!((host.seq(), friend.seq()), (1, 1));
}

#[test]
fn a_commit_that_landed_unknown_to_its_actor_reaches_everyone_and_counts_once() {
    let server = Server::start();
    let mut player = server.player("Ann");
    player.start_free();
    let mut tap = player.forced_tap();
    tap["id"] = "lost".into();
    let play = player.play["play"].as_str().unwrap();
    let body = json!({ "type": "revealed", "seat": 0, "cell": tap["cell"] });
    server.database.execute(&format!("INSERT INTO events VALUES ('{play}', 1, 1, '{body}', 0, 'lost', 0)"));
    player.refused(tap.clone(), "unavailable");
    // Nobody has to ask: the registry finds the stopped actor.
    player.hear_until(|player| player.seq() == 1);
    player.ok(tap);
    assert_eq!(player.seq(), 1);
}

#[test]
fn a_room_carries_on_after_a_kill() {
    let mut server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    let start = host.send(json!({ "type": "start", "room": code }));
    host.answer_to(&start);
    host.tap_forced();
    friend.catch_up();
    server.crash_and_restart();
    let [mut host_again, mut friend_again] = [&host, &friend].map(|player| server.connect(&player.token));
    assert_eq!(friend_again.ok(json!({ "type": "join", "room": code }))["seat"], 1);
    assert_eq!((friend_again.view(), &friend_again.room["members"]), (host.view(), &friend.room["members"]));
    friend_again.finish();
    host_again.ok(start);
    host_again.ok(json!({ "type": "join", "room": code, "recap": true }));
    assert_eq!(host_again.view(), friend_again.view());
}

#[test]
fn a_closed_socket_leaves_nothing_behind() {
    let server = Server::start();
    let mut player = server.player("Ann");
    player.start_free();
    assert_eq!(
        (server.gauge("sockets"), server.gauge("play_actors"), server.gauge("room_actors")),
        (1, 1, 0)
    );
    drop(player);
    eventually!(|| server.gauge("sockets") == 0);
}
