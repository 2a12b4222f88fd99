//! Boards of one's own: making, changing and uploading them, and what stays on the server.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Reply, Server, Socket, by_link, hunchless};
use crate::modes::{pooled, replay, start};

const NONE: &Value = &Value::Null;

fn design() -> Value {
    let by_cell = |start: &str| (0..20).map(|cell| format!("{start}{cell}.")).collect::<Vec<_>>();
    json!({ "level": 3, "title": "Who ate it?", "names": by_cell("Név "), "lines": by_cell("secret-"), "marked": [3, 7, 11] })
}

/// Every object within `value`.
fn objects(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(fields) => fields.values().flat_map(objects).chain([value]).collect(),
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        _ => Vec::new(),
    }
}

/// The squares that a replay begins with.
fn initial(replay: &Value) -> BTreeSet<usize> {
    serde_json::from_value(replay["initial"].clone()).unwrap()
}

/// Reads all that a player was sent, in order. Nothing of a square may come before the frame that reveals it.
fn assert_nothing_came_early(frames: &[Value], whole: &Value) {
    let mut revealed = initial(whole);
    for frame in frames {
        if frame["type"] == "revealed" {
            revealed.insert(frame["cell"].as_u64().unwrap() as usize);
        }
        let parts = objects(frame);
        for (cell, square) in whole["squares"].as_array().unwrap().iter().enumerate() {
            if revealed.contains(&cell) {
                continue;
            }
            assert!(!frame.to_string().contains(&format!("secret-{cell}.")), "line {cell} in {frame}");
            assert!(!parts.iter().any(|part| **part == square["clue"]["says"]), "clue {cell} in {frame}");
            let tells_state =
                |part: &&Value| part["cell"] == cell && part["state"].is_number() && part["kind"].is_null();
            assert!(!parts.iter().any(tells_state), "state {cell} in {frame}");
        }
        assert!(parts.iter().all(|part| part["solution"].is_null() && part["marked"].is_null()), "{frame}");
    }
}

#[test]
fn no_frame_or_reply_holds_a_line_a_clue_or_a_state_before_its_square_is_revealed() {
    let server = Server::start();
    let maker = server.player("Maker");
    let board = server.make_board(&maker, &design());
    let first = server.finisher("First", &board);
    let whole = replay(&server, &first, &first.play).1;
    let squares = first.play["revealed"].as_array().unwrap();
    for square in squares {
        assert_eq!(square["line"], format!("secret-{}.", square["cell"]));
        assert_eq!(square["state"] == 1, [3, 7, 11].contains(&square["cell"].as_u64().unwrap()));
    }
    assert_eq!(
        json!([first.play["title"], first.play["names"]]),
        json!([design()["title"], design()["names"]])
    );

    let mut bo = server.player("Bo");
    let page = server.request("GET", &format!("/b/{board}"), &[], "").text;
    let mut replies = vec![page.into()];
    for route in ["GET", "GET /ghosts", "GET /results", "GET /results.csv", "GET /design"] {
        replies.push(server.on_board(&bo, &board, route, NONE).json());
    }
    assert_nothing_came_early(&replies, &whole);
    bo.ok(by_link(&board));
    // Only a hint's third step may give a state.
    for _ in 0..2 {
        bo.ok(json!({ "type": "hint", "play": bo.play["play"] }));
    }
    while bo.play["outcome"].is_null() {
        bo.ok(by_link(&board));
        bo.tap_forced();
    }
    assert_nothing_came_early(&bo.heard, &whole);

    for mode in ["coop", "race", "split"] {
        let (code, mut players) = server.room_of::<2>(mode);
        let mut wall = server.player("Wall");
        wall.ok(json!({ "type": "join", "room": code, "spectate": true }));
        start(&mut players, &code, &json!({ "board": board }));
        for _ in 0..8 {
            let tap = if mode == "split" {
                pooled(&server, &mut players).forced_tap()
            } else {
                players[0].forced_tap()
            };
            players[0].ok(tap);
        }
        players[0].ok(players[0].order("end_round", json!({})));
        let round = replay(&server, &players[0], &players[0].play).1;
        assert!(!round.to_string().contains("secret-"));
        // Split clues begins with one more square for each of the two hands that would have no clue.
        let (own, shown) = (initial(&whole), initial(&round));
        let clues = own.iter().filter(|&&cell| whole["squares"][cell]["clue"].is_object()).count();
        let head_start = if mode == "split" { 2_usize.saturating_sub(clues) } else { 0 };
        assert!(own.is_subset(&shown) && shown.len() == own.len() + head_start, "{own:?} became {shown:?}");
        let dealt = json!({ "squares": whole["squares"], "initial": shown });
        for viewer in players.iter_mut().chain([&mut wall]) {
            viewer.catch_up();
            assert_nothing_came_early(&viewer.heard, &dealt);
        }
    }

    let all_at_once = [first.play.clone()];
    assert!(std::panic::catch_unwind(|| assert_nothing_came_early(&all_at_once, &whole)).is_err());
}

#[test]
fn a_preview_has_the_title_as_text() {
    let server = Server::with(&["--public-url", "https://play.example"]);
    let ann = server.player("<Ann>");
    let page = |body| server.request("GET", &format!("/b/{}", server.make_board(&ann, &body)), &[], "");
    let titled = page(json!({ "title": "\"><script>x</script> & $1", "level": 2, "story": "Spoken later" }));
    let escaped = "&quot;&gt;&lt;script&gt;x&lt;/script&gt; &amp; $1 · Hunchless";
    for part in
        [&format!("<title>{escaped}<"), &format!("og:title\" content=\"{escaped}\""), "Level 2, 4 × 5."]
    {
        assert!(titled.text.contains(part), "{part} is not in {}", titled.text);
    }
    assert_eq!(titled.headers["x-robots-tag"], "noindex");
    assert!(page(json!({})).text.contains("&lt;Ann&gt; has sent you a board"));
    assert!(server.request("GET", "/b/nothing", &[], "").text.contains("<title>Hunchless<"));
}

#[test]
fn a_bad_design_is_refused_with_which_part_and_the_fullest_good_one_is_taken() {
    let server = Server::start();
    let ann = server.player("Ann");
    let refusal = |body: Value| {
        let refusal = server.post_board(&ann, &body).json();
        assert_eq!(refusal["code"], "bad_request", "{refusal}");
        json!([refusal["reason"], refusal["cells"]])
    };
    assert_eq!(refusal(json!({ "names": ["Zoë", "Al", " ZOE\u{308}"] })), json!(["same_name", [0, 2]]));
    assert_eq!(refusal(json!({ "names": [null, "x".repeat(17)] })), json!(["name_too_long", [1]]));
    assert_eq!(
        refusal(json!({ "size": "3x3", "names": design()["names"] })),
        json!(["too_many_names", null])
    );
    assert_eq!(refusal(json!({ "title": "x".repeat(81) })), json!(["title_too_long", null]));
    for body in [
        json!({ "marked": [20] }),
        json!({ "theme": "none" }),
        json!({ "play": "0".repeat(16), "title": "Both" }),
        json!({ "story": "x".repeat(300_000) }),
    ] {
        assert_eq!(refusal(body), json!([null, null]));
    }
    assert_eq!(server.database.count("links"), 0);

    let names: Vec<_> = ('一'..).take(64).map(|letter| letter.to_string().repeat(16)).collect();
    let lines = vec!["🙂".repeat(200); 64];
    let full =
        json!({ "size": "8x8", "level": 1, "names": names, "lines": lines, "story": "語".repeat(600) });
    let board = server.make_board(&ann, &full);
    assert_eq!(server.on_board(&ann, &board, "GET /design", NONE).ok()["lines"], full["lines"]);
    server.finisher("Bo", &board);
}

#[test]
fn clues_can_be_drawn_again_until_someone_else_has_played_and_words_can_always_change() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let board = server.make_board(&ann, &design());
    let put = |ann: &Socket, change: Value| {
        let mut body = design();
        body.as_object_mut().unwrap().extend(change.as_object().unwrap().clone());
        server.on_board(ann, &board, "PUT /design", &body)
    };
    let trial = ann.ok(by_link(&board))["play"].clone();
    let clues = ann.play["revealed"].clone();
    put(&ann, json!({ "title": "Mended" })).ok();
    assert_eq!(ann.ok(by_link(&board))["play"], trial);
    assert_eq!(ann.play["title"], "Mended");
    for theme in ["farm", "stars"] {
        put(&ann, json!({ "theme": theme })).ok();
        ann.ok(by_link(&board));
        assert_eq!(json!([ann.play["theme"], ann.play["revealed"]]), json!([theme, clues]));
    }
    put(&ann, json!({ "redraw": true })).ok();
    ann.ok(by_link(&board));
    assert_ne!(ann.play["revealed"], clues);
    assert_eq!(server.database.count("board_texts"), 1);

    let mut bo = server.player("Bo");
    bo.ok(by_link(&board));
    assert_eq!(put(&ann, json!({ "redraw": true })).cause(), (403, "already_played".into()));
    assert_eq!(put(&ann, json!({ "marked": [0] })).cause(), (403, "already_played".into()));
    put(&ann, json!({ "title": "Last" })).ok();
    bo.ok(by_link(&board));
    assert_eq!(bo.play["title"], "Last");

    let by_chance = server.make_board(&ann, &json!({ "title": "Surprise me" }));
    assert_eq!(server.on_board(&ann, &by_chance, "GET /design", NONE).ok()["marked"], Value::Null);
    ann.ok(by_link(&by_chance));
    let theme = if ann.play["theme"] == "farm" { "stars" } else { "farm" };
    for (change, is_known) in [(json!({ "theme": theme }), true), (json!({ "redraw": true }), false)] {
        server.on_board(&ann, &by_chance, "PUT /design", &change).ok();
        assert_eq!(server.on_board(&ann, &by_chance, "GET", NONE).ok()["seen_before"], is_known);
    }
}

fn generated(count: usize) -> String {
    let arguments = ["generate", "--level", "4", "--seed", "1", "--count", &count.to_string()];
    String::from_utf8(hunchless().args(arguments).output().unwrap().stdout).unwrap()
}

fn upload(server: &Server, owner: &Socket, query: &str, file: &str) -> Reply {
    let bearer = format!("Bearer {}", owner.token);
    server.request("POST", &format!("/api/boards/upload{query}"), &[("Authorization", &bearer)], file)
}

#[test]
fn each_puzzle_of_a_generated_file_can_be_uploaded_and_played() {
    let server = Server::start();
    let ann = server.player("Ann");
    let file = generated(8);
    assert!(file.contains("opening_says"));
    let saved = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    for query in ["", "?number=0", "?number=9"] {
        assert_eq!(upload(&server, &ann, query, &saved).cause(), (400, "several_puzzles".into()));
    }
    for (index, line) in file.lines().enumerate() {
        let board = upload(&server, &ann, &format!("?number={}", index + 1), &saved).ok()["board"].clone();
        let bo = server.finisher("Bo", board.as_str().unwrap());
        let puzzle: Value = serde_json::from_str(line).unwrap();
        assert_eq!(json!([bo.play["level"], bo.play["tags"]]), json!([4, puzzle["tags"]]));
    }
}

#[test]
fn a_file_that_is_not_fair_is_refused_with_its_cause() {
    let server = Server::start();
    let ann = server.player("Ann");
    let puzzle: Value = serde_json::from_str(&generated(1)).unwrap();
    let first = puzzle["initial"][0].as_u64().unwrap() as usize;
    let cause = |change: &dyn Fn(&mut Value)| {
        let mut changed = puzzle.clone();
        change(&mut changed);
        upload(&server, &ann, "", &changed.to_string()).cause().1
    };
    let at_most = |n| json!([{ "kind": "count", "cells": (0..20).collect::<Vec<_>>(), "state": 1, "op": "le", "n": n }]);
    assert_eq!(cause(&|file| file["clues"][first] = at_most(0)), "false_clue");
    assert_eq!(cause(&|file| file["clues"][first] = at_most(20)), "clue_differs");
    assert_eq!(cause(&|file| file["says"][first] = json!({ "kind": "riddle" })), "unwordable_clue");
    assert_eq!(cause(&|file| drop(file.as_object_mut().unwrap().remove("says"))), "unwordable_clue");
    assert_eq!(cause(&|file| file["initial"] = json!([])), "stuck_puzzle");
    for file in ["", "name,age", "[1]", "{}"] {
        assert_eq!(upload(&server, &ann, "", file).cause(), (400, "bad_request".into()), "{file}");
    }
    assert_eq!(server.database.count("links"), 0);
}
