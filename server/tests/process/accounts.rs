//! What becomes of a player's history and sessions: merging, linking, signing out, exporting and deleting.

use serde_json::{Value, json};

use crate::harness::{Server, Smtp, Socket, clock_at, eventually};

const ANN: &str = "ann@example.org";

fn start(player: &mut Socket, mode: &str) -> Value {
    player.ok(json!({ "type": "start", "mode": mode }))["play"].clone()
}

fn say(player: &mut Socket, text: &str) {
    player.ok(player.order("say", json!({ "text": text })));
}

fn link(server: &Server, token: &str) -> String {
    server.request_as(token, "POST", "/api/auth/link", &json!({})).ok()["code"].as_str().unwrap().into()
}

#[test]
fn a_guest_who_signs_in_keeps_their_history_and_no_session_from_before() {
    let (smtp, server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let mut guest = server.player("Ann");
    start(&mut guest, "daily");
    guest.finish();
    let before = server.get(&guest.token, "/api/me/history");
    let pending = link(&server, &guest.token);
    let token = smtp.sign_in(&server, &guest.token, ANN);
    assert_eq!(server.get(&token, "/api/me/history"), before);
    assert_eq!(server.get(&token, "/api/rankings/daily")["rows"][0]["name"], "Ann");
    assert_eq!(guest.closed().0, 4401);
    assert_eq!(server.get(&guest.token, "/api/me")["player"], Value::Null);
    assert_eq!(server.post("/api/auth/claim", &json!({ "code": pending })).status, 400);
}

#[test]
fn when_histories_merge_the_earlier_start_is_ranked_and_the_streaks_join() {
    let (smtp, mut server) = Smtp::with_server(&[&clock_at("2027-02-09T12:00")]);
    let token = smtp.sign_in(&server, "", ANN);
    let guest_token = server.guest("Ann");
    let mut account = server.connect(&token);
    account.ok(json!({ "type": "start", "mode": "daily", "id": "same" }));
    account.finish();

    server.restart_at("2027-02-10T12:00");
    let mut account = server.connect(&token);
    let mut guest = server.connect(&guest_token);
    let earlier = guest.ok(json!({ "type": "start", "mode": "daily", "id": "same" }))["play"].clone();
    guest.refused(guest.guess(0), "not_forced");
    start(&mut account, "daily");
    account.finish();
    let room = json!({ "type": "join", "room": server.open_room(&guest, "coop", 8) });
    guest.ok(room.clone());
    let league = server.request_as(&guest_token, "POST", "/api/leagues", &json!({ "name": "Ours" })).ok();

    let mut merged = server.connect(&smtp.sign_in(&server, &guest_token, ANN));
    assert_eq!(server.get(&token, "/api/rankings/daily")["total"], 0, "a scouting run does not count");
    assert_eq!(start(&mut merged, "daily"), earlier);
    merged.finish();
    let history = server.get(&token, "/api/me/history");
    let ranking = server.get(&token, "/api/rankings/daily");
    let ranked: Vec<_> =
        history["plays"].as_array().unwrap().iter().map(|play| play["ranked"].clone()).collect();
    assert_eq!(
        (ranked, &history["streak"]["current"]),
        ([false, true, true].map(Value::from).into(), &json!(2))
    );
    assert_eq!([0, 1].map(|index| history["plays"][index]["superseded"].clone()), [json!(true), Value::Null]);
    assert_eq!([&ranking["total"], &ranking["own"]["score"]], [&json!(1), &merged.play["outcome"]["score"]]);
    assert_eq!(merged.ok(room)["seat"], 0);
    assert_eq!(server.get(&token, "/api/leagues")["leagues"][0]["id"], league["id"]);
    assert_eq!(
        (server.get(&token, "/api/me")["player"]["name"].clone(), server.database.count("accounts")),
        ("Ann".into(), 1)
    );
}

#[test]
fn a_link_code_carries_a_guest_to_another_device_once_and_signing_out_closes_sockets() {
    let server = Server::with(&["--public-url", "https://no-mail.example"]);
    let mut first = server.player("Ann");
    let mut elsewhere = server.player("Phone");
    let play = start(&mut elsewhere, "free");
    let claim = |token: &str, code: &str| {
        server.request_as(token, "POST", "/api/auth/claim", &json!({ "code": code }))
    };
    let replaced = link(&server, &first.token);
    let code = link(&server, &first.token);
    assert_eq!(claim("", &replaced).status, 400);
    let linked = claim(&elsewhere.token, &code.to_lowercase().replace('-', " ")).ok();
    assert_eq!((&linked["player"]["name"], claim("", &code).status), (&json!("Ann"), 400));
    first.ok(json!({ "type": "resume", "play": play }));

    let mut second = server.connect(linked["token"].as_str().unwrap());
    let mut third = server.connect(claim("", &link(&server, &first.token)).ok()["token"].as_str().unwrap());
    server.request_as(&third.token, "POST", "/api/auth/sign-out", &json!({})).ok();
    assert_eq!(third.closed().0, 4401);
    first.catch_up();
    server.request_as(&second.token, "POST", "/api/auth/sign-out", &json!({ "everywhere": true })).ok();
    assert_eq!([first.closed().0, second.closed().0], [4401, 4401]);
    assert_eq!(server.request_as(&first.token, "GET", "/api/me/export", &Value::Null).status, 401);
}

#[test]
fn an_export_holds_all_of_ones_own_and_nothing_hidden_or_anyone_elses() {
    let server = Server::start();
    let (code, [mut ann, mut bo]) = server.room_of("coop");
    ann.ok(json!({ "type": "start", "room": code }));
    ann.tap_forced();
    bo.catch_up();
    bo.tap_forced();
    say(&mut ann, "mine");
    say(&mut bo, "theirs");
    let play = start(&mut ann, "daily");
    ann.ok(json!({ "type": "hint", "play": play }));
    let export = server.get(&ann.token, "/api/me/export");
    assert_eq!([&export["plays"][0]["play"], &export["rooms"][0]["chat"]], [&play, &json!(["mine"])]);
    assert_eq!(export["rooms"][0]["plays"][0].as_array().unwrap().len(), 1);
    let hint = export["plays"][0]["moments"][0].as_object().unwrap();
    assert_eq!(hint.keys().collect::<Vec<_>>(), ["at_ms", "kind", "seat"]);
    assert!(!export.to_string().contains("Player 1"));

    bo.refused(json!({ "type": "resume", "play": play }), "forbidden");
    bo.refused(ann.forced_tap(), "forbidden");
    ann.finish();
    let replay = format!("/api/plays/{}/replay", play.as_str().unwrap());
    assert_eq!(server.request_as(&bo.token, "GET", &replay, &Value::Null).status, 403);
    assert_eq!(server.get(&bo.token, "/api/me/history")["plays"], json!([]));
}

#[test]
fn deleting_needs_a_fresh_code_and_leaves_no_trace() {
    let (smtp, server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let mut ann = server.connect(&smtp.sign_in(&server, &server.guest("Annabel"), ANN));
    let join = json!({ "type": "join", "room": server.open_room(&ann, "coop", 8) });
    let mut bo = server.player("Bo");
    for (player, text) in [(&mut ann, "forget me"), (&mut bo, "hello")] {
        player.ok(join.clone());
        say(player, text);
    }
    for mode in ["mystery", "free", "daily"] {
        start(&mut ann, mode);
    }
    ann.finish();
    server.request_as(&ann.token, "POST", "/api/leagues", &json!({ "name": "Annabel's" })).ok();

    let delete = |token: &str, code: Value| {
        server.request_as(token, "POST", "/api/me/delete", &json!({ "code": code }))
    };
    for code in [Value::Null, smtp.code_for(&server, "other@example.org").into()] {
        assert_eq!(delete(&ann.token, code).cause(), (400, "bad_code".into()));
    }
    bo.catch_up();
    bo.heard.clear();
    delete(&ann.token, smtp.code_for(&server, ANN).into()).ok();
    assert_eq!(ann.closed().0, 4401);
    bo.hear_until(|bo| bo.room["host"] == 1 && bo.heard.iter().any(|message| message["type"] == "chat"));
    let chat = bo.heard.iter().find(|message| message["type"] == "chat").unwrap();
    assert_eq!((chat["lines"].as_array().unwrap().len(), &bo.room["host"]), (1, &json!(1)));
    assert!(!bo.room.to_string().contains("Annabel"));
    assert_eq!(server.get("", "/api/rankings/daily")["total"], 0);
    for rows in [
        "plays",
        "results",
        "standings",
        "tallies",
        "leagues",
        "draws",
        "boards WHERE id NOT LIKE '%/%'",
        "chat WHERE seat = 0",
        "room_members WHERE name = 'Annabel'",
        "events WHERE LENGTH(log) = 16",
    ] {
        assert_eq!(server.database.count(rows), 0, "{rows}");
    }
    delete(&bo.token, Value::Null).ok();
    assert_eq!(server.database.count("accounts") + server.database.count("sessions"), 0);
}

#[test]
fn unused_guests_and_sessions_are_swept_and_those_in_use_are_kept() {
    let mut server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let _idle = server.guest("Idle");
    let mut absent = server.player("Absent");
    let mut regular = server.player("Regular");
    start(&mut absent, "daily");
    start(&mut regular, "daily");
    for (time, left) in [("2027-02-20T12:00", 2), ("2028-03-20T12:00", 1)] {
        server.age_to(time);
        eventually!(|| server.database.count("accounts") == left);
        assert_eq!(server.get(&regular.token, "/api/me")["player"]["name"], "Regular");
    }
    assert_eq!((server.database.count("sessions"), server.database.count("plays")), (1, 1));
}

#[test]
fn signing_in_as_someone_else_ends_the_browsers_last_session_and_merges_nothing() {
    let (smtp, server) = Smtp::with_server(&[]);
    let mut ann = server.connect(&smtp.sign_in(&server, "", ANN));
    start(&mut ann, "free");
    let body = json!({ "email": "bo@example.org", "code": smtp.code_for(&server, "bo@example.org") });
    let cookie = format!("hunchless_session={}", ann.token);
    let bo = server.request("POST", "/api/auth/verify", &[("Cookie", &cookie)], &body.to_string()).ok();
    assert_eq!(ann.closed().0, 4401);
    assert_eq!(server.get(bo["token"].as_str().unwrap(), "/api/me/history")["plays"], json!([]));
}
