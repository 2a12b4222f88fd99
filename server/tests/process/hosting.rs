//! Chat, presence, and what a host can do.

use serde_json::{Value, json};

use crate::harness::{Server, Socket, eventually};

fn join(code: &str) -> Value {
    json!({ "type": "join", "room": code })
}

fn heard(socket: &mut Socket, kind: &str) -> Vec<Value> {
    socket.catch_up();
    socket.heard.iter().filter(|message| message["type"] == kind).cloned().collect()
}

#[test]
fn chat_stays_text_outlasts_a_restart_and_is_never_in_the_log() {
    let mut server = Server::with(&[]);
    let (code, [mut host, mut friend]) = server.room_of("coop");
    let say = host.send(host.order("say", json!({ "text": " <b>ola\u{301}</b>\n'); DROP TABLE chat; -- " })));
    host.answer_to(&say);
    let clean = "<b>olá</b> '); DROP TABLE chat; --";
    let said = &heard(&mut friend, "said")[0];
    assert!(
        said["text"] == clean
            && said["name"] == "Player 0"
            && said["room_seq"].is_u64()
            && said["seq"].is_null()
    );
    for text in ["\u{200b} ".into(), "x".repeat(301)] {
        host.refused(host.order("say", json!({ "text": text })), "bad_request");
    }
    assert!(
        (0..40)
            .any(|_| friend.ask(friend.order("say", json!({ "text": "again" })))["code"] == "rate_limited")
    );

    server.crash_and_restart();
    let mut back = server.connect(&host.token);
    back.ok(say);
    back.ok(join(&code));
    let lines = heard(&mut back, "chat")[0]["lines"].clone();
    assert!(
        lines[0]["text"] == clean
            && lines.as_array().unwrap()[1..].iter().all(|line| line["text"] == "again")
    );
    assert_eq!(server.database.count("events WHERE body LIKE '%again%' OR body LIKE '%Player 0%'"), 0);
}

#[test]
fn everyone_sees_who_looks_and_points_where_and_none_of_it_is_stored() {
    let server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let stored = server.database.count("events");
    friend.ok(friend.order("focus", json!({ "cell": 7 })));
    friend.refused(friend.order("focus", json!({ "cell": 20 })), "bad_request");
    host.hear_until(|host| host.pulse["members"][1] == json!({ "seat": 1, "presence": "here", "focus": 7 }));
    friend.ok(friend.order("point", json!({ "cell": 3, "clue": true })));
    assert_eq!(
        heard(&mut host, "pointed"),
        [json!({ "type": "pointed", "room": code, "seat": 1, "cell": 3, "clue": true })]
    );
    friend.ok(friend.order("focus", json!({ "hidden": true })));
    host.hear_until(|host| {
        host.pulse["members"][1] == json!({ "seat": 1, "presence": "away", "focus": null })
    });
    let mut visible_tab = server.connect(&friend.token);
    visible_tab.ok(join(&code));
    host.hear_until(|host| host.pulse["members"][1]["presence"] == "here");
    assert_eq!(server.database.count("events"), stored);
}

#[test]
fn a_kicked_player_is_cut_off_at_once_and_stays_out() {
    let mut server = Server::start();
    let (code, [mut host, mut rude]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let mut second_tab = server.connect(&rude.token);
    second_tab.resume(&host.play);
    host.ok(host.order("kick", json!({ "seat": 1 })));
    host.tap_forced();
    host.ok(host.order("say", json!({ "text": "better" })));
    for tab in [&mut rude, &mut second_tab] {
        assert_eq!(heard(tab, "dismissed")[0]["kicked"], true);
        assert!(tab.seq() == 0 && heard(tab, "said").is_empty());
    }
    assert_eq!(host.room["members"].as_array().unwrap().len(), 1);
    for _ in 0..2 {
        let mut again = server.connect(&rude.token);
        let watch = json!({ "type": "join", "room": code, "spectate": true });
        let resume = json!({ "type": "resume", "play": host.play["play"] });
        for command in
            [host.forced_tap(), join(&code), watch, resume, host.order("say", json!({ "text": "hi" }))]
        {
            again.refused(command, "forbidden");
        }
        server.crash_and_restart();
    }
}

#[test]
fn someone_waiting_for_approval_sees_no_board_and_no_chat() {
    let server = Server::start();
    let (code, [mut host, _pupil]) = server.room_of("coop");
    host.ok(host.order("configure", json!({ "approval": true })));
    host.ok(json!({ "type": "start", "room": code }));
    let mut newcomer = server.player("New");
    newcomer.ok(join(&code));
    host.ok(host.order("say", json!({ "text": "secret" })));
    newcomer.refused(json!({ "type": "resume", "play": host.play["play"] }), "forbidden");
    newcomer.refused(host.forced_tap(), "forbidden");
    assert_eq!(newcomer.room["members"][1]["role"], "waiting_to_play");
    assert!(newcomer.room["round"].is_null() && !json!(newcomer.heard).to_string().contains("Player 1"));
    assert!(
        newcomer
            .heard
            .iter()
            .all(|message| ["room", "ok", "refused"].contains(&message["type"].as_str().unwrap()))
    );

    host.ok(host.order("approve", json!({ "seat": 2 })));
    assert_eq!(heard(&mut newcomer, "chat")[0]["lines"][0]["text"], "secret");
    newcomer.tap_forced();
}

#[test]
fn the_host_can_mute_rename_lock_silence_and_hand_over() {
    let mut server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    let say = friend.order("say", json!({ "text": "hi" }));
    friend.ok(friend.order("rename", json!({ "seat": 1, "name": "Rude" })));
    host.ok(host.order("rename", json!({ "seat": 1, "name": "Kind" })));
    host.ok(host.order("mute", json!({ "seat": 1, "muted": true })));
    assert_eq!(friend.refused(say.clone(), "forbidden")["reason"], "muted");
    host.ok(host.order("mute", json!({ "seat": 1, "muted": false })));
    host.ok(host.order("configure", json!({ "chat_off": true })));
    host.ok(host.order("configure", json!({ "locked": true })));
    host.ok(host.order("hand_over", json!({ "seat": 1 })));

    server.crash_and_restart();
    let [mut host, mut friend] = [host, friend].map(|player| server.connect(&player.token));
    assert_eq!(server.player("New").refused(join(&code), "forbidden")["reason"], "locked");
    assert_eq!(friend.refused(say, "forbidden")["reason"], "chat_off");
    host.ok(join(&code));
    assert_eq!((&host.room["host"], &host.room["members"][1]["name"]), (&json!(1), &json!("Kind")));
    host.refused(json!({ "type": "start", "room": code }), "forbidden");
}

#[test]
fn a_host_who_stands_frees_a_seat_and_runs_the_round_without_playing() {
    let server = Server::start();
    let mut teacher = server.player("Teacher");
    let mut pupil = server.player("Pupil");
    let code = server.open_room(&teacher, "coop", 1);
    teacher.ok(join(&code));
    pupil.refused(join(&code), "room_full");
    teacher.ok(teacher.order("stand", json!({})));
    pupil.ok(join(&code));
    teacher.ok(json!({ "type": "start", "room": code }));
    teacher.refused(teacher.forced_tap(), "forbidden");
    pupil.catch_up();
    pupil.finish();
    teacher.catch_up();
    assert_eq!(teacher.view(), pupil.view());
}

#[test]
fn a_gone_host_has_a_stand_in_until_they_return() {
    let server = Server::with(&["--grace", "1"]);
    let (code, [host, mut friend]) = server.room_of("coop");
    let token = host.token.clone();
    drop(host);
    friend.hear_until(|friend| friend.room["host"] == 1 && friend.pulse["members"][0]["presence"] == "gone");
    friend.ok(json!({ "type": "start", "room": code }));
    let mut back = server.connect(&token);
    back.ok(join(&code));
    assert_eq!((&back.room["host"], &back.play["play"]), (&json!(0), &friend.play["play"]));
}

#[test]
fn an_abandoned_room_expires_with_all_that_was_in_it_and_no_other() {
    let mut server = Server::start();
    let rooms = ["race", "coop"].map(|mode| {
        let (code, [mut host, _]) = server.room_of(mode);
        host.ok(host.order("say", json!({ "text": "hi" })));
        host.ok(json!({ "type": "start", "room": code, "size": "3x3" }));
        host.hear_until(|host| !host.play.is_null());
        host.finish();
        (code, host)
    });
    // Nothing is loaded now, so nothing notes that the rooms are in use.
    server.crash_and_restart();
    for ((code, _), days) in rooms.iter().zip([31, 29]) {
        let seen = jiff::Timestamp::now().as_millisecond() - days * 86_400_000;
        server.database.execute(&format!("UPDATE rooms SET seen_at = {seen} WHERE code = '{code}'"));
    }
    server.connect(&rooms[0].1.token).refused(join(&rooms[0].0), "not_found");
    server.crash_and_restart();
    eventually!(|| server.database.count("rooms") == 1);
    let tables = [
        "plays",
        "results",
        "chat",
        "room_members",
        "boards WHERE id NOT LIKE '%/%'",
        "(SELECT DISTINCT log FROM events) AS logs",
    ];
    assert_eq!(tables.map(|rows| server.database.count(rows)), [1, 1, 1, 2, 1, 2]);
    server.connect(&rooms[1].1.token).ok(join(&rooms[1].0));
}

#[test]
fn an_invitation_uses_the_public_address() {
    let direct = Server::start();
    let public = Server::with(&["--public-url", "https://play.example"]);
    let (code, [host]) = public.room_of("coop");
    assert_eq!(host.room["link"], format!("https://play.example/r/{code}"));
    for (server, origin) in
        [(&public, "https://play.example".into()), (&direct, format!("http://{}", direct.address))]
    {
        let expected = qrcode::QrCode::new(format!("{origin}/r/{code}"))
            .unwrap()
            .render::<qrcode::render::svg::Color>()
            .build();
        assert_eq!(
            server.request("GET", &format!("/api/rooms/{}/qr.svg", code.to_lowercase()), &[], "").text,
            expected
        );
    }
}
