//! The operator's switches, on every path to what they govern.

use serde_json::{Value, json};

use crate::harness::{Server, Smtp, clock_at, hunchless};

#[test]
fn each_switch_refuses_every_way_to_start_what_it_governs_and_nothing_else() {
    let mut server = Server::with(&[&clock_at("2027-02-01T12:00")]);
    server.restart_at("2027-02-10T12:00");
    let starts = [
        ("daily", None, "puzzles"),
        ("archive", Some("2027-02-10"), "puzzles archive"),
        ("archive", Some("2027-02-09"), "archive"),
        ("weekly", None, "weekly"),
        ("weekly", Some("2027-02-08"), "weekly"),
        ("weekly", Some("2027-02-02"), "weekly archive"),
        ("free", None, "free_play"),
        ("mystery", None, "mystery"),
    ];
    for switch in ["puzzles", "archive", "weekly", "free_play", "mystery"] {
        server.switch(&[switch, "off"]);
        let mut player = server.player("Ann");
        for (mode, day, governors) in starts {
            let answer = player.ask(json!({ "type": "start", "mode": mode, "day": day }));
            let expected = if governors.contains(switch) { json!("switched_off") } else { Value::Null };
            assert_eq!(answer["code"], expected, "{switch}: {mode} {day:?}");
        }
        server.switch(&[switch, "on"]);
    }
}

#[test]
fn a_play_in_progress_may_finish_and_a_switch_outlives_a_restart() {
    let mut server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let mut ann = server.player("Ann");
    let daily = json!({ "type": "start", "mode": "daily" });
    ann.ok(daily.clone());
    server.switch(&[" Puzzles", "OFF"]);
    ann.hear_until(|ann| ann.heard.last().unwrap()["off"] == json!(["puzzles"]));
    server.crash_and_restart();
    let mut back = server.connect(&ann.token);
    let refusal = back.refused(daily, "switched_off");
    back.resume(&refusal);
    back.finish();
}

#[test]
fn with_rooms_or_their_game_off_only_the_round_in_progress_goes_on() {
    let server = Server::start();
    for (switch, game) in [("rooms", "deduction"), ("mystery", "mystery")] {
        let mut host = server.player("Ann");
        let mut stranger = server.player("Bo");
        let setup = json!({ "game": game });
        let open = |token: &str| server.request_as(token, "POST", "/api/rooms", &setup);
        let code = open(&host.token).ok()["code"].clone();
        let [join, start] = ["join", "start"].map(|kind| json!({ "type": kind, "room": code }));
        host.ok(join.clone());
        host.ok(start.clone());
        server.switch(&[switch, "off"]);
        assert_eq!(open(&host.token).cause(), (403, "switched_off".into()));
        stranger.refused(join.clone(), "switched_off");
        stranger.refused(json!({ "type": "join", "room": code, "spectate": true }), "switched_off");
        let mut back = server.connect(&host.token);
        back.ok(join);
        back.ok(if game == "mystery" {
            json!({ "type": "guess", "play": back.play["play"], "country": "FR" })
        } else {
            back.forced_tap()
        });
        back.ask(back.order("end_round", json!({})));
        back.refused(start.clone(), "switched_off");
        server.switch(&[switch, "on"]);
        back.ok(start);
    }
}

#[test]
fn with_new_accounts_off_guests_play_and_old_accounts_sign_in() {
    let (smtp, server) = Smtp::with_server(&[]);
    smtp.sign_in(&server, "", "old@example.org");
    server.switch(&["new-accounts", "off"]);
    let mut guest = server.player("Ann");
    guest.start_free();
    for token in ["", &guest.token] {
        let refused = smtp.verify(&server, token, "new@example.org");
        assert_eq!((refused.status, &refused.json()["code"]), (403, &json!("switched_off")));
    }
    smtp.sign_in(&server, &guest.token, "old@example.org");
    assert_eq!(server.database.count("accounts"), 1);
}

#[test]
fn the_notice_reaches_open_sockets_and_bad_input_changes_nothing() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let long = "x".repeat(301);
    for (arguments, cause) in [
        (&["notice", "on"][..], "no text"),
        (&["notice", "on", "--text", &long], "300"),
        (&["rooms", "off", "--text", "x"], "only the notice"),
        (&["room", "off"], "free_play"),
    ] {
        let output = hunchless()
            .arg("switch")
            .args(arguments)
            .args(["--database", &server.database.url])
            .output()
            .unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause),
            "{arguments:?}"
        );
    }
    for (arguments, notice) in [
        (&["notice", "on", "--text", " Back\r\nat <5>"][..], json!("Back at <5>")),
        (&["notice", "off"], Value::Null),
        (&["notice", "on"], json!("Back at <5>")),
    ] {
        server.switch(arguments);
        assert_eq!(ann.hear(), json!({ "type": "status", "off": [], "notice": notice, "mail": "terminal" }));
    }
}
