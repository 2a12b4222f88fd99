//! Dated boards, themes, and the making of boards.

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan};
use serde_json::{Value, json};

use crate::harness::{Server, Socket, clock_at, eventually};

/// A server that has been running for 40 days, in a zone where it is now about noon, and its date.
fn old_server() -> (Server, Date) {
    let hours_past_noon = Timestamp::now().in_tz("UTC").unwrap().hour() - 12;
    let zone = format!("Etc/GMT{hours_past_noon:+}");
    let today = Timestamp::now().in_tz(&zone).unwrap().date();
    let mut server = Server::with(&["--timezone", &zone]);
    server
        .database
        .execute(&format!("UPDATE settings SET value = '{}' WHERE name = 'first_day'", today - 40.days()));
    server.crash_and_restart();
    (server, today)
}

fn start(mode: &str, day: Date) -> Value {
    json!({ "type": "start", "mode": mode, "day": day.to_string() })
}

fn board(player: &Socket) -> [Value; 5] {
    ["tags", "label_seed", "theme", "opening", "revealed"].map(|field| player.play[field].clone())
}

#[test]
fn the_archive_has_every_day_since_the_first_each_at_its_weekdays_level() {
    let (server, today) = old_server();
    let mut ann = server.player("Ann");
    let mut bo = server.player("Bo");
    for day in [1, 2, 40].map(|ago| today - ago.days()) {
        ann.ok(start("archive", day));
        bo.ok(start("archive", day));
        assert_eq!(board(&ann), board(&bo));
        assert_eq!(ann.play["origin"], json!({ "kind": "archive", "day": day.to_string() }));
        assert_eq!(ann.play["level"], day.weekday().to_monday_one_offset());
    }
    ann.refused(start("archive", today - 41.days()), "not_found");
    assert_eq!(
        ann.ok(start("archive", today))["play"],
        ann.ok(json!({ "type": "start", "mode": "daily" }))["play"]
    );
}

#[test]
fn a_week_is_seven_boards_in_one_theme_and_none_is_a_daily() {
    let (server, today) = old_server();
    let last_monday = today - (7 + today.weekday().to_monday_zero_offset()).days();
    let mut player = server.player("Ann");
    let mut themes = Vec::new();
    for (level, day) in (1..=7).zip(last_monday.series(1.day())) {
        player.ok(start("archive", day));
        let daily = board(&player);
        player.ok(start("weekly", day));
        assert!(player.play["level"] == level && board(&player)[0] != daily[0]);
        themes.push(player.play["theme"].clone());
    }
    assert!(themes.iter().all(|theme| *theme == themes[0]));
    assert_eq!(
        player.ok(json!({ "type": "start", "mode": "weekly" }))["play"],
        player.ok(start("weekly", today))["play"]
    );
}

#[test]
fn tomorrows_boards_are_made_ahead_and_no_request_reaches_them() {
    let (server, today) = old_server();
    let tomorrow = today + 1.day();
    eventually!(|| server.database.count(&format!("boards WHERE id LIKE '%/{tomorrow}'")) == 2);
    let mut player = server.player("Ann");
    for (mode, code) in
        [("archive", "forbidden"), ("weekly", "forbidden"), ("daily", "bad_request"), ("free", "bad_request")]
    {
        player.refused(start(mode, tomorrow), code);
    }
    for day in ["2027-02-29", "tomorrow", "", &format!("{today}T23:59:59-23:00")] {
        player.refused(json!({ "type": "start", "mode": "archive", "day": day }), "bad_request");
    }
    player.refused(json!({ "type": "resume", "play": format!("daily/{tomorrow}") }), "not_found");
    assert!(player.play.is_null());
}

#[test]
fn a_board_once_served_stays_though_its_seed_would_now_give_another() {
    let (mut server, today) = old_server();
    let mut ann = server.player("Ann");
    ann.ok(start("archive", today - 3.days()));
    server
        .database
        .execute(&format!("UPDATE settings SET value = '{}' WHERE name = 'secret'", "ab".repeat(32)));
    server.crash_and_restart();
    let mut bo = server.player("Bo");
    bo.ok(start("archive", today - 3.days()));
    assert_eq!(board(&bo), board(&ann));
}

#[test]
fn the_calendar_shows_what_is_open_and_how_far_the_player_has_come() {
    let (server, today) = old_server();
    let mut player = server.player("Ann");
    let earlier = today - 40.days();
    player.ok(start("archive", earlier));
    player.finish();
    player.ok(start("weekly", today));
    let path = format!("/api/calendar?month={}", earlier.strftime("%Y-%m"));
    let calendar = server.request_as(&player.token, "GET", &path, &json!(null)).json();
    assert_eq!(calendar["month"].as_array().unwrap().len(), earlier.days_in_month() as usize);
    for (day, listed) in earlier.first_of_month().series(1.day()).zip(calendar["month"].as_array().unwrap()) {
        assert_eq!([&listed["open"], &listed["started"]], [day >= earlier, day == earlier]);
        assert_eq!(listed["outcome"].is_object(), day == earlier);
    }
    for (weekday, listed) in (0..).zip(calendar["week"].as_array().unwrap()) {
        let now = today.weekday().to_monday_zero_offset();
        assert_eq!([&listed["open"], &listed["started"]], [weekday <= now, weekday == now]);
    }
    assert_eq!(calendar["weekly_theme"], player.play["theme"]);
    assert!(!server.request("GET", &path, &[], "").text.contains("\"started\":true"));
    assert_eq!(server.request("GET", "/api/calendar?month=2027-13", &[], "").status, 400);
    assert_eq!(server.request("GET", "/api/calendar?month=9999-12", &[], "").status, 200);
}

#[test]
fn free_play_takes_any_theme_that_the_client_has() {
    let server = Server::start();
    let mut player = server.player("Ann");
    for theme in server.request("GET", "/themes.json", &[], "").json().as_array().unwrap() {
        player
            .ok(json!({ "type": "start", "mode": "free", "theme": theme.as_str().unwrap().to_uppercase() }));
        assert_eq!(player.play["theme"], *theme);
    }
    let refused = player.refused(json!({ "type": "start", "mode": "free", "theme": "plaid" }), "bad_request");
    assert!(refused["message"].as_str().unwrap().contains("gallery"));
}

#[test]
fn a_flood_of_requests_for_boards_is_bounded_and_a_live_room_plays_on() {
    let server = Server::start();
    let (code, [mut host]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let token = server.guest("Flood");
    let hardest = json!({ "type": "start", "mode": "free", "size": "8x8", "level": 7 });
    let mut flood: Vec<_> = (0..200).map(|_| server.connect(&token)).collect();
    for socket in &mut flood {
        socket.send(hardest.clone());
        socket.wire.get_ref().set_nonblocking(true).unwrap();
    }
    let mut refused = 0;
    eventually!(|| {
        let frames = flood.iter_mut().filter_map(|socket| socket.wire.read().ok());
        refused += frames.filter(|frame| frame.to_string().contains("busy making boards")).count();
        refused >= 100
    });
    assert!(server.gauge("turned_away_total") >= 100);
    host.finish();
    host.ok(json!({ "type": "start", "mode": "daily" }));
    // The queue is still being worked off, so the room did not wait for it.
    assert!(server.database.count("plays") < 60);
}

#[test]
fn a_streak_lasts_past_midnight_while_yesterdays_board_can_still_save_it() {
    let mut server = Server::with(&[&clock_at("2027-02-09T12:00")]);
    let daily = json!({ "type": "start", "mode": "daily" });
    let [saver, idler, absent] = ["Saver", "Idler", "Absent"].map(|name| server.guest(name));
    for token in [&saver, &idler, &absent] {
        let mut player = server.connect(token);
        player.ok(daily.clone());
        player.finish();
    }
    server.restart_at("2027-02-10T23:50");
    for token in [&saver, &idler] {
        server.connect(token).ok(daily.clone());
    }
    let streaks = |server: &Server| {
        [&saver, &idler, &absent]
            .map(|token| server.get(token, "/api/me/history")["streak"]["current"].clone())
    };

    server.restart_at("2027-02-11T00:20");
    let yesterday = start("archive", jiff::civil::date(2027, 2, 10));
    server.connect(&absent).ok(yesterday.clone());
    assert_eq!(streaks(&server), [1, 1, 0]);
    let mut player = server.connect(&saver);
    player.ok(yesterday);
    player.finish();

    server.restart_at("2027-02-11T02:01");
    assert_eq!(streaks(&server), [2, 0, 0]);
}
