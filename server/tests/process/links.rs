//! Sending a board: its link, its ghosts and its table.

use serde_json::{Value, json};

use crate::harness::{Server, Socket, by_link, clock_at, eventually};
use crate::modes::{replay, start};

const NONE: &Value = &Value::Null;

fn solved_and_shared(server: &Server) -> (Socket, String) {
    let mut ann = server.player("Ann");
    ann.start_free();
    ann.finish();
    let board = server.share(&ann);
    (ann, board)
}

fn forbidden() -> (u16, String) {
    (403, "forbidden".into())
}

#[test]
fn a_friend_gets_the_same_board_and_only_a_first_attempt() {
    let mut server = Server::start();
    let mut ann = server.player("Ann");
    ann.start_free();
    let unplayed = ann.play.clone();
    let play = json!({ "play": ann.play["play"] });
    assert_eq!(server.post_board(&ann, &play).cause(), forbidden());
    ann.finish();
    let mut bo = server.player("Bo");
    assert_eq!(server.post_board(&bo, &play).cause(), forbidden());
    let board = server.share(&ann);
    assert_eq!(server.share(&ann), board);

    let first = bo.ok(by_link(&format!("Beat this! https://play.example/b/{board}")))["play"].clone();
    for field in ["tags", "theme", "label_seed", "opening", "revealed", "level"] {
        assert_eq!(bo.play[field], unplayed[field], "{field}");
    }
    assert_eq!(bo.play["origin"], json!({ "kind": "shared", "board": board }));
    bo.refused(bo.guess(0), "not_forced");
    bo.tap_forced();
    assert_eq!(server.on_board(&bo, &board, "GET /results", NONE).cause(), forbidden());
    assert_eq!(replay(&server, &bo, &ann.play).0, 403);
    assert_eq!(replay(&server, &ann, &bo.play).0, 403);
    assert_eq!(server.column(&ann, &board, "solved"), json!([true, false]));
    assert_eq!(server.column(&ann, &board, "mistakes"), json!([0, 1]));

    server.crash_and_restart();
    let mut bo = server.connect(&bo.token);
    assert_eq!(bo.ok(by_link(&board))["play"], first);
    bo.finish();
    assert_eq!(bo.ok(by_link(&board))["play"], first);
    assert_eq!(server.column(&bo, &board, "name"), json!(["Ann", "Bo"]));
    assert_eq!(server.column(&bo, &board, "elapsed_ms")[1], bo.play["outcome"]["elapsed_ms"]);
    assert_eq!(server.on_board(&bo, &board, "GET /results", NONE).ok()["stuck"]["of"], 2);
    assert_eq!([replay(&server, &bo, &ann.play).0, replay(&server, &ann, &bo.play).0], [200; 2]);
    assert_eq!(replay(&server, &server.player("Cy"), &bo.play).0, 403);
    assert_eq!(server.post_board(&bo, &play).cause(), forbidden());
    assert_eq!(server.database.count("standings"), 0);
    for typed in ["", "daily/2027-02-10", &"0".repeat(24)] {
        bo.refused(by_link(typed), "not_found");
    }
}

#[test]
fn a_ghost_is_the_sharer_or_one_of_the_three_best_and_shows_only_times() {
    let server = Server::start();
    let (ann, board) = solved_and_shared(&server);
    for mistakes in [6, 0, 4, 2] {
        let mut player = server.player(&format!("Missed {mistakes}"));
        player.ok(by_link(&board));
        (0..mistakes).for_each(|_| drop(player.refused(player.guess(0), "not_forced")));
        player.finish();
    }
    let mut late = server.player("Late");
    late.ok(by_link(&board));
    late.tap_forced();

    let ghosts = server.on_board(&late, &board, "GET /ghosts", NONE).ok()["ghosts"].clone();
    let names: Vec<_> = ghosts.as_array().unwrap().iter().map(|ghost| &ghost["name"]).collect();
    assert_eq!(names, ["Ann", "Missed 0", "Missed 2", "Missed 4"]);
    let moments = replay(&server, &ann, &ann.play).1["moments"].clone();
    let times: Vec<_> = moments.as_array().unwrap().iter().map(|moment| &moment["at_ms"]).collect();
    assert_eq!(ghosts[0], json!({ "name": "Ann", "sharer": true, "pace_ms": times }));
    assert_eq!(server.on_board(&ann, &board, "GET /ghosts", NONE).ok()["ghosts"][0]["name"], "Missed 0");
}

#[test]
fn only_the_sharer_closes_removes_downloads_and_withdraws() {
    let server = Server::start();
    let teacher = server.player("Teacher");
    let board = server.make_board(&teacher, &json!({ "level": 1, "size": "3x4", "theme": "farm" }));
    let [mut rude, bo] = ["Rude", "Bo"].map(|name| server.finisher(name, &board));
    let mut slow = server.player("Slow");
    slow.ok(by_link(&board));
    assert_eq!(json!([slow.play["level"], slow.play["height"], slow.play["theme"]]), json!([1, 4, "farm"]));

    let remove = format!("DELETE /results/{}", rude.play["play"].as_str().unwrap());
    let closing = json!({ "closes_at": jiff::Timestamp::now().as_millisecond() });
    for route in [&remove, "PATCH", "GET /results.csv", "GET /design", "PUT /design", "DELETE"] {
        assert_eq!(server.on_board(&bo, &board, route, &closing).cause(), forbidden(), "{route}");
    }
    server.on_board(&teacher, &board, &remove, NONE).ok();
    rude.ok(by_link(&board));
    assert_eq!(replay(&server, &bo, &rude.play).0, 403);

    server.on_board(&teacher, &board, "PATCH", &closing).ok();
    let mut last = server.player("Last");
    assert_eq!(last.refused(by_link(&board), "forbidden")["reason"], "link_closed");
    slow.ok(by_link(&board));
    slow.finish();
    assert_eq!(server.column(&teacher, &board, "name"), json!(["Bo", "Slow"]));
    assert_eq!(server.column(&teacher, &board, "late"), json!([false, true]));
    server.on_board(&teacher, &board, "PATCH", &json!({ "closes_at": null })).ok();
    last.ok(by_link(&board));
    assert_eq!(server.get(&teacher.token, "/api/me/boards")["boards"][0]["players"], 3);

    server.on_board(&teacher, &board, "DELETE", NONE).ok();
    assert_eq!(server.on_board(&bo, &board, "GET", NONE).status, 404);
    server.player("Too late").refused(by_link(&board), "not_found");
    last.finish();
    assert_eq!(server.get(&last.token, "/api/me/history")["plays"][0]["origin"]["kind"], "free");
    assert_eq!(server.database.count("entries") + server.database.count("links"), 0);
}

#[test]
fn no_cell_of_the_csv_begins_a_formula_and_its_accents_are_marked_as_utf_8() {
    let server = Server::start();
    let teacher = server.player("Teacher");
    let board = server.make_board(&teacher, &json!({ "level": 1, "size": "3x3" }));
    let names = ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", "\t=2", "x\",=3", "Zoë; =4"];
    for name in names {
        server.player(name).ok(by_link(&board));
    }
    let reply = server.on_board(&teacher, &board, "GET /results.csv", NONE);
    assert_eq!(reply.headers["content-type"], "text/csv; charset=utf-8");
    let text = reply.text.strip_prefix('\u{feff}').unwrap();
    assert!(text.starts_with("\"name\",\"solved\",\"seconds\",\"mistakes\",\"hints\""), "{text}");
    let rows = csv::Reader::from_reader(text.as_bytes()).into_records().map(|row| row.unwrap()[0].to_owned());
    let mut read: Vec<_> = rows.collect();
    read.sort();
    assert_eq!(read, ["'+1", "'-1", "'=1+1", "'=2", "'@SUM(A1)", "'＝1", "Zoë; =4", "x\",=3"]);
}

#[test]
fn a_sharer_who_watches_a_replay_before_playing_is_listed_as_having_seen_the_board() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let board = server.make_board(&ann, &json!({ "level": 1 }));
    let bo = server.finisher("Bo", &board);
    assert_eq!(replay(&server, &ann, &bo.play).0, 200);
    ann.ok(by_link(&board));
    ann.finish();
    assert_eq!(replay(&server, &bo, &ann.play).0, 200);
    assert_eq!(server.column(&bo, &board, "seen_before"), json!([false, true]));
    assert_eq!(server.on_board(&bo, &board, "GET /ghosts", NONE).ok()["ghosts"], json!([]));
}

#[test]
fn todays_daily_is_not_ranked_by_its_link_but_counts_in_both_if_it_was_started_as_the_daily() {
    let server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let daily = json!({ "type": "start", "mode": "daily" });
    let [mut ann, mut cy] = ["Ann", "Cy"].map(|name| server.player(name));
    ann.ok(daily.clone());
    ann.finish();
    let board = server.share(&ann);
    let edition = server.on_board(&cy, &board, "GET", NONE).ok()["edition"].clone();
    assert_eq!(edition, json!({ "kind": "daily", "day": "2027-02-10" }));

    let mut bo = server.finisher("Bo", &board);
    let scouted = bo.play["play"].clone();
    assert_eq!(bo.ok(daily.clone())["play"], scouted);
    assert_eq!(cy.ok(daily)["play"], cy.ok(by_link(&board))["play"]);
    cy.finish();
    let is_ranked = |player: &Socket| server.get(&player.token, "/api/rankings/daily")["own"].is_object();
    assert_eq!([&ann, &bo, &cy].map(is_ranked), [true, false, true]);
    let history = server.get(&bo.token, "/api/me/history");
    assert_eq!(json!([history["streak"]["current"], history["plays"][0]["ranked"]]), json!([1, false]));
    assert_eq!(server.column(&ann, &board, "solved"), json!([true, true, true]));
}

#[test]
fn links_keep_their_tables_and_ghosts_after_the_room_and_other_moves_have_expired() {
    let mut server = Server::with(&["--retention", "5", &clock_at("2027-02-10T12:00")]);
    let (ann, alone) = solved_and_shared(&server);
    let (code, mut players) = server.room_of::<2>("coop");
    start(&mut players, &code, &json!({}));
    assert_eq!(server.post_board(&players[1], &json!({ "play": players[1].play["play"] })).status, 403);
    players[0].finish();
    players[0].hear_until(|host| host.room["round"]["over"] == true);
    let together = server.share(&players[0]);
    let bo = server.finisher("Bo", &together);
    let review =
        server.get(&bo.token, &format!("/api/plays/{}/review", players[0].play["play"].as_str().unwrap()));
    assert_eq!(review["entrant"]["name"], "Player 0");
    assert!(!review.to_string().contains(&code));
    let maker = server.player("Maker");
    let unplayed = server.make_board(&maker, &json!({}));

    server.age_to("2027-02-25T12:00");
    eventually!(|| server.database.count("rooms") == 0 && server.database.count("accounts") == 4);
    assert_eq!(server.column(&ann, &alone, "has_replay"), json!([true]));
    assert_eq!(replay(&server, &ann, &ann.play).0, 200);
    let ghosts = server.on_board(&bo, &together, "GET /ghosts", NONE).ok();
    assert_eq!(
        ghosts["ghosts"][0]["pace_ms"].as_array().unwrap().len() as u64,
        server.column(&bo, &together, "revealed")[0]
    );
    assert_eq!(server.column(&bo, &together, "solved"), json!([true, true]));
    server.finisher("Cy", &unplayed);
}

#[test]
fn the_switch_stops_every_route_and_start_but_not_a_play_in_progress() {
    let server = Server::start();
    let (code, [mut host]) = server.room_of("coop");
    let board = server.make_board(&host, &json!({ "title": "Secret plans" }));
    let mut bo = server.player("Bo");
    bo.ok(by_link(&board));
    let cy = server.finisher("Cy", &board);
    server.switch(&["shared_boards", "off"]);

    let off = (403, "switched_off".to_owned());
    assert_eq!(server.post_board(&host, &json!({})).cause(), off);
    assert_eq!(server.request_as(&host.token, "POST", "/api/boards/upload", NONE).cause(), off);
    assert_eq!(server.request_as(&host.token, "GET", "/api/me/boards", NONE).cause(), off);
    for route in ["GET", "PATCH", "DELETE", "GET /ghosts", "GET /results", "GET /results.csv", "PUT /design"]
    {
        assert_eq!(server.on_board(&host, &board, route, &json!({})).cause(), off, "{route}");
    }
    assert_eq!(replay(&server, &host, &cy.play).0, 403);
    assert!(!server.request("GET", &format!("/b/{board}"), &[], "").text.contains("Secret plans"));
    host.refused(by_link(&board), "switched_off");
    host.refused(json!({ "type": "start", "room": code, "board": board }), "switched_off");
    assert_eq!(bo.refused(by_link(&board), "switched_off")["play"], bo.play["play"]);
    bo.finish();
}

#[test]
fn a_table_takes_a_thousand_players() {
    let server = Server::start();
    let (ann, board) = solved_and_shared(&server);
    server.database.execute(&format!(
        "INSERT INTO accounts (id, created_at) WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 998)
            SELECT i, 0 FROM n;
        INSERT INTO entries SELECT '{board}', accounts.id, entries.play, NULL, 0, 0 FROM accounts, entries WHERE accounts.id < 999"
    ));
    server.player("Last").ok(by_link(&board));
    assert_eq!(server.player("One more").refused(by_link(&board), "forbidden")["reason"], "table_full");
    assert_eq!(server.column(&ann, &board, "name").as_array().unwrap().len(), 1000);
}
