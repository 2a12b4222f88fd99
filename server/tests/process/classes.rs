//! The class preset: generated names, hints that cost time, and the host's overview.

use serde_json::{Value, json};

use crate::harness::{Server, Socket};
use crate::matches::csv_rows;
use crate::modes::placings;

/// A class whose teacher has no seat, and its pupils.
fn class(server: &Server, language: &str) -> (String, Socket, [Socket; 2]) {
    let mut teacher = server.player("Teacher");
    let body = json!({ "preset": "class", "language": language });
    let code = server.request_as(&teacher.token, "POST", "/api/rooms", &body).ok()["code"].clone();
    let join = json!({ "type": "join", "room": code });
    teacher.ok(join.clone());
    teacher.ok(teacher.order("stand", json!({})));
    let mut pupils = ["Real One", "Real Two"].map(|name| server.player(name));
    pupils.iter_mut().for_each(|pupil| drop(pupil.ok(join.clone())));
    teacher.catch_up();
    (code.as_str().unwrap().into(), teacher, pupils)
}

fn overview(host: &mut Socket) -> Value {
    host.ok(host.order("oversee", json!({})));
    host.heard.iter().rfind(|frame| frame["type"] == "overview").unwrap().clone()
}

#[test]
fn pupils_go_by_generated_names_that_only_the_teacher_sees_through() {
    let mut server = Server::start();
    let (code, mut teacher, [mut one, mut two]) = class(&server, "pt-BR");
    assert_eq!(
        json!([teacher.room["seats"], teacher.room["preset"], teacher.room["settings"]["top_five"]]),
        json!([64, "class", true])
    );
    let names = json!([{ "seat": 0, "name": "Teacher" }, { "seat": 1, "name": "Real One" }, { "seat": 2, "name": "Real Two" }]);
    assert_eq!(overview(&mut teacher)["own_names"], names);
    one.refused(one.order("oversee", json!({})), "forbidden");
    assert_eq!(
        one.refused(one.order("rename", json!({ "seat": 1, "name": "Me" })), "forbidden")["reason"],
        "names_fixed"
    );
    assert_eq!(one.refused(one.order("say", json!({ "text": "hello" })), "forbidden")["reason"], "chat_off");
    teacher.ok(teacher.order("rename", json!({ "seat": 2, "name": "Captain" })));

    teacher.ok(json!({ "type": "start", "room": code, "mode": "split" }));
    one.catch_up();
    let in_hand =
        one.play["revealed"].as_array().unwrap().iter().find(|square| square["holder"] == 1).unwrap();
    one.ok(json!({ "type": "share", "play": one.play["play"], "cell": in_hand["cell"] }));
    teacher.ok(teacher.order("end_round", json!({})));
    assert_eq!(csv_rows(&server, &teacher, &code)[1][..2], ["Real Two", "Captain"]);
    two.catch_up();
    let results = server.get(&two.token, &format!("/api/rooms/{code}/results"));
    assert!(two.heard.iter().chain([&results]).all(|frame| !frame.to_string().contains("Real ")));

    server.crash_and_restart();
    let mut late = server.player("Real Three");
    late.ok(json!({ "type": "join", "room": code }));
    let portuguese = include_str!("../../src/games/room/aliases/pt.txt");
    for seat in [1, 3] {
        let name = late.room["members"][seat]["name"].as_str().unwrap();
        assert!(name.split(' ').all(|word| portuguese.contains(word)), "{name}");
    }
    let public = json!({ "preset": "public" });
    assert_eq!(server.request_as(&late.token, "POST", "/api/rooms", &public).status, 400);
}

#[test]
fn a_class_and_a_public_room_begin_with_an_event_that_the_first_release_cannot_read() {
    let server = Server::start();
    let host = server.player("Host");
    let opened = |route: &str, body: Value| {
        let code = server.request_as(&host.token, "POST", route, &body).ok()["code"].clone();
        let log = code.as_str().unwrap();
        server.database.count(&format!(r#"events WHERE log = '{log}' AND body = '{{"type":"opened"}}'"#))
    };
    assert_eq!(opened("/api/rooms", json!({ "preset": "class" })), 1);
    assert_eq!(opened("/api/matchmaking", json!({ "game": "deduction" })), 1);
    assert_eq!(opened("/api/rooms", json!({})), 0);
}

#[test]
fn a_hint_in_a_race_costs_time_and_the_teacher_sees_who_is_stuck_where() {
    let server = Server::start();
    let (code, mut teacher, mut pupils) = class(&server, "en");
    teacher.ok(json!({ "type": "start", "room": code, "mode": "race", "level": 1 }));
    pupils.iter_mut().for_each(|pupil| pupil.hear_until(|pupil| !pupil.play.is_null()));
    let [mut helped, mut stuck] = pupils;
    let wrong = stuck.guess(0);
    stuck.refused(wrong.clone(), "not_forced");
    (0..2).for_each(|_| drop(helped.ok(json!({ "type": "hint", "play": helped.play["play"] }))));
    helped.finish();
    teacher.hear_until(|teacher| {
        teacher.pulse["race"][0]["over"] == true && teacher.pulse["race"][1]["mistakes"] == 1
    });
    let plays = overview(&mut teacher)["plays"].clone();
    assert_eq!(
        json!([plays[0]["hints"], plays[0]["stuck_ms"], plays[1]["missed"]]),
        json!([2, null, [wrong["cell"]]])
    );
    assert!(plays[1]["stuck_ms"].is_u64() && plays[1]["play"] == stuck.play["play"]);

    stuck.ok(stuck.order("give_up", json!({})));
    placings(&mut teacher);
    let counted = helped.play["outcome"]["elapsed_ms"].as_u64().unwrap() + 20_000;
    assert_eq!(teacher.room["round"]["placings"][0]["solved_ms"], counted);
}

#[test]
fn a_classs_chat_is_masked_before_it_is_stored_and_an_ordinary_rooms_is_not() {
    let server = Server::start();
    let (_, mut teacher, [pupil, _]) = class(&server, "en");
    teacher.ok(teacher.order("configure", json!({ "chat_off": false })));
    let (_, [friend]) = server.room_of("coop");
    let said = [pupil, friend].map(|mut speaker| {
        speaker.ok(speaker.order("say", json!({ "text": "Oh shit, Scunthorpe" })));
        speaker.heard.iter().rfind(|frame| frame["type"] == "said").unwrap()["text"].clone()
    });
    assert_eq!(said, ["Oh ****, Scunthorpe", "Oh shit, Scunthorpe"]);
    assert_eq!(server.database.count("chat WHERE body LIKE '%shit%'"), 1);
}
