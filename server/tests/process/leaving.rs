//! Leaving a room's page, and what the absent and the removed get from a round.

use serde_json::{Value, json};

use crate::harness::{Nodes, Server, Socket};
use crate::modes::{placings, start};
use crate::mystery::{miss, room_of_two, win};

fn unfollow(player: &mut Socket) {
    player.ok(json!({ "type": "unfollow", "room": player.room["room"] }));
}

fn hear_presence(listener: &mut Socket, seat: usize, presence: &str) {
    listener.hear_until(|listener| listener.pulse["members"][seat]["presence"] == presence);
}

/// `left` stops following in mid-round, hears nothing more, and can come back.
fn check_unfollowing(stays: &mut Socket, left: &mut Socket) {
    unfollow(left);
    left.heard.clear();
    hear_presence(stays, left.room["members"].as_array().unwrap().len() - 1, "away");
    stays.tap_forced();
    stays.ok(stays.order("say", json!({ "text": "still there?" })));
    left.catch_up();
    assert_eq!(left.heard.len(), 1, "{:?}", left.heard);
    left.ok(json!({ "type": "join", "room": left.room["room"] }));
    assert_eq!(left.view(), stays.view());
}

#[test]
fn a_socket_that_unfollows_a_room_hears_no_more_of_it_and_keeps_its_other_play() {
    let server = Server::start();
    let (code, mut players) = server.room_of("coop");
    start(&mut players, &code, &json!({}));
    let [mut ann, mut bo] = players;
    check_unfollowing(&mut ann, &mut bo);

    bo.start_free();
    unfollow(&mut bo);
    unfollow(&mut bo);
    server.connect(&bo.token).ok(bo.forced_tap());
    bo.hear_until(|bo| bo.seq() == 1);
    // It does not tell which codes exist.
    bo.ok(json!({ "type": "unfollow", "room": "KT7MXP" }));
}

#[test]
#[ignore = "needs Postgres"]
fn unfollowing_works_on_the_rooms_node_and_on_another() {
    let nodes = Nodes::start(2, &[]);
    for node in [0, 1] {
        let mut players = [0, node].map(|node| nodes.servers[node].player("Bot"));
        let code = nodes.servers[0].open_room(&players[0], "coop", 8);
        for player in &mut players {
            player.insists = true;
            player.ok(json!({ "type": "join", "room": code }));
        }
        start(&mut players, &code, &json!({}));
        let [mut ann, mut bo] = players;
        check_unfollowing(&mut ann, &mut bo);
    }
}

#[test]
fn hands_and_hosting_pass_from_those_who_unfollow_to_someone_who_is_looking() {
    let server = Server::with(&["--grace", "1"]);
    let (code, mut players) = server.room_of("split");
    start(&mut players, &code, &json!({}));
    let [mut host, mut gone, mut asleep, mut looking] = players;
    asleep.ok(asleep.order("focus", json!({ "cell": null, "hidden": true })));
    unfollow(&mut gone);
    unfollow(&mut host);
    looking.hear_until(|looking| {
        let holders = looking.room["round"]["holders"].as_array().unwrap();
        looking.room["host"] != 0 && holders.iter().all(|holder| holder.as_u64() > Some(1))
    });
    assert_eq!([&looking.room["host"], &looking.room["round"]["holders"]], [&json!(3), &json!([3, 3, 2, 3])]);

    looking.ok(looking.order("end_round", json!({})));
    looking.ok(json!({ "type": "start", "room": code }));
    assert_eq!(looking.room["round"]["holders"], json!([2, 3]));
}

#[test]
fn a_race_does_not_wait_for_someone_who_has_gone_and_says_who_that_was() {
    let server = Server::with(&["--grace", "1"]);
    let (code, mut players) = server.room_of("race");
    start(&mut players, &code, &json!({ "size": "3x3" }));
    let [mut ann, mut bo] = players;
    unfollow(&mut bo);
    ann.ok(ann.order("give_up", json!({})));
    placings(&mut ann);
    assert_eq!([&ann.room["round"]["gave_up"], &ann.room["round"]["absent"]], [&json!([0]), &json!([1])]);
}

#[test]
fn only_those_who_came_to_a_round_get_its_points_even_through_a_restart() {
    let mut server = Server::with(&["--grace", "3600"]);
    let (code, [mut ann, never, late, stays]) = server.room_of("coop");
    let token = late.token.clone();
    drop((never, late));
    hear_presence(&mut ann, 1, "away");
    hear_presence(&mut ann, 2, "away");
    ann.ok(json!({ "type": "start", "room": code, "size": "3x3" }));
    server.connect(&token).ok(json!({ "type": "join", "room": code }));

    server.crash_and_restart();
    let mut ann = server.rejoin(&ann);
    ann.finish();
    assert_eq!(placings(&mut ann), [json!([0, 1, 5]), json!([2, 1, 5]), json!([3, 1, 5])]);
    drop(stays);
}

#[test]
fn a_restart_gives_no_new_grace_to_someone_who_went_during_the_round() {
    let mut server = Server::with(&["--grace", "1"]);
    let (code, mut players) = server.room_of("coop");
    start(&mut players, &code, &json!({ "size": "3x3" }));
    let [mut ann, gone] = players;
    drop(gone);
    hear_presence(&mut ann, 1, "gone");
    server.flags.retain(|flag| !["--grace", "1"].contains(&flag.as_str()));
    server.crash_and_restart();
    let mut ann = server.rejoin(&ann);
    ann.finish();
    assert_eq!(placings(&mut ann), [json!([0, 1, 5])]);
}

#[test]
fn a_racer_whom_the_host_removes_neither_wins_nor_stays_on_the_podium() {
    let server = Server::start();
    let (code, mut players) = server.room_of("race");
    start(&mut players, &code, &json!({ "size": "3x3" }));
    let [mut host, mut cheat, mut rude] = players;
    cheat.finish();
    rude.finish();
    host.ok(host.order("kick", json!({ "seat": 1 })));
    let seats = |rows: &Value| -> Vec<Value> {
        rows.as_array().unwrap().iter().map(|row| row["seat"].clone()).collect()
    };
    host.finish();
    assert_eq!(placings(&mut host), [json!([2, 1, 10]), json!([0, 2, 8])]);
    host.hear_until(|host| host.pulse["race"][0]["solved_ms"].is_u64());
    assert_eq!(seats(&host.pulse["race"]), [0, 2]);

    host.ok(host.order("kick", json!({ "seat": 2 })));
    assert_eq!(placings(&mut host), [json!([0, 1, 8])]);
    assert_eq!(seats(&host.room["round"]["racers"]), [0]);
}

#[test]
fn a_racer_who_spends_every_guess_learns_the_answer_only_when_the_round_ends() {
    let server = Server::start();
    let (round, [mut ann, mut bo]) = room_of_two(&server, "race");
    ann.ok(round);
    [&mut ann, &mut bo].into_iter().for_each(|racer| racer.hear_until(|racer| racer.play.is_object()));
    (0..8).for_each(|_| miss(&mut bo));
    assert_eq!(bo.play["outcome"]["solved"], false);
    bo.resume(&bo.play.clone());
    assert!(!json!(bo.heard).to_string().contains("answer"));
    win(&mut ann);
    bo.hear_until(|bo| bo.room["round"]["over"] == true);
    assert_eq!(bo.room["round"]["answer"], ann.play["outcome"]["answer"]);
}
