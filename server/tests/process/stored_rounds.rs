//! Rounds on a link's board or on a daily.

use serde_json::{Value, json};

use crate::harness::{Nodes, Server, Socket, by_link, clock_at};
use crate::modes::{placings, pooled, replay, start};

const TODAY: &str = "2027-02-10";

fn since_monday() -> Server {
    let mut server = Server::with(&[&clock_at("2027-02-08T12:00")]);
    server.age_to("2027-02-10T12:00");
    server
}

fn daily() -> Value {
    json!({ "type": "start", "mode": "daily" })
}

fn is_ranked(server: &Server, player: &Socket) -> bool {
    server.get(&player.token, "/api/rankings/daily")["own"].is_object()
}

fn streak(server: &Server, player: &Socket) -> Value {
    server.get(&player.token, "/api/me/history")["streak"]["current"].clone()
}

#[test]
fn a_links_board_is_played_in_every_mode_and_the_room_says_who_has_seen_it() {
    let server = Server::start();
    let maker = server.player("Maker");
    let board = server.make_board(&maker, &json!({ "level": 4, "size": "3x4", "title": "Ours" }));
    for mode in ["coop", "race", "split"] {
        let (code, mut players) = server.room_of::<3>(mode);
        server.connect(&players[1].token).ok(by_link(&board));
        let seen = format!("/api/rooms/{code}/seen?board={board}");
        assert_eq!(server.get(&players[0].token, &seen)["seats"], json!([1]));
        assert_eq!(server.request_as(&players[1].token, "GET", &seen, &Value::Null).status, 403);
        assert_eq!(server.request_as(&maker.token, "GET", &seen, &Value::Null).status, 404);

        start(&mut players, &code, &json!({ "board": board, "level": 1 }));
        let round = &players[2].room["round"];
        assert_eq!(
            json!([round["seen_by"], round["level"], round["size"]]),
            json!([[1], 4, "3x4"]),
            "{mode}"
        );
        assert_eq!(players[2].play["title"], "Ours");
        while players[0].play["outcome"].is_null() {
            let tap = if mode == "split" {
                pooled(&server, &mut players).forced_tap()
            } else {
                players[0].forced_tap()
            };
            players[0].ok(tap);
        }
        assert!(players[2].heard.iter().all(|frame| !frame.to_string().contains(&board)));
        assert_eq!(server.get(&players[0].token, &seen)["seats"], json!([0, 1, 2]));
    }
}

#[test]
fn those_who_played_a_rooms_own_board_have_seen_it_once_it_has_a_link() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<3>("coop");
    start(&mut players, &code, &json!({ "level": 1 }));
    players[1].tap_forced();
    players[0].catch_up();
    players[0].finish();
    placings(&mut players[0]);
    let board = server.share(&players[0]);
    let mut mate = server.connect(&players[1].token);
    mate.ok(by_link(&board));
    mate.finish();
    assert_eq!(server.column(&mate, &board, "seen_before"), json!([false, true]));
    assert_eq!(server.column(&mate, &board, "in_room"), json!([true, false]));
}

/// Plays a round that the second player solves while the host looks on.
fn solved_by_second(players: &mut [Socket; 2], code: &str, choice: &Value) {
    start(players, code, choice);
    players[1].finish();
    players.iter_mut().for_each(|player| drop(placings(player)));
}

#[test]
fn a_bystander_gets_no_makers_link_and_a_replay_counts_as_seeing_the_board() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<2>("coop");
    let board = server.make_board(&players[0], &json!({ "level": 1, "title": "Homework" }));
    solved_by_second(&mut players, &code, &json!({ "board": board }));
    assert_eq!(players.each_ref().map(|player| server.share(player)), [&*board; 2]);

    let mut late = server.player("Late");
    late.ok(json!({ "type": "join", "room": code }));
    assert_eq!(replay(&server, &late, &players[0].play).0, 200);
    assert_eq!(server.post_board(&late, &json!({ "play": players[0].play["play"] })).status, 403);
    late.ok(by_link(&board));
    assert_eq!(server.column(&players[0], &board, "seen_before"), json!([true]));
}

#[test]
fn a_host_who_only_watched_has_no_row_and_the_players_have_still_seen_the_board() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<2>("coop");
    solved_by_second(&mut players, &code, &json!({ "level": 1 }));
    let board = server.share(&players[0]);
    server.connect(&players[1].token).ok(by_link(&board));
    assert_eq!(server.column(&players[0], &board, "seen_before"), json!([true]));
}

#[test]
fn a_second_attempt_in_a_room_is_not_its_sharers_row() {
    let server = since_monday();
    let (code, mut players) = server.room_of::<2>("coop");
    let mut alone = server.connect(&players[1].token);
    let solo = alone.ok(json!({ "type": "start", "mode": "archive", "day": "2027-02-08" }))["play"].clone();
    solved_by_second(&mut players, &code, &json!({ "day": "2027-02-08" }));
    assert_eq!(server.column(&players[1], &server.share(&players[1]), "play"), json!([solo]));

    for _ in 0..2 {
        solved_by_second(&mut players, &code, &json!({ "day": "2027-02-09" }));
    }
    assert_eq!(server.column(&players[1], &server.share(&players[1]), "play"), json!([]));
}

#[test]
fn a_host_is_told_that_a_link_is_to_a_board_that_can_still_be_ranked() {
    let server = since_monday();
    let (code, [mut host]) = server.room_of("coop");
    for mode in ["daily", "weekly"] {
        host.ok(json!({ "type": "start", "mode": mode }));
        host.finish();
        let seen = server.get(&host.token, &format!("/api/rooms/{code}/seen?board={}", server.share(&host)));
        assert_eq!(seen["source"], json!({ "kind": mode, "day": TODAY }));
    }
}

#[test]
fn a_round_takes_any_past_daily_and_no_day_to_come() {
    let server = since_monday();
    let (code, mut players) = server.room_of::<2>("race");
    let on = |day| json!({ "type": "start", "room": code, "day": day });
    players[0].refused(on("2027-02-11"), "forbidden");
    players[0].refused(on("2027-02-07"), "not_found");
    assert_eq!(players[0].refused(on(TODAY), "forbidden")["reason"], "coop_only");
    players[0].refused(json!({ "type": "start", "room": code, "board": "daily/2027-02-11" }), "not_found");
    let tomorrow = format!("/api/rooms/{code}/seen?day=2027-02-11");
    assert_eq!(server.request_as(&players[0].token, "GET", &tomorrow, &Value::Null).status, 403);

    start(&mut players, &code, &json!({ "day": "2027-02-09" }));
    assert_eq!(players[1].room["round"]["source"], json!({ "kind": "archive", "day": "2027-02-09" }));
    let mut alone = server.player("Alone");
    alone.ok(json!({ "type": "start", "mode": "archive", "day": "2027-02-09" }));
    assert_eq!(alone.play["revealed"], players[1].play["revealed"]);
    players.iter_mut().for_each(Socket::finish);
    placings(&mut players[0]);
    assert_eq!(streak(&server, &players[0]), 0);
}

#[test]
fn todays_daily_as_coop_keeps_the_players_streaks_and_nobody_who_saw_it_is_ranked() {
    let mut server = since_monday();
    let (code, [host, halfway, done, gone]) = server.room_of::<4>("coop");
    let mut solo = server.connect(&halfway.token);
    solo.ok(daily());
    solo.tap_forced();
    let mut solo = server.connect(&done.token);
    solo.ok(daily());
    solo.finish();
    let mut gone = gone;
    gone.ok(gone.order("leave", json!({})));
    let mut watcher = server.player("Watcher");
    watcher.ok(json!({ "type": "join", "room": code, "spectate": true }));

    let mut players = [host, halfway, done];
    start(&mut players, &code, &json!({ "day": TODAY }));
    players[0].tap_forced();
    server.crash_and_restart();
    let mut players = players.map(|player| server.rejoin(&player));
    assert_eq!(players[2].room["round"]["seen_by"], json!([1, 2]));
    players[0].finish();
    placings(&mut players[0]);
    let [host, halfway, done] = players;
    assert_eq!([&host, &halfway, &watcher, &gone].map(|player| streak(&server, player)), [1, 1, 0, 0]);

    let [mut latecomer, mut curious, mut nosy] =
        ["Latecomer", "Curious", "Nosy"].map(|name| server.player(name));
    for player in [&mut latecomer, &mut curious, &mut nosy] {
        player.ok(json!({ "type": "join", "room": code, "recap": true }));
        assert!(player.play.is_null());
    }
    assert_eq!(replay(&server, &curious, &host.play).0, 200);
    nosy.resume(&host.play);
    let everyone = [&host, &halfway, &watcher, &curious, &nosy, &done, &gone, &latecomer];
    for player in everyone {
        let mut solo = server.connect(&player.token);
        solo.ok(daily());
        solo.finish();
    }
    let ranked = [false, false, false, false, false, true, true, true];
    assert_eq!(everyone.map(|player| is_ranked(&server, player)), ranked);
    assert_eq!(
        everyone.map(|player| server.get(&player.token, "/api/me/history")["plays"][0]["ranked"].clone()),
        ranked
    );
    assert_eq!(everyone.map(|player| streak(&server, player)), [1; 8]);
}

#[test]
fn seeing_the_daily_as_a_guest_counts_against_the_account_that_they_then_sign_in_to() {
    let server = since_monday();
    let (code, mut players) = server.room_of::<1>("coop");
    start(&mut players, &code, &json!({ "day": TODAY }));
    players[0].finish();
    placings(&mut players[0]);
    let owner = server.player("Owner");
    let code = server.request_as(&owner.token, "POST", "/api/auth/link", &json!({})).ok()["code"].clone();
    server.request_as(&players[0].token, "POST", "/api/auth/claim", &json!({ "code": code })).ok();
    assert_eq!(streak(&server, &owner), 1);
    let mut owner = server.connect(&owner.token);
    owner.ok(daily());
    owner.finish();
    assert!(!is_ranked(&server, &owner));
}

#[test]
#[ignore = "needs Postgres"]
fn a_board_made_on_one_node_is_played_alone_and_in_a_room_on_another() {
    let nodes = Nodes::start(2, &[]);
    let [one, other] = &nodes.servers[..] else { unreachable!() };
    let mut maker = one.player("Maker");
    let board = one.make_board(&maker, &json!({ "level": 1, "names": ["Zoë"], "marked": [0] }));
    let mut bo = other.finisher("Bo", &board);
    assert_eq!(one.column(&maker, &board, "name"), json!(["Bo"]));

    let code = other.open_room(&maker, "coop", 8);
    for player in [&mut bo, &mut maker] {
        player.ok(json!({ "type": "join", "room": code }));
    }
    bo.play = Value::Null;
    let mut players = [maker, bo];
    start(&mut players, &code, &json!({ "board": board }));
    for player in &players {
        assert_eq!(json!([player.play["names"][0], player.room["round"]["seen_by"]]), json!(["Zoë", [0, 1]]));
    }
}
