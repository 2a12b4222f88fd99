//! A lock, an approval and a pin do what they say, and a closed room says that it is.

use serde_json::{Value, json};

use crate::harness::{Server, Socket};

fn join(code: &str, spectate: bool) -> Value {
    json!({ "type": "join", "room": code, "spectate": spectate })
}

fn role_at(viewer: &mut Socket, seat: u64) -> Value {
    viewer.catch_up();
    viewer.room["members"].as_array().unwrap().iter().find(|member| member["seat"] == seat).unwrap()["role"]
        .clone()
}

#[test]
fn someone_let_in_to_watch_gets_a_seat_only_through_the_door() {
    let server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    host.ok(host.order("configure", json!({ "approval": true })));
    let mut watcher = server.player("Watcher");
    watcher.ok(join(&code, true));
    host.ok(host.order("approve", json!({ "seat": 2 })));
    host.ok(host.order("configure", json!({ "locked": true })));
    assert_eq!(watcher.refused(join(&code, false), "forbidden")["reason"], "locked");
    assert_eq!(watcher.room["members"][2]["watch_only"], true);
    watcher.ok(join(&code, true));
    // Whoever was let in to play may stand up and sit down again.
    friend.ok(friend.order("stand", json!({})));
    friend.ok(join(&code, false));

    host.ok(host.order("configure", json!({ "locked": false })));
    watcher.ok(join(&code, false));
    assert_eq!(role_at(&mut host, 2), "waiting_to_play");
    host.ok(host.order("approve", json!({ "seat": 2 })));
    assert_eq!(role_at(&mut watcher, 2), "player");
}

#[test]
fn a_host_who_turns_their_page_into_the_projector_stays_in_the_line_up() {
    let server = Server::with(&["--grace", "2"]);
    let (code, [mut host, mut friend, clock]) = server.room_of("split");
    host.ok(join(&code, true));
    // Once this player is gone, the host's grace has run out too.
    drop(clock);
    friend.hear_until(|friend| friend.pulse["members"][2]["presence"] == "gone");
    assert_eq!(friend.pulse["members"][0]["watching"], true);
    host.ok(json!({ "type": "start", "room": code }));
    let first = host.heard.iter().find(|message| message["round"].is_object()).unwrap();
    assert_eq!(first["round"]["holders"], json!([0, 1]));
}

#[test]
fn an_owner_whose_seat_was_taken_comes_back_as_the_host() {
    let server = Server::with(&["--grace", "1"]);
    let mut owner = server.player("Owner");
    let code = server.open_room(&owner, "coop", 1);
    owner.ok(join(&code, false));
    let mut other = server.player("Other");
    other.ok(join(&code, true));
    let token = owner.token.clone();
    drop(owner);
    other.hear_until(|other| other.room["host"] == 1);
    other.ok(join(&code, false));

    let mut owner = server.connect(&token);
    owner.ok(join(&code, false));
    assert_eq!([role_at(&mut owner, 0), owner.room["host"].clone()], [json!("spectator"), json!(0)]);
}

#[test]
fn a_stand_in_who_pins_hosting_keeps_it_until_the_owner_returns() {
    let server = Server::with(&["--grace", "1"]);
    let (code, [owner, mut stand_in, mut other]) = server.room_of("coop");
    let token = owner.token.clone();
    drop(owner);
    stand_in.hear_until(|stand_in| stand_in.room["host"] == 1);
    stand_in.ok(stand_in.order("configure", json!({ "pinned": true })));
    drop(stand_in);
    other.hear_until(|other| other.pulse["members"][1]["presence"] == "gone");
    assert_eq!(other.room["host"], 1);
    server.connect(&token).ok(join(&code, false));
    other.hear_until(|other| other.room["host"] == 0);
}

#[test]
fn someone_who_was_offline_is_told_that_the_room_was_closed() {
    let server = Server::with(&["--operator-token", "sixteen characters"]);
    let (code, [host]) = server.room_of("coop");
    let mut back = server.connect(&host.token);
    drop(host);
    server.operate("POST", &format!("/api/rooms/{code}/close"), &Value::Null).ok();
    assert_eq!(back.insist(join(&code, false))["reason"], "closed");
    assert_eq!(back.refused(join("KT7MXP", false), "not_found")["reason"], Value::Null);
}
