//! One person has one seat in a room, under a name of their own.

use serde_json::{Value, json};

use crate::harness::{Server, Smtp, Socket};
use crate::modes::{placings, start};

const ANN: &str = "ann@example.org";

fn column(viewer: &Socket, field: &str) -> Vec<Value> {
    viewer.room["members"].as_array().unwrap().iter().map(|member| member[field].clone()).collect()
}

fn join(server: &Server, token: &str, code: &str) -> (Socket, Value) {
    let mut socket = server.connect(token);
    let seat = socket.ok(json!({ "type": "join", "room": code }))["seat"].clone();
    (socket, seat)
}

#[test]
fn signing_in_during_a_race_keeps_the_seat_in_use_and_adds_the_older_ones_points_and_room() {
    let (smtp, mut server) = Smtp::with_server(&[]);
    let mut laptop = server.connect(&smtp.sign_in(&server, &server.guest("Ann"), ANN));
    let code = server.open_room(&laptop, "coop", 8);
    laptop.ok(json!({ "type": "join", "room": code }));
    laptop.ok(json!({ "type": "start", "room": code, "size": "3x3" }));
    laptop.finish();
    let (phone, _) = join(&server, &server.guest("Annie"), &code);
    let mut players = [laptop, phone];
    start(&mut players, &code, &json!({ "mode": "race", "size": "3x3" }));
    let [laptop, mut phone] = players;
    drop(laptop);
    phone.tap_forced();

    let token = smtp.sign_in(&server, &phone.token, ANN);
    for _ in 0..2 {
        let (back, seat) = join(&server, &token, &code);
        assert_eq!((seat, back.view()), (json!(1), phone.view()));
        assert_eq!([&back.room["owner"], &back.room["host"]], [1, 1]);
        server.crash_and_restart();
    }
    let (mut back, _) = join(&server, &token, &code);
    back.finish();
    assert_eq!(placings(&mut back), [json!([1, 1, 10])]);
    assert_eq!(back.room["round"]["racers"].as_array().unwrap().len(), 1);
    assert_eq!(back.room["round"]["absent"], json!([]));
    assert_eq!(column(&back, "score"), [0, 15]);
}

#[test]
fn signing_in_on_an_idle_device_leaves_the_seat_in_use_on_the_other() {
    let (smtp, server) = Smtp::with_server(&[]);
    let (code, [mut host]) = server.room_of("coop");
    let (mut phone, _) = join(&server, &smtp.sign_in(&server, &server.guest("Ann"), ANN), &code);
    let (laptop, _) = join(&server, &server.guest("Annie"), &code);
    host.ok(json!({ "type": "start", "room": code }));
    phone.catch_up();
    phone.tap_forced();
    smtp.sign_in(&server, &laptop.token, ANN);
    host.hear_until(|host| column(host, "role").iter().filter(|&role| role == "player").count() == 2);
    assert_eq!(column(&host, "seat"), [0, 1]);
    phone.tap_forced();
}

#[test]
fn the_later_of_two_members_with_one_name_gets_a_number() {
    let mut server = Server::start();
    let (code, [mut host]) = server.room_of("coop");
    let longest = "x".repeat(30);
    for name in ["Zoë", "ZOË", "ｚｏë", &longest, &longest] {
        join(&server, &server.guest(name), &code);
    }
    host.ok(host.order("rename", json!({ "seat": 0, "name": "zoë" })));
    let cut = format!("{} 2", &longest[..28]);
    let names = ["zoë 4", "Zoë", "ZOË 2", "ｚｏë 3", &longest, &cut];
    assert_eq!(column(&host, "name"), names);
    host.ok(host.order("rename", json!({ "seat": 1, "name": "ZOË" })));
    assert_eq!(column(&host, "name")[1], "ZOË");

    server.crash_and_restart();
    assert_eq!(column(&server.rejoin(&host), "name"), column(&host, "name"));
}

#[test]
fn deleting_an_account_renames_nobody_else() {
    let server = Server::start();
    let (code, [deleted]) = server.room_of("coop");
    let [_first, mut second] = ["Guest"; 2].map(|name| join(&server, &server.guest(name), &code).0);
    server.request_as(&deleted.token, "POST", "/api/me/delete", &json!({})).ok();
    second.hear_until(|second| column(second, "name")[0] != "Player 0");
    assert_eq!(column(&second, "name"), ["Guest 3", "Guest", "Guest 2"]);
}
