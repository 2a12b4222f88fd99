//! What a device is told when its session has ended or its socket is refused, and what becomes of its player's leagues.

use serde_json::{Value, json};

use crate::harness::{Server, Smtp, clock_at, eventually};

fn post(server: &Server, token: &str, path: &str, body: Value) -> Value {
    server.request_as(token, "POST", path, &body).ok()
}

fn second_device(server: &Server, token: &str) -> String {
    let link = post(server, token, "/api/auth/link", json!({}));
    server.post("/api/auth/claim", &link).ok()["token"].as_str().unwrap().into()
}

fn ban(server: &Server, token: &str) {
    let id = server.get(token, "/api/me")["player"]["id"].as_str().unwrap().to_owned();
    server.operate("PUT", &format!("/api/players/{id}/ban"), &json!({ "banned": true })).ok();
}

#[test]
fn each_device_is_told_why_its_session_ended_for_ninety_days() {
    let (smtp, mut server) = Smtp::with_server(&[&clock_at("2027-02-10T12:00")]);
    let causes_after = |act: &dyn Fn(&str)| {
        let own = server.guest("Ann");
        let other = second_device(&server, &own);
        act(&own);
        json!([own, other].map(|token| server.get(&token, "/api/me")["ended"].clone()))
    };
    let send =
        |path: &str, body: Value| causes_after(&|token| drop(post(&server, token, path, body.clone())));
    assert_eq!(send("/api/auth/sign-out", json!({})), json!(["signed_out", null]));
    let everywhere = send("/api/auth/sign-out", json!({ "everywhere": true }));
    assert_eq!(everywhere, json!(["signed_out_everywhere", "signed_out_everywhere"]));
    assert_eq!(send("/api/me/delete", json!({})), json!(["deleted", "deleted"]));
    assert_eq!(causes_after(&|token| ban(&server, token)), json!(["banned", "banned"]));
    for way in ["becoming the account", "merging into it"] {
        let causes = causes_after(&|token| drop(smtp.sign_in(&server, token, "ann@example.org")));
        assert_eq!(causes, json!(["replaced", "signed_in_elsewhere"]), "{way}");
    }
    assert_eq!(server.get("nobody", "/api/me"), json!({ "player": null }));

    let idle = server.guest("Idle");
    server.age_to("2027-05-01T12:00");
    eventually!(|| server.get(&idle, "/api/me")["ended"] == "unused");
    assert_eq!(server.database.count("ended_sessions"), 13);
    server.age_to("2027-05-20T12:00");
    eventually!(|| server.database.count("ended_sessions") == 2);
}

#[test]
fn a_league_passes_on_from_a_guest_who_cannot_come_back_and_from_a_banned_player() {
    let (smtp, server) = Smtp::with_server(&[]);
    let [ann, bo, cy, di] = ["Ann", "Bo", "Cy", "Di"].map(|name| server.guest(name));
    let bo = smtp.sign_in(&server, &bo, "bo@example.org");
    let league = post(&server, &ann, "/api/leagues", json!({ "name": "Ours" }));
    for token in [&bo, &cy, &di] {
        post(&server, token, "/api/leagues/join", league.clone());
    }
    let members = || -> Value {
        let members = server.get(&di, "/api/leagues")["leagues"][0]["members"].clone();
        members.as_array().unwrap().iter().map(|member| member["name"].clone()).collect()
    };
    let anns_phone = second_device(&server, &ann);
    post(&server, &ann, "/api/auth/sign-out", json!({}));
    assert_eq!(members(), json!(["Ann", "Bo", "Cy", "Di"]));
    let link = post(&server, &anns_phone, "/api/auth/link", json!({}));
    post(&server, &anns_phone, "/api/auth/sign-out", json!({}));
    assert_eq!(members(), json!(["Bo", "Cy", "Di"]));
    assert_eq!(server.post("/api/auth/claim", &link).status, 400);

    for token in [&bo, &cy] {
        post(&server, token, "/api/auth/sign-out", json!({ "everywhere": true }));
    }
    assert_eq!(members(), json!(["Bo", "Di"]));
    ban(&server, &smtp.sign_in(&server, "", "bo@example.org"));
    assert_eq!(members(), json!(["Di", "Bo"]));
    post(&server, &di, &format!("/api/leagues/{}/invite", league["id"].as_str().unwrap()), json!({}));
}

#[test]
fn the_refusal_that_a_socket_would_get_can_be_read_over_http() {
    let server = Server::with(&["--max-sockets", "1"]);
    let token = server.guest("Ann");
    let check = || server.request_as(&token, "GET", "/api/ws/check", &Value::Null);
    check().ok();
    let _socket = server.connect(&token);
    assert_eq!(check().cause(), (503, "server_full".into()));
}

#[test]
fn a_socket_is_closed_once_its_session_expires_even_if_it_keeps_moving_between_rooms() {
    let server = Server::with(&["--heartbeat", "1"]);
    let token = server.guest("Ann");
    let hosts = [(); 8].map(|()| server.player("Bo"));
    let rooms = hosts.each_ref().map(|host| server.open_room(host, "coop", 8));
    let soon = jiff::Timestamp::now().as_millisecond() + 3000;
    server.database.execute(&format!("UPDATE sessions SET expires_at = {soon}"));
    let mut restless = server.connect(&token);

    // Each room has a thread, and a socket's heartbeat begins anew when it moves there.
    let mut rooms = rooms.iter().cycle();
    let mut ending = None;
    eventually!(|| {
        let join = restless.send(json!({ "type": "join", "room": rooms.next() }));
        let mut heard = std::iter::repeat_with(|| restless.try_hear());
        ending =
            heard.find(|heard| heard.as_ref().map_or(true, |heard| heard["id"] == join["id"])).unwrap().err();
        ending.is_some()
    });
    assert!(ending.unwrap().contains("4401"));
}
