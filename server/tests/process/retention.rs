//! What the sweep removes and what it keeps, also when the clock is wrong.

use serde_json::{Value, json};

use crate::harness::{Server, clock_at, eventually};

/// Waits for the sweep of this start, by leaving it something to remove last.
fn restart_and_sweep(server: &mut Server, time: &str) {
    server.stop();
    server.database.execute("INSERT INTO accounts (id, created_at) VALUES (1, 0)");
    server.restart_at(time);
    eventually!(|| server.database.count("accounts WHERE id = 1") == 0);
}

#[test]
fn old_chat_rooms_and_unfinished_undated_plays_go_and_no_ranked_play_does() {
    let mut server = Server::with(&["--retention", "5", &clock_at("2027-02-10T12:00")]);
    let [(kept, [mut ann]), (_, [mut bo])] = [(); 2].map(|()| server.room_of("coop"));
    ann.ok(ann.order("say", json!({ "text": "old" })));
    for mode in ["daily", "mystery", "free"] {
        bo.ok(json!({ "type": "start", "mode": mode }));
    }
    server.age_to("2027-02-14T12:00");
    let mut ann = server.connect(&ann.token);
    ann.ok(json!({ "type": "join", "room": kept }));
    ann.ok(ann.order("say", json!({ "text": "new" })));
    server.connect(&bo.token).ok(bo.forced_tap());
    server.age_to("2027-02-16T12:00");
    eventually!(|| server.database.count("rooms") == 1);
    let left = [
        "chat",
        "chat WHERE body = 'new'",
        "plays",
        "plays WHERE level IS NOT NULL",
        "boards WHERE id NOT LIKE '%/%'",
    ];
    assert_eq!(left.map(|rows| server.database.count(rows)), [1, 1, 2, 2, 1]);
}

#[test]
fn a_result_stays_in_the_history_after_its_moves_have_expired() {
    let mut server = Server::with(&["--rate-limit-exempt", "127.0.0.1", &clock_at("2027-02-10T12:00")]);
    let mut ann = server.player("Ann");
    let mystery = ann.ok(json!({ "type": "start", "mode": "mystery" }))["play"].clone();
    for country in ["FR", "DE", "IT", "ES", "PT", "JP", "BR", "CA", "KE", "IN"] {
        ann.ask(json!({ "type": "guess", "play": mystery, "country": country }));
    }
    let replay = server.give_mistakes(&mut ann, 5000);
    let mut history = server.get(&ann.token, "/api/me/history");
    let plays = history["plays"].as_array_mut().unwrap();
    assert!(
        plays.len() == 2 && plays.iter().all(|play| play["outcome"].is_object() && play["expired"] == false)
    );

    server.age_to("2027-03-20T12:00");
    eventually!(|| server.database.count("events") == 0);
    plays.iter_mut().for_each(|play| play["expired"] = true.into());
    assert_eq!(server.get(&ann.token, "/api/me/history"), history);
    assert_eq!(
        server.get(&ann.token, "/api/me/export")["plays"][0]["outcome"],
        history["plays"][0]["outcome"]
    );
    assert_eq!(server.request_as(&ann.token, "GET", &replay, &Value::Null).status, 404);
    server.connect(&ann.token).refused(json!({ "type": "resume", "play": mystery }), "not_found");

    server.request_as(&ann.token, "POST", "/api/me/delete", &json!({})).ok();
    eventually!(|| server.database.count("plays") + server.database.count("results") == 0);
}

#[test]
fn a_play_that_is_swept_while_it_is_loaded_acknowledges_no_more_taps() {
    let server = Server::start();
    for sweep in ["UPDATE plays SET log_state = 1", "DELETE FROM plays"] {
        let mut ann = server.player("Ann");
        ann.start_free();
        server.database.execute(sweep);
        ann.refused(ann.forced_tap(), "not_found");
        assert_eq!(server.database.count("events"), 0);
    }
}

#[test]
fn a_clock_two_years_ahead_deletes_nothing_and_signs_nobody_out_until_it_has_run_for_a_day() {
    let mut server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let (code, [mut ann]) = server.room_of("coop");
    ann.ok(ann.order("say", json!({ "text": "hello" })));
    ann.start_free();
    ann.finish();
    let _idle = server.guest("Idle");
    let tables =
        ["accounts", "sessions", "rooms", "chat", "results", "events WHERE log IN (SELECT id FROM plays)"];
    let counts = |server: &Server| tables.map(|rows| server.database.count(rows));
    let before = counts(&server);

    for time in ["2029-02-10T12:00", "2029-02-11T18:00", "2027-02-10T13:00", "2029-02-10T12:00"] {
        restart_and_sweep(&mut server, time);
        assert_eq!(counts(&server), before, "{time}");
        server.connect(&ann.token).ok(json!({ "type": "join", "room": code }));
    }
    assert!(server.log.lock().unwrap().contains("The clock has leapt"));

    server.stop();
    let a_day = r#"REPLACE(value, '"ran_ms":', '"ran_ms":86400000,"was":')"#;
    server.database.execute(&format!("UPDATE settings SET value = {a_day} WHERE name = 'clock'"));
    server.crash_and_restart();
    // The room has been used by the new time.
    eventually!(|| counts(&server) == [0, 0, 1, 0, 0, 0]);
}

#[test]
fn a_database_with_no_record_of_the_clock_is_as_safe_from_a_leap() {
    let mut server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    server.room_of::<1>("coop");
    eventually!(|| server.database.count("boards") > 0);
    server.stop();
    server.database.execute(
        "DELETE FROM settings WHERE name = 'clock'; INSERT INTO accounts (id, created_at) VALUES (1, 0)",
    );
    server.restart_at("2029-02-10T12:00");
    eventually!(|| server.database.count("accounts WHERE id = 1") == 0);
    assert_eq!(["accounts", "rooms"].map(|table| server.database.count(table)), [1, 1]);
}
