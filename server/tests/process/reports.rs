//! Players' reports: the evidence that they keep, who may make them, and for how long they last.

use serde_json::{Value, json};

use crate::harness::{Server, clock_at, eventually, pluck};
use crate::modes::start;
use crate::teams::divide;

#[test]
fn a_reported_line_is_kept_with_those_around_it_and_outlasts_the_chat_the_name_and_the_room() {
    let server = Server::start();
    let (code, [mut ann, mut pest]) = server.room_of("coop");
    (0..12).for_each(|number| drop(ann.say(&format!("before {number}"))));
    let line = pest.say("<b>go away</b>");
    (0..12).for_each(|number| drop(ann.say(&format!("after {number}"))));
    let report = json!({ "room": code.to_lowercase(), "seat": 1, "line": line, "reason": " Rude\r\nto me " });
    server.report(&ann, &report).ok();

    let id = server.id_of(&pest);
    assert!(server.act(&format!("DELETE /api/players/{id}/chat"), &Value::Null));
    assert!(server.act(&format!("PUT /api/players/{id}/name"), &json!({ "name": "Quiet" })));
    assert!(server.act(&format!("POST /api/rooms/{code}/close"), &Value::Null));
    let kept = &server.open_reports()[0];
    let before = (2..12).map(|number| format!("before {number}"));
    let texts =
        before.chain(["<b>go away</b>".into()]).chain((0..10).map(|number| format!("after {number}")));
    assert_eq!(pluck(&kept["lines"], "text"), texts.collect::<Value>());
    assert_eq!(pluck(&kept["lines"], "reported"), (0..21).map(|index| index == 10).collect::<Value>());
    assert_eq!(
        json!([
            kept["kind"],
            kept["name"],
            kept["player"]["name"],
            kept["reporter"]["name"],
            kept["reason"],
            kept["room"]
        ]),
        json!(["chat", "Player 1", "Quiet", "Player 0", "Rude to me", code])
    );
}

#[test]
fn a_report_that_is_sent_again_is_filed_once_unless_there_is_a_later_line_or_it_was_resolved() {
    let server = Server::start();
    let (code, [mut ann, mut pest]) = server.room_of("coop");
    let report = json!({ "room": code, "seat": 1, "reason": "spam" });
    pest.say("buy this");
    server.report(&ann, &report).ok();
    ann.say("stop");
    server.report(&ann, &report).ok();
    assert_eq!(pluck(&server.open_reports(), "lines/0/text"), json!(["buy this"]));
    pest.say("buy that");
    server.report(&ann, &report).ok();
    assert_eq!(pluck(&server.open_reports()[0]["lines"], "text"), json!(["buy this", "stop", "buy that"]));
    assert_eq!(server.admin_get("/api/reports/count")["open"], 2);

    let latest = server.open_reports()[0]["id"].as_str().unwrap().to_owned();
    server.act(&format!("PUT /api/reports/{latest}"), &json!({ "resolved": true }));
    (0..2).for_each(|_| drop(server.report(&ann, &report).ok()));
    assert_eq!(
        [server.database.count("reports"), server.database.count("reports WHERE resolved = 0")],
        [3, 2]
    );
}

#[test]
fn a_report_holds_only_the_chat_that_its_reporter_could_read() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<4>("coop");
    players[3].say("hello all");
    divide(&mut players[0], &[1, 1, 2, 2]);
    start(&mut players, &code, &json!({ "teams": 2, "level": 1 }));
    players[0].say("red plan");
    let line = players[3].say("blue plan");
    let kept = |reporter: usize, body: Value| {
        server.report(&players[reporter], &body).ok();
        pluck(&server.open_reports()[0]["lines"], "text")
    };
    assert_eq!(kept(1, json!({ "room": code, "seat": 3 })), json!(["hello all", "red plan"]));
    assert_eq!(kept(2, json!({ "room": code, "seat": 3, "line": line })), json!(["hello all", "blue plan"]));
    assert_eq!(server.report(&players[1], &json!({ "room": code, "seat": 3, "line": line })).status, 404);

    let [host, removed, ..] = &mut players;
    host.ok(host.order("kick", json!({ "seat": 1 })));
    host.say("now that they are gone");
    host.ok(host.order("configure", json!({ "approval": true })));
    server.report(removed, &json!({ "room": code, "seat": 0 })).ok();
    assert_eq!(pluck(&server.open_reports()[0]["lines"], "text"), json!(["hello all", "red plan"]));
    let mut waiting = server.player("Waiting");
    waiting.ok(json!({ "type": "join", "room": code }));
    server.report(&waiting, &json!({ "room": code, "seat": 0 })).ok();
    assert_eq!(server.open_reports()[0]["lines"], json!([]));
}

#[test]
fn a_newcomer_cannot_report_what_was_said_before_the_lines_that_they_were_shown() {
    let server = Server::start();
    let (code, [mut host, mut early]) = server.room_of("coop");
    let [hidden, _] = ["too early", "just shown"].map(|text| early.say(text));
    (0..49).for_each(|number| drop(host.say(&format!("filler {number}"))));
    let mut newcomer = server.player("New");
    newcomer.ok(json!({ "type": "join", "room": code }));
    assert_eq!(server.report(&newcomer, &json!({ "room": code, "seat": 1, "line": hidden })).status, 404);
    server.report(&newcomer, &json!({ "room": code, "seat": 1 })).ok();
    assert_eq!(pluck(&server.open_reports(), "lines/0/text"), json!(["just shown"]));
}

#[test]
fn team_chat_of_an_earlier_round_and_the_lines_of_someone_banned_are_evidence_too() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<5>("coop");
    divide(&mut players[0], &[1, 1, 1, 2, 2]);
    start(&mut players, &code, &json!({ "teams": 2, "level": 1 }));
    for (seat, text) in [(2, "provocation"), (3, "blue plan"), (0, "retort")] {
        players[seat].say(text);
    }
    players[0].ok(players[0].order("end_round", json!({})));
    players[0].ok(json!({ "type": "start", "room": code, "mode": "race" }));
    server.set_banned(&server.id_of(&players[2]), true);
    server.report(&players[1], &json!({ "room": code, "seat": 0 })).ok();
    assert_eq!(pluck(&server.open_reports()[0]["lines"], "text"), json!(["provocation", "retort"]));
}

#[test]
fn a_name_and_a_board_are_kept_as_they_were() {
    let server = Server::start();
    let [ann, maker] = ["Ann", "Maker"].map(|name| server.player(name));
    let board =
        server.make_board(&maker, &json!({ "title": "Nasty", "lines": [null, "Hidden jibe"], "level": 1 }));
    let finisher = server.finisher("Finisher", &board);
    server.report(&ann, &json!({ "player": server.id_of(&maker), "reason": "" })).ok();
    server.report(&ann, &json!({ "board": board, "play": finisher.play["play"] })).ok();
    server.report(&ann, &json!({ "board": board })).ok();
    server.on_board(&maker, &board, "DELETE", &Value::Null).ok();
    server.request_as(&maker.token, "PATCH", "/api/me", &json!({ "name": "Angel" })).ok();

    let reports = server.open_reports();
    assert_eq!(pluck(&reports, "kind"), json!(["board", "name", "name"]));
    assert_eq!(pluck(&reports, "name"), json!(["Maker", "Finisher", "Maker"]));
    assert_eq!(pluck(&reports[0]["words"], "text"), json!(["Nasty", "Hidden jibe"]));
    assert_eq!(
        pluck(&server.get(&ann.token, "/api/me/export")["reports"], "kind"),
        json!(["name", "name", "board"])
    );
}

#[test]
fn a_report_that_names_nothing_real_is_refused_and_reports_are_rate_limited() {
    let server = Server::with(&[]);
    let (code, [ann, pest]) = server.room_of("coop");
    let id = server.id_of(&pest);
    for (body, status) in [
        (json!({ "reason": "all of it" }), 400),
        (json!({ "room": code }), 400),
        (json!({ "room": code, "seat": 1, "player": id }), 400),
        (json!({ "room": code, "seat": 0 }), 400),
        (json!({ "player": id, "reason": "x".repeat(301) }), 400),
        (json!({ "room": code, "seat": 9 }), 404),
        (json!({ "room": code, "seat": 1, "line": 77 }), 404),
        (json!({ "player": "\0" }), 404),
        (json!({ "board": "nothing" }), 404),
    ] {
        assert_eq!(server.report(&ann, &body).status, status, "{body}");
    }
    let stranger = server.player("Stranger");
    let guesses =
        [&code[..], "KT7MXP"].map(|room| server.report(&stranger, &json!({ "room": room, "seat": 1 })).text);
    assert_eq!(guesses[0], guesses[1]);
    assert_eq!(server.post("/api/reports", &json!({ "player": id })).status, 401);
    assert_eq!(server.open_reports(), json!([]));

    let eager = server.player("Eager");
    let statuses = (0..11)
        .map(|number| server.report(&eager, &json!({ "player": id, "reason": number.to_string() })).status);
    assert_eq!(statuses.collect::<Vec<_>>(), [&[200; 10][..], &[429]].concat());
    server.report(&stranger, &json!({ "player": id })).ok();
}

#[test]
fn the_queue_is_paged_and_a_report_is_resolved_once() {
    let server = Server::start();
    let [ann, pest] = ["Ann", "Pest"].map(|name| server.player(name));
    let id = server.id_of(&pest);
    for number in 0..52 {
        server.report(&ann, &json!({ "player": id, "reason": number.to_string() })).ok();
    }
    server.database.execute("UPDATE reports SET made_at = (SELECT min(made_at) FROM reports)");
    let first = server.admin_get("/api/reports");
    let second = server.admin_get(&format!("/api/reports?after={}", first["next"].as_str().unwrap()));
    let ids =
        [&first, &second].map(|page| pluck(&page["reports"], "id").as_array().unwrap().clone()).concat();
    assert_eq!(ids.iter().collect::<std::collections::HashSet<_>>().len(), 52);
    assert_eq!((ids.len(), &second["next"]), (52, &Value::Null));

    let resolve = |resolved| {
        server
            .act(&format!("PUT /api/reports/{}", ids[0].as_str().unwrap()), &json!({ "resolved": resolved }))
    };
    assert_eq!([resolve(true), resolve(true)], [true, false]);
    assert_eq!(pluck(&server.admin_get("/api/reports?resolved=true")["reports"], "id"), json!([ids[0]]));
    assert_eq!(server.admin_get("/api/reports/count")["open"], 51);
    assert!(resolve(false));
    assert_eq!(server.operate("PUT", "/api/reports/%00", &json!({ "resolved": true })).status, 404);
    assert_eq!(server.operate("GET", "/api/reports?after=1.%00", &Value::Null).status, 400);
}

#[test]
fn a_report_follows_a_merged_guest_and_keeps_nothing_of_a_deleted_account() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<3>("coop");
    ["from reporter", "from witness", "from pest"]
        .into_iter()
        .zip(&mut players)
        .for_each(|(text, player)| drop(player.say(text)));
    server.report(&players[0], &json!({ "room": code, "seat": 2, "reason": "my own words" })).ok();
    let tokens = players.map(|guest| {
        let account = server.guest("Account");
        let link = server.request_as(&account, "POST", "/api/auth/link", &json!({})).ok();
        server.request_as(&guest.token, "POST", "/api/auth/claim", &json!({ "code": link["code"] })).ok();
        account
    });
    let delete = |token: &str| {
        server.request_as(token, "POST", "/api/me/delete", &json!({})).ok();
        server.open_reports()
    };
    assert_eq!(pluck(&server.open_reports(), "player/name"), json!(["Account"]));
    assert_eq!(pluck(&delete(&tokens[1])[0]["lines"], "text"), json!(["from reporter", "from pest"]));
    let left = &delete(&tokens[0])[0];
    assert_eq!(
        json!([left["reporter"], left["reason"], pluck(&left["lines"], "text")]),
        json!([null, null, ["from pest"]])
    );
    assert_eq!(delete(&tokens[2]), json!([]));
    assert_eq!(server.database.count("report_lines"), 0);
}

#[test]
fn a_report_and_a_guest_who_was_banned_are_kept_for_30_days_whatever_the_retention() {
    let mut server = Server::with(&["--retention", "1", &clock_at("2027-02-01T12:00")]);
    let (code, [ann, mut pest, other]) = server.room_of("coop");
    pest.say("evidence");
    server.report(&ann, &json!({ "room": code, "seat": 1 })).ok();
    let [other, pardoned] = [other, server.player("Pardoned")].map(|player| server.id_of(&player));
    for (id, banned) in [(&other, true), (&pardoned, true), (&pardoned, false)] {
        server.set_banned(id, banned);
    }
    for player in [&ann, &pest] {
        server.request_as(&player.token, "POST", "/api/auth/sign-out", &json!({})).ok();
    }
    let mut swept_at = |time| {
        server.stop();
        // The next sweep removes this last.
        server.database.execute("INSERT INTO accounts (id, created_at) VALUES (9223372036854775807, 0)");
        server.start_aged_to(time);
        eventually!(|| server.database.count("accounts WHERE created_at = 0") == 0);
        ["chat", "reports", "report_lines", "bans", "accounts"].map(|table| server.database.count(table))
    };
    assert_eq!(swept_at("2027-03-03T11:00"), [0, 1, 1, 2, 4]);
    assert_eq!(swept_at("2027-03-03T13:00"), [0; 5]);
}
