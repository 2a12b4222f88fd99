//! Looking back: the review of a play, and a player's statistics.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Server, Socket};
use crate::modes::{placings, start};

fn review_path(player: &Socket) -> String {
    format!("/api/plays/{}/review", player.play["play"].as_str().unwrap())
}

#[test]
fn only_its_player_gets_a_review_and_only_once_the_board_is_over() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.ok(json!({ "type": "start", "mode": "free", "level": 5 }));
    let status = |token: &str, path: &str| server.request_as(token, "GET", path, &Value::Null).status;
    let guess = ann.guess(0);
    ann.refused(guess.clone(), "not_forced");
    let hint = json!({ "type": "hint", "play": ann.play["play"] });
    ann.ok(hint.clone());
    ann.ok(hint);
    let named = ann.heard.iter().rev().find(|message| message["type"] == "hinted").unwrap()["hint"].clone();
    let path = review_path(&ann);
    assert_eq!(status(&ann.token, &path), 403);
    ann.finish();
    assert_eq!(status(&server.guest("Bo"), &path), 403);
    assert_eq!(status(&ann.token, "/api/plays/nothing/review"), 404);

    let reviewed = server.get(&ann.token, &path);
    assert_eq!(reviewed["replay"], server.get(&ann.token, &path.replace("/review", "/replay")));
    assert_eq!([&reviewed["level"], &reviewed["replay"]["hinted"]], [&json!(5), &json!([named["cell"]])]);
    let steps = reviewed["review"]["steps"].as_array().unwrap();
    let revealed = ann.heard.iter().filter(|message| message["type"] == "revealed");
    assert!(steps.iter().map(|step| &step["proof"]["cell"]).eq(revealed.map(|message| &message["cell"])));
    let spent: u64 = steps.iter().map(|step| step["spent_ms"].as_u64().unwrap()).sum();
    assert_eq!(reviewed["replay"]["moments"].as_array().unwrap().last().unwrap()["at_ms"], spent);
    let mistake = &reviewed["review"]["mistakes"][0];
    assert_eq!([&mistake["cell"], &mistake["cause"]["kind"]], [&guess["cell"], &json!("guess")]);
    assert_eq!(mistake["easiest"], json!({ "cell": named["cell"], "clues": named["clues"] }));
}

#[test]
fn a_racer_who_has_finished_gets_no_review_while_the_race_goes_on() {
    let server = Server::start();
    let (code, mut racers) = server.room_of("race");
    start(&mut racers, &code, &json!({}));
    let [mut ann, mut bo] = racers;
    ann.finish();
    assert_eq!(server.request_as(&ann.token, "GET", &review_path(&ann), &Value::Null).status, 403);
    bo.finish();
    placings(&mut ann);
    assert_eq!(server.get(&ann.token, &review_path(&ann))["origin"]["code"], code);
}

#[test]
fn statistics_cover_the_whole_history_and_each_past_board_has_its_size() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    ann.ok(json!({ "type": "start", "mode": "free", "level": 2, "size": "3x4" }));
    ann.finish();
    server.multiply_play(&ann, 120);
    let quick = ann.play["outcome"]["elapsed_ms"].clone();
    ann.ok(json!({ "type": "start", "mode": "free", "level": 2, "size": "5x4" }));
    ann.refused(ann.guess(0), "not_forced");
    ann.finish();
    let slow = ann.play["outcome"]["elapsed_ms"].clone();
    ann.start_free();
    ann.ok(json!({ "type": "start", "mode": "mystery" }));

    assert_eq!(
        server.get(&ann.token, "/api/me/statistics")["levels"],
        json!([
            { "level": 2, "size": "3x4", "solved": 120, "clean": 120, "best_ms": quick, "median_ms": quick },
            { "level": 2, "size": "5x4", "solved": 1, "clean": 0, "best_ms": slow, "median_ms": slow },
        ])
    );
    assert_eq!(server.get(&server.guest("Bo"), "/api/me/statistics")["levels"], json!([]));
    let history = server.get(&ann.token, "/api/me/history");
    let sizes: BTreeSet<_> =
        history["plays"].as_array().unwrap().iter().map(|play| play["size"].as_str()).collect();
    assert_eq!(sizes, [None, Some("3x4"), Some("4x5"), Some("5x4")].into());
}
