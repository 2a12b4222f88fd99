//! Mystery, alone and in rooms.

use std::collections::HashSet;

use hunchless_engine::mystery::{Country, FlagHint};
use serde_json::{Value, from_value, json};

use crate::harness::{Server, Socket, hunchless};

pub fn guess(player: &Socket, country: &str) -> Value {
    json!({ "type": "guess", "play": player.play["play"], "country": country })
}

/// The countries not yet guessed that fit every hint so far, or with `fitting` false those that do not.
pub fn candidates(player: &Socket, fitting: bool) -> Vec<Country> {
    let hints: Vec<FlagHint> = from_value(player.play["hints"].clone()).unwrap();
    let field = hints.iter().map(FlagHint::fits).reduce(|field, fits| &field & &fits).unwrap();
    let is_new = |country: &Country| {
        player.play["guesses"].as_array().unwrap().iter().all(|guess| guess["country"] != country.code())
    };
    Country::all().filter(|country| field.contains(country) == fitting).filter(is_new).collect()
}

pub fn miss(player: &mut Socket) {
    player.ok(guess(player, candidates(player, false)[0].code()));
}

pub fn win(player: &mut Socket) {
    while player.play["outcome"].is_null() {
        player.ok(guess(player, candidates(player, true)[0].code()));
    }
    assert_eq!(player.play["outcome"]["solved"], true);
}

fn start(player: &mut Socket) {
    player.ok(json!({ "type": "start", "mode": "mystery" }));
}

pub fn room_of_two(server: &Server, mode: &str) -> (Value, [Socket; 2]) {
    let mut players = ["Ann", "Bo"].map(|name| server.player(name));
    let setup = json!({ "game": "mystery", "mode": mode });
    let code = server.request_as(&players[0].token, "POST", "/api/rooms", &setup).ok()["code"].clone();
    players.iter_mut().for_each(|player| drop(player.ok(json!({ "type": "join", "room": code }))));
    (json!({ "type": "start", "room": code }), players)
}

#[test]
fn the_answer_stays_on_the_server_through_a_crash_until_the_eighth_guess() {
    let mut server = Server::start();
    let mut before = server.player("Ann");
    start(&mut before);
    (0..4).for_each(|_| miss(&mut before));
    server.crash_and_restart();
    let mut ann = server.connect(&before.token);
    ann.resume(&before.play);
    assert_eq!([&ann.play["hints"], &ann.play["guesses"]], [&before.play["hints"], &before.play["guesses"]]);
    (0..3).for_each(|_| miss(&mut ann));
    let [target] = candidates(&ann, true)[..] else { panic!("eight hints leave one country") };
    let pages = ["/api/me/history", "/api/me/export"].map(|path| server.get(&ann.token, path));
    let told = json!([before.heard, ann.heard, pages]).to_string();
    assert!(
        [target.code(), "answer", "target", "seed"].iter().all(|word| !told.contains(&format!("\"{word}\""))),
        "{told}"
    );

    miss(&mut ann);
    let outcome = ann.play["outcome"].clone();
    assert_eq!(
        ["answer", "solved", "mistakes", "hints_used"].map(|field| outcome[field].clone()),
        [json!(target), json!(false), json!(8), json!(8)]
    );
    ann.refused(guess(&ann, target.code()), "forbidden");
    assert_eq!(server.get(&ann.token, "/api/me/history")["plays"][0]["outcome"]["solved"], false);
}

#[test]
fn only_a_new_and_known_country_costs_a_guess() {
    let server = Server::start();
    let mut ann = server.player("Ann");
    start(&mut ann);
    let wrong = candidates(&ann, false)[0];
    let sent = ann.send(guess(&ann, &format!(" {} ", wrong.name("pt").to_uppercase())));
    ann.answer_to(&sent);
    ann.ok(sent);
    ann.refused(guess(&ann, wrong.code()), "already_guessed");
    for (typed, code, all) in [
        ("Congo", "ambiguous_country", json!(["CD", "CG"])),
        ("Portgual", "unknown_country", json!(["PT"])),
        ("", "unknown_country", json!([])),
    ] {
        assert_eq!(ann.refused(guess(&ann, typed), code)["candidates"], all);
    }
    let outside = ann.refused(guess(&ann, "Western Sahara"), "unknown_country");
    assert_eq!(
        [&outside["message"], &outside["candidates"]],
        [&json!("that place is not in this game"), &json!([])]
    );
    ann.refused(ann.tap(0, 0), "bad_request");
    ann.refused(json!({ "type": "hint", "play": ann.play["play"] }), "bad_request");
    server.player("Bo").refused(guess(&ann, "FR"), "forbidden");
    assert_eq!(ann.seq(), 1);
    win(&mut ann);
    ann.start_free();
    ann.refused(guess(&ann, "FR"), "bad_request");
}

#[test]
fn neither_a_player_nor_a_room_meets_a_country_twice_in_fifty_games() {
    let mut server = Server::start();
    let (round, [host, _]) = room_of_two(&server, "coop");
    let mut alone = HashSet::new();
    let mut together = HashSet::new();
    for _ in 0..2 {
        let mut ann = server.connect(&host.token);
        ann.ok(json!({ "type": "join", "room": round["room"] }));
        for _ in 0..25 {
            ann.ok(round.clone());
            ann.ok(ann.order("end_round", json!({})));
            assert!(together.insert(ann.room["round"]["answer"].as_str().unwrap().to_owned()));
            start(&mut ann);
            win(&mut ann);
            assert!(alone.insert(ann.play["outcome"]["answer"].to_string()));
        }
        server.crash_and_restart();
    }
}

#[test]
fn in_coop_the_guesses_are_shared() {
    let server = Server::start();
    let (mut round, [mut ann, mut bo]) = room_of_two(&server, "coop");
    ann.ok(round.clone());
    miss(&mut ann);
    bo.catch_up();
    bo.refused(guess(&bo, ann.play["guesses"][0]["country"].as_str().unwrap()), "already_guessed");
    assert!(!json!(bo.heard).to_string().contains("answer"));
    win(&mut bo);
    ann.hear_until(|ann| ann.room["round"]["over"] == true);
    assert_eq!(
        [&ann.play["guesses"], &ann.room["round"]["answer"]],
        [&bo.play["guesses"], &bo.play["outcome"]["answer"]]
    );
    assert_eq!([&ann.room["members"][0]["score"], &ann.room["members"][1]["score"]], [5, 5]);

    round["mode"] = "split".into();
    ann.refused(round, "bad_request");
    assert_eq!(
        server
            .request_as(&ann.token, "POST", "/api/rooms", &json!({ "game": "mystery", "mode": "split" }))
            .status,
        400
    );
}

#[test]
fn in_a_race_a_rival_learns_nothing_and_the_first_win_leads_on_any_guess() {
    let server = Server::start();
    let (round, [mut ann, mut bo]) = room_of_two(&server, "race");
    ann.ok(round);
    [&mut ann, &mut bo].into_iter().for_each(|racer| racer.hear_until(|racer| racer.play.is_object()));
    assert!(ann.play["hints"] == bo.play["hints"] && ann.play["play"] != bo.play["play"]);
    (0..7).for_each(|_| miss(&mut bo));
    win(&mut bo);
    ann.refused(json!({ "type": "resume", "play": bo.play["play"] }), "forbidden");
    ann.hear_until(|ann| ann.pulse["race"][1]["solved_ms"].is_number());
    assert!(["answer", "country"].iter().all(|key| !json!(ann.heard).to_string().contains(key)));
    miss(&mut ann);
    ann.ok(guess(&ann, bo.play["outcome"]["answer"].as_str().unwrap()));
    ann.hear_until(|ann| ann.room["round"]["over"] == true);
    assert_eq!([&ann.room["members"][0]["score"], &ann.room["members"][1]["score"]], [8, 10]);
}

#[test]
fn the_commands_print_hints_and_resolve_names() {
    let run = |arguments: &[&str]| {
        String::from_utf8(hunchless().arg("mystery").args(arguments).output().unwrap().stdout).unwrap()
    };
    assert_eq!(run(&["resolve", "ivory", "coast"]), "{\"match\":\"CI\",\"candidates\":[]}\n");
    assert_eq!(run(&["resolve", "Congo"]), "{\"match\":null,\"candidates\":[\"CD\",\"CG\"]}\n");
    let [first, again, other] = ["1", "1", "2"].map(|seed| run(&["hints", "--seed", seed]));
    assert!(first == again && first != other && first.lines().count() == 205);
    let line: Value = serde_json::from_str(first.lines().next().unwrap()).unwrap();
    let hint = &line["hints"][0];
    assert!(
        hint["type"].is_string()
            && hint["tier"] == 0
            && hint["fits"].as_array().unwrap().contains(&line["code"])
    );
}

#[test]
fn giving_up_a_race_does_not_buy_the_answer() {
    let server = Server::start();
    let (round, [mut ann, mut bo]) = room_of_two(&server, "race");
    ann.ok(round);
    bo.hear_until(|bo| bo.play.is_object());
    bo.ok(bo.order("give_up", json!({})));
    bo.resume(&bo.play.clone());
    assert!(bo.play["outcome"].is_object() && !json!(bo.heard).to_string().contains("answer"));
    ann.ok(ann.order("end_round", json!({})));
    bo.hear_until(|bo| bo.room["round"]["answer"].is_string());
}

#[test]
fn starts_at_the_same_moment_all_succeed() {
    let server = Server::start();
    let token = server.guest("Ann");
    let mut tabs = [(); 5].map(|()| server.connect(&token));
    let sent = tabs.each_mut().map(|tab| tab.send(json!({ "type": "start", "mode": "mystery" })));
    assert!(tabs.iter_mut().zip(&sent).all(|(tab, start)| tab.answer_to(start)["type"] == "ok"));
}
