//! The admin API behind the console.

use serde_json::{Value, json};

use crate::harness::{Server, Smtp, clock_at, eventually, send};

#[test]
fn every_route_needs_the_token_which_is_shown_once_and_none_is_on_the_players_port() {
    let mut server = Server::start();
    server.crash_and_restart();
    assert_eq!(server.log.lock().unwrap().matches("token is").count(), 1);
    let bearer = format!("Bearer {}", server.guest("Ann"));
    let document = server.admin_get("/api/openapi.json");
    let public = server.get("", "/api/openapi.json");
    let paths = document["paths"].as_object().unwrap().iter();
    let paths = paths.filter(|(path, _)| path.starts_with("/api/") && !path.ends_with(".json"));
    let routes: Vec<_> = paths
        .flat_map(|(path, operations)| {
            operations.as_object().unwrap().keys().map(move |method| (method, path))
        })
        .collect();
    assert!(routes.len() >= 20, "{routes:?}");
    for (method, path) in routes {
        // Players withdraw a board of their own by a route of the same name.
        let on_players_port = if public["paths"][path][method].is_object() { 401 } else { 404 };
        let (method, path) = (method.to_uppercase(), path.replace(['{', '}'], ""));
        for headers in [&[][..], &[("Authorization", &bearer[..])]] {
            assert_eq!(
                send(&method, format!("http://{}{path}", server.admin), headers, "{}").status,
                401,
                "{path}"
            );
        }
        assert_eq!(server.request(&method, &path, &[], "{}").status, on_players_port, "{path}");
    }
    assert_eq!(server.admin_get("/api/actions")["actions"], json!([]));
}

#[test]
fn the_overview_lists_the_actors_and_a_rooms_logs_can_be_read() {
    let server = Server::start();
    let _quiet = server.room_of::<3>("race");
    let (code, [mut host, _friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    (0..501).for_each(|_| drop(host.refused(host.guess(0), "not_forced")));
    let overview = server.admin_get("/api/overview");
    let room = overview["actors"]
        .as_array()
        .unwrap()
        .iter()
        .find(|actor| actor["room"] == code && actor["play"].is_null())
        .unwrap();
    assert_eq!(
        ["game", "mode", "members"].map(|field| room[field].clone()),
        [json!("deduction"), json!("coop"), json!(2)]
    );
    assert!(room["tap_rate"].as_f64().unwrap() > 0.0 && overview["nodes"][0]["moves"] == 501);

    let file = server.admin_get(&format!("/api/rooms/{}", code.to_lowercase()));
    assert_eq!([&file["seats"][1]["name"], &file["plays"][0]], [&json!("Player 1"), &host.play["play"]]);
    assert!(
        server.admin_get(&format!("/api/logs/{code}"))["entries"][1]["event"]
            .as_str()
            .unwrap()
            .contains("round_started")
    );
    let log = format!("/api/logs/{}", host.play["play"].as_str().unwrap());
    let last = server.admin_get(&format!("{log}?after={}", server.admin_get(&log)["next"].as_str().unwrap()));
    assert_eq!([&last["entries"][0]["seq"], &last["next"]], [&json!(501), &Value::Null]);
}

#[test]
fn closing_banning_and_switching_take_effect_and_are_recorded() {
    let (smtp, server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let (code, [mut host]) = server.room_of("coop");
    let mut pest = server.connect(&smtp.sign_in(&server, "", "pest@example.org"));
    let join = json!({ "type": "join", "room": code });
    pest.ok(json!({ "type": "start", "mode": "daily" }));
    pest.finish();
    pest.ok(join.clone());
    let id = server.id_of(&pest);
    for (banned, ranked, status) in [(true, 0, 403), (false, 1, 200)] {
        assert!(server.set_banned(&id, banned));
        assert_eq!(server.get("", "/api/rankings/daily")["total"], ranked);
        assert_eq!(smtp.verify(&server, "", "pest@example.org").status, status);
    }
    assert_eq!(pest.closed().0, 4401);
    host.ok(json!({ "type": "start", "room": code }));
    host.hear_until(|host| host.room["members"].as_array().unwrap().len() == 1);

    server.operate("POST", &format!("/api/rooms/{code}/close"), &Value::Null).ok();
    host.hear_until(|host| host.heard.iter().any(|message| message["closed"] == true));
    host.refused(join, "not_found");
    host.refused(host.forced_tap(), "forbidden");
    assert_eq!(server.operate("POST", "/api/rooms/KT7MXP/close", &Value::Null).status, 404);

    let status = server
        .operate("PUT", "/api/switches/notice", &json!({ "on": true, "text": "Soon\nINFO forged" }))
        .ok();
    assert_eq!(status, server.get("", "/api/status"));
    server.switch(&["rooms", "off"]);
    let actions = server.admin_get("/api/actions")["actions"].as_array().unwrap().clone();
    let done: Vec<_> = actions
        .iter()
        .rev()
        .map(|action| format!("{} by {}", action["what"].as_str().unwrap(), action["by"].as_str().unwrap()))
        .collect();
    assert_eq!(
        done,
        [
            format!("banned player {id} by 127.0.0.1"),
            format!("unbanned player {id} by 127.0.0.1"),
            format!("closed room {code} by 127.0.0.1"),
            "switched \"notice\" on, saying: Soon INFO forged by 127.0.0.1".into(),
            "switched \"rooms\" off by command line".into(),
        ]
    );
    eventually!(|| server.log.lock().unwrap().matches("an operator acted").count() == 4);
}
