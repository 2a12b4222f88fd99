//! One player: the daily, free play, resuming, and what stays hidden.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::harness::{Server, eventually};
use crate::sign_in::at_once;

#[test]
fn everyone_gets_the_same_daily_and_starting_again_returns_to_it() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let mut bo = server.player("Bo");
    let daily = json!({ "type": "start", "mode": "daily" });
    let started = ann.ok(daily.clone());
    assert_eq!(started["play"], ann.play["play"]);
    assert_ne!(bo.ok(daily.clone())["play"], started["play"]);
    for field in ["width", "height", "tags", "label_seed", "opening", "revealed", "origin"] {
        assert_eq!(ann.play[field], bo.play[field]);
    }
    ann.tap_forced();
    let mut second_tab = server.connect(&ann.token);
    second_tab.ok(daily);
    assert_eq!(second_tab.view(), ann.view());
}

#[test]
fn the_day_is_the_date_in_the_servers_time_zone() {
    // These two are 26 hours apart, so they never share a date.
    for zone in ["Etc/GMT+12", "Pacific/Kiritimati"] {
        let today = || jiff::Timestamp::now().in_tz(zone).unwrap().date().to_string();
        let server = Server::with(&["--timezone", zone]);
        let mut player = server.player("Ann");
        let before = today();
        player.ok(json!({ "type": "start", "mode": "daily" }));
        assert!([before, today()].iter().any(|day| player.play["origin"]["day"] == *day));
    }
}

#[test]
fn free_play_has_the_size_asked_for_and_ends_with_its_result() {
    let server = Server::start();
    let mut player = server.player("Ann");
    player.ok(json!({ "type": "start", "mode": "free", "level": 2, "size": "5x3" }));
    assert_eq!([&player.play["width"], &player.play["height"], &player.play["level"]], [5, 3, 2]);
    player.refused(player.guess(0), "not_forced");
    player.finish();
    assert_eq!(player.play["revealed"].as_array().unwrap().len(), 15);
    assert_eq!(player.play["outcome"]["mistakes"], 1);
    player.refused(player.tap(0, 0), "already_revealed");
}

#[test]
fn a_refusal_does_not_tell_a_lucky_guess_from_a_wrong_one() {
    let server = Server::start();
    let mut player = server.player("Ann");
    player.start_free();
    let [zero, one] = [0, 1].map(|state| {
        player.heard.clear();
        player.refused(player.guess(state), "not_forced");
        let mut frames = player.heard.clone();
        frames
            .iter_mut()
            .for_each(|frame| frame.as_object_mut().unwrap().retain(|key, _| key != "id" && key != "seq"));
        frames
    });
    assert_eq!(zero, one);
    assert_eq!(player.play["mistakes"], 2);
}

#[test]
fn resuming_sends_the_missed_events_or_else_a_snapshot() {
    let server = Server::start();
    let mut player = server.player("Ann");
    player.start_free();
    for _ in 0..140 {
        player.refused(player.guess(0), "not_forced");
    }
    player.tap_forced();
    let resume = |after: Value| -> Vec<Value> {
        let mut other = server.connect(&player.token);
        other.ok(json!({ "type": "resume", "play": player.play["play"], "after": after }));
        other.heard.iter().map(|message| json!([message["type"], message["seq"]])).collect()
    };
    let ok = json!(["ok", null]);
    assert_eq!(resume(json!(139)), [json!(["mistake", 140]), json!(["revealed", 141]), ok.clone()]);
    assert_eq!(resume(json!(141)), std::slice::from_ref(&ok));
    for far_behind_or_ahead in [json!(1), json!(142), json!(null)] {
        assert_eq!(resume(far_behind_or_ahead), [json!(["play", 141]), ok.clone()]);
    }
}

#[test]
fn two_tabs_follow_one_play_and_resuming_twice_doubles_nothing() {
    let server = Server::start();
    let mut first = server.player("Ann");
    first.start_free();
    let mut second = server.connect(&first.token);
    second.resume(&first.play);
    second.resume(&first.play);
    first.finish();
    second.catch_up();
    assert_eq!(second.view(), first.view());
}

/// Every object anywhere in `value`.
fn objects(value: &Value) -> Vec<&serde_json::Map<String, Value>> {
    match value {
        Value::Object(object) => object.values().flat_map(objects).chain([object]).collect(),
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        _ => Vec::new(),
    }
}

#[test]
fn no_frame_of_a_whole_game_holds_the_solution_a_seed_or_an_unreleased_clue() {
    let server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code, "level": 5 }));
    let mut daily = server.player("Ann");
    daily.ok(json!({ "type": "start", "mode": "daily" }));
    for player in [&mut host, &mut daily] {
        while player.play["outcome"].is_null() {
            if player.hidden().iter().any(|(_, state)| state.is_none()) {
                player.refused(player.guess(1), "not_forced");
            }
            player.tap_forced();
            player.resume(&player.play.clone());
        }
    }
    friend.catch_up();

    // A field that is new to the protocol fails this test until someone has checked it and listed it.
    let harmless = "type id play seq origin kind day code width height level tags label_seed opening revealed cell \
        state clue seat mistakes elapsed_ms outcome message room room_seq game mode seats host members name round \
        number over theme hints_used hint ends_hint \
 holder locked_ms solved settings locked approval chat_off pinned link owner role muted score size racers \
 holders gave_up absent starts_in_ms ends_in_ms placings place points solved_ms lines presence focus spectators race ending \
        choose_teams race_hints top_five reactions_off hints shared penalty_ms";
    for player in [host, friend, daily] {
        let squares = player.play["revealed"].as_array().unwrap();
        let mut showing: HashSet<u64> = squares
            .iter()
            .filter(|square| square["seat"].is_null())
            .map(|square| square["cell"].as_u64().unwrap())
            .collect();
        assert!(player.heard.len() > 15);
        for frame in &player.heard {
            if frame["type"] == "revealed" {
                showing.insert(frame["cell"].as_u64().unwrap());
            }
            let mut rest = frame.to_string();
            let released =
                squares.iter().filter(|square| showing.contains(&square["cell"].as_u64().unwrap()));
            for clue in
                released.map(|square| &square["clue"]).chain(player.play["opening"].as_array().unwrap())
            {
                rest = rest.replace(&clue.to_string(), "null");
            }
            let rest: Value = serde_json::from_str(&rest).unwrap();
            for object in objects(&rest) {
                assert!(
                    object.keys().all(|key| harmless.split_whitespace().any(|known| known == key)),
                    "{frame}"
                );
                assert!(
                    !object.contains_key("state") || showing.contains(&object["cell"].as_u64().unwrap()),
                    "{frame}"
                );
            }
        }
    }
}

#[test]
fn many_replays_of_a_play_with_50_000_mistakes_each_show_the_first_thousand_and_every_square() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let path = server.give_mistakes(&mut ann, 50_000);
    let squares = ann.heard.iter().filter(|message| message["type"] == "revealed").count();
    let statuses = at_once(20, |_| {
        let reply = server.request_as(&ann.token, "GET", &path, &json!(null));
        let moments = reply.ok()["moments"].as_array().unwrap().clone();
        let count = |kind: &str| moments.iter().filter(|moment| moment["kind"] == kind).count();
        assert_eq!([count("mistake"), count("revealed")], [1000, squares]);
        reply
    });
    assert_eq!(statuses, [200; 20]);
}

#[test]
fn a_kind_of_board_that_has_been_asked_for_is_made_ahead_and_each_is_dealt_once() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    let mut boards = HashSet::new();
    for _ in 0..4 {
        ann.ok(json!({ "type": "start", "mode": "free", "level": 2, "size": "4x4" }));
        assert!(ann.play["level"] == 2 && ann.play["height"] == 4);
        assert!(boards.insert(json!([ann.play["tags"], ann.play["revealed"]]).to_string()));
        eventually!(|| server.gauge("boards_ready") > 0);
    }
    ann.finish();
}
