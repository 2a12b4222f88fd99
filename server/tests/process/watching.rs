//! A room's live state and its timeline in the admin API, and the counts by day.

use serde_json::{Value, json};

use crate::harness::{Nodes, Server, Socket, clock_at, eventually, pluck};
use crate::modes::start;

/// The name of the square that `tap` is on, on a board three squares wide.
fn square(tap: &Value) -> String {
    let cell = tap["cell"].as_u64().unwrap() as usize;
    format!("{}{}", ["A", "B", "C"][cell % 3], cell / 3 + 1)
}

fn sentences(timeline: &Value) -> Vec<String> {
    serde_json::from_value(pluck(&timeline["entries"], "text")).unwrap()
}

fn a_room_is_seen_as_it_changes(home: &Server, console: &Server) {
    let (code, mut players) = home.room_of::<2>("coop");
    let file = || console.admin_get(&format!("/api/rooms/{code}"));
    start(&mut players, &code, &json!({ "size": "4x4", "level": 1 }));
    let [mut host, friend] = players;
    host.tap_forced();
    host.refused(host.guess(0), "not_forced");
    let seen = file();
    let (state, round) = (&seen["state"], &seen["state"]["round"]);
    assert_eq!(
        json!([state["live"], state["host"], pluck(&state["members"], "presence")]),
        json!([true, 0, ["here", "here"]])
    );
    assert_eq!(round["title"], "co-op on a 4×4 board of level 1");
    let total = host.hidden().len() + 1;
    assert_eq!(
        round["plays"][0]["progress"],
        json!({ "done": 1, "total": total, "mistakes": 1, "over": false })
    );
    assert_eq!(pluck(&seen["actors"], "play"), json!([null, host.play["play"]]));

    host.ok(host.order("hand_over", json!({ "seat": 1 })));
    drop(friend);
    eventually!(|| pluck(&file()["state"]["members"], "presence") == json!(["here", "away"]));
    assert_eq!(file()["state"]["host"], 1);

    console.act(&format!("POST /api/rooms/{code}/close"), &Value::Null);
    let state = &file()["state"];
    assert_eq!(
        json!([state["round"]["over"], pluck(&state["members"], "role")]),
        json!([true, ["left", "left"]])
    );
}

#[test]
fn a_rooms_page_shows_who_is_there_and_how_far_they_are() {
    let server = Server::start();
    a_room_is_seen_as_it_changes(&server, &server);
}

#[test]
#[ignore = "needs Postgres"]
fn a_room_of_another_node_is_seen_just_as_well_unless_that_node_is_silent() {
    let nodes = Nodes::start(2, &[]);
    a_room_is_seen_as_it_changes(&nodes.servers[0], &nodes.servers[1]);

    let (code, _players) = nodes.servers[0].room_of::<2>("coop");
    let file = || nodes.servers[1].admin_get(&format!("/api/rooms/{code}"));
    assert_eq!(file()["silent_node"], Value::Null);
    nodes.servers[0].freeze();
    // However slow this test is, the lease lasts.
    nodes.database.execute("UPDATE nodes SET expires_at = expires_at + 600000");
    let seen = file();
    assert!(seen["silent_node"].is_string() && seen["state"]["live"] == false, "{seen}");
}

#[test]
fn looking_at_a_room_does_not_load_it_and_a_damaged_event_hides_no_other() {
    let mut server = Server::start();
    let (code, mut players) = server.room_of::<2>("coop");
    start(&mut players, &code, &json!({}));
    server.crash_and_restart();
    let path = format!("/api/rooms/{code}");
    let file = server.admin_get(&path);
    assert_eq!(
        json!([file["actors"], file["state"]["live"], file["state"]["round"]["number"]]),
        json!([[], false, 1])
    );
    assert_eq!(server.gauge("room_actors"), 0);

    server.database.execute(&format!(
        "UPDATE events SET body = '{{\"type\":\"new\"}}' WHERE log = '{code}' AND seq = 1"
    ));
    let file = server.admin_get(&path);
    assert_eq!(
        json!([file["state"], pluck(&file["seats"], "name")]),
        json!([null, ["Player 0", "Player 1"]])
    );
    let round = |number| sentences(&server.admin_get(&format!("{path}/timeline?round={number}")));
    assert_eq!([round(0), round(1)], [["An event that this version cannot read."], ["Round 1 began."]]);
}

/// Solves the board, and returns what the timeline should say of each tap.
fn solve(player: &mut Socket, name: &str) -> Vec<String> {
    let mut told = Vec::new();
    while player.play["outcome"].is_null() {
        let tap = player.forced_tap();
        told.push(format!("{name} revealed {}.", square(&tap)));
        player.ok(tap);
    }
    told
}

#[test]
fn a_timeline_tells_each_round_in_words_with_its_json() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<2>("coop");
    players[1].say("not for operators");
    players[0].ok(players[0].order("configure", json!({ "locked": true })));
    start(&mut players, &code, &json!({ "size": "3x4", "level": 1 }));
    let taps = solve(&mut players[1], "Player 1");
    players[0].hear_until(|host| host.room["round"]["over"] == true);
    players[0].ok(json!({ "type": "start", "room": code, "game": "mystery" }));
    players[0].hear_until(|host| host.play["guesses"].is_array());

    let timeline = |query| server.admin_get(&format!("/api/rooms/{code}/timeline{query}"));
    assert_eq!(
        sentences(&timeline("?round=0")),
        ["Player 1 joined.", "Player 1 wrote in the chat.", "The host turned the lock on."]
    );
    let first = timeline("?round=1");
    let told = sentences(&first);
    let [began, revealed @ .., solved, ended] = &told[..] else { panic!("{told:?}") };
    assert_eq!((&began[..], revealed), ("Round 1 began.", &taps[..]));
    assert!(
        solved.starts_with("The room solved it in ") && solved.ends_with(", with 0 mistakes."),
        "{solved}"
    );
    assert_eq!(ended, "The round ended. Player 1 and Player 0 solved it.");
    assert!(first["entries"][1]["event"].as_str().unwrap().contains("\"revealed\""));
    let latest = timeline("");
    assert_eq!(
        pluck(&latest["rounds"], "title"),
        json!(["co-op on a 3×4 board of level 1", "co-op in Mystery"])
    );
    assert_eq!((&latest["round"], sentences(&latest)), (&json!(2), vec!["Round 2 began.".into()]));
    assert_eq!(
        server.operate("GET", &format!("/api/rooms/{code}/timeline?round=3"), &Value::Null).status,
        404
    );

    let mut solo = server.player("Sam");
    solo.ok(json!({ "type": "start", "mode": "free", "size": "3x3", "level": 1 }));
    let taps = solve(&mut solo, "Sam");
    let told =
        sentences(&server.admin_get(&format!("/api/plays/{}/timeline", solo.play["play"].as_str().unwrap())));
    assert_eq!(told[..told.len() - 1], taps);
}

#[test]
fn each_day_counts_who_played_and_who_came_back_and_outlasts_what_it_counted() {
    let mut server = Server::with(&["--retention", "1", &clock_at("2027-02-10T23:00")]);
    let (code, mut players) = server.room_of::<3>("coop");
    start(&mut players, &code, &json!({ "level": 1 }));
    let [ann, bo, _idle] = &mut players;
    ann.tap_forced();
    bo.catch_up();
    bo.finish();
    bo.start_free();

    server.age_to("2027-02-11T00:30");
    for mut player in [server.connect(&ann.token), server.player("New")] {
        player.start_free();
        player.finish();
    }
    let last_days = |server: &Server, count: usize| {
        let days = server.admin_get("/api/activity")["days"].as_array().unwrap().clone();
        assert_eq!(days.len(), 30);
        days[30 - count..]
            .iter()
            .map(|day| json!([day["day"], day["players"], day["returning"], day["games"]]))
            .collect::<Value>()
    };
    let played = json!([["2027-02-10", 2, 0, 1], ["2027-02-11", 2, 1, 2]]);
    assert_eq!(last_days(&server, 2), played);

    server.age_to("2027-02-13T12:00");
    eventually!(|| server.database.count("rooms") == 0);
    assert_eq!(
        last_days(&server, 4),
        json!([played[0], played[1], ["2027-02-12", 0, 0, 0], ["2027-02-13", 0, 0, 0]])
    );
}
