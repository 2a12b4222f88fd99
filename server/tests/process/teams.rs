//! Team races: who plays with whom, and what stays within a team.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Nodes, Server, Socket};
use crate::modes::{placings, pooled, replay, start};

/// Puts each seat into the team with that number.
pub fn divide(host: &mut Socket, numbers: &[u8]) {
    host.ok(host.order("deal_teams", json!({ "teams": numbers.iter().max() })));
    for (seat, team) in numbers.iter().enumerate() {
        host.ok(host.order("move_to_team", json!({ "seat": seat, "team": team })));
    }
}

fn teams_of(player: &Socket) -> Value {
    player.room["members"].as_array().unwrap().iter().map(|member| member["team"].clone()).collect()
}

fn clues_in(play: &Value) -> Vec<Value> {
    let squares = play["revealed"].as_array().unwrap().iter();
    squares.filter(|square| square["clue"].is_object()).map(|square| square["cell"].clone()).collect()
}

fn solve_together(server: &Server, team: &mut [Socket]) {
    for turn in 0.. {
        let everything = pooled(server, team);
        if !everything.play["outcome"].is_null() {
            return;
        }
        team[turn % team.len()].ok(everything.forced_tap());
    }
}

/// Every object in `value`, at any depth.
fn objects(value: &Value) -> Vec<&Value> {
    match value {
        Value::Object(fields) => [value].into_iter().chain(fields.values().flat_map(objects)).collect(),
        Value::Array(items) => items.iter().flat_map(objects).collect(),
        _ => Vec::new(),
    }
}

/// Reads every frame that `socket` has had for anything of a team other than that of `own` seats, and for a clue of
/// another hand than that of `seat`.
#[track_caller]
fn check_frames(socket: &mut Socket, own: &[usize], seat: Option<usize>) {
    socket.catch_up();
    let is_own = |seat: &Value| own.iter().any(|own| seat == own);
    let racers = socket.room["round"]["racers"].as_array().unwrap();
    let play = racers.iter().find(|racer| is_own(&racer["seat"])).map(|racer| &racer["play"]);
    for frame in &socket.heard {
        assert!(frame["play"].is_null() || Some(&frame["play"]) == play, "{frame}");
        for part in objects(frame) {
            let is_private = part["text"].as_str().is_some_and(|text| text.starts_with("secret"))
                || part["focus"].is_number()
                || part["type"] == "pointed";
            assert!(!is_private || is_own(&part["seat"]), "{frame}");
            let is_of_a_board =
                part["cell"].is_number() || part["constraints"].is_array() || part["answer"].is_string();
            assert!(!is_of_a_board || frame["play"].is_string() || frame["type"] == "pointed", "{frame}");
            let is_shared = part["type"] == "shared" || part["shared_by"].is_number();
            assert!(
                !part["clue"].is_object() || is_shared || seat.is_some_and(|seat| part["holder"] == seat),
                "{frame}"
            );
        }
    }
}

/// Chats, points, looks, shares a clue and moves, as the first of `team`.
fn be_busy(server: &Server, team: &mut [Socket]) {
    let tap = pooled(server, team).forced_tap();
    let player = &mut team[0];
    player.ok(player.order("say", json!({ "text": "secret plan" })));
    player.ok(player.order("focus", json!({ "cell": 3 })));
    player.ok(player.order("point", json!({ "cell": 4 })));
    player.ok(json!({ "type": "share", "play": player.play["play"], "cell": clues_in(&player.play)[0] }));
    player.ok(tap);
    team[1].hear_until(|mate| {
        mate.pulse["members"].as_array().unwrap().iter().any(|member| member["focus"] == 3)
    });
    team[1].catch_up();
    for kind in ["said", "pointed", "shared", "revealed"] {
        assert!(team[1].heard.iter().any(|frame| frame["type"] == kind), "{kind}");
    }
}

#[test]
fn no_frame_shows_a_team_anything_of_another_before_it_has_finished() {
    let mut server = Server::start();
    let (code, mut players) = server.room_of::<5>("coop");
    let mut watcher = server.player("Watcher");
    watcher.ok(json!({ "type": "join", "room": code, "spectate": true }));
    let mut projector = server.connect(&players[0].token);
    projector.ok(json!({ "type": "join", "room": code, "spectate": true }));
    divide(&mut players[0], &[1, 1, 1, 2, 2]);
    start(&mut players, &code, &json!({ "mode": "split", "teams": 2, "level": 1 }));
    assert_eq!(teams_of(&players[4]), json!([1, 1, 1, 2, 2, null]));
    assert!(players.iter().all(|player| !clues_in(&player.play).is_empty()));

    let (reds, blues) = players.split_at_mut(3);
    be_busy(&server, reds);
    be_busy(&server, blues);
    reds[1].ok(reds[1].order("say", json!({ "text": "good luck", "everyone": true })));
    let peek = json!({ "type": "resume", "play": reds[0].play["play"] });
    for nosy in [&mut blues[0], &mut watcher] {
        nosy.refused(peek.clone(), "forbidden");
        nosy.refused(json!({ "type": "share", "play": reds[0].play["play"], "cell": 0 }), "forbidden");
        nosy.refused(pooled(&server, reds).forced_tap(), "forbidden");
        assert_eq!(replay(&server, nosy, &reds[0].play).0, 403);
        assert!(nosy.heard.iter().any(|frame| frame["text"] == "good luck"));
    }
    let check_all = |players: &mut [Socket; 5], onlookers: [&mut Socket; 2]| {
        for (seat, player) in players.iter_mut().enumerate() {
            check_frames(player, if seat < 3 { &[0, 1, 2] } else { &[3, 4] }, Some(seat));
        }
        onlookers.into_iter().for_each(|onlooker| check_frames(onlooker, &[], None));
    };
    check_all(&mut players, [&mut watcher, &mut projector]);

    // All of it is read back from the database, and again each gets only their own.
    let hands = players.each_ref().map(|player| clues_in(&player.play));
    server.crash_and_restart();
    let mut players = players.map(|player| server.rejoin(&player));
    assert_eq!(players.each_ref().map(|player| clues_in(&player.play)), hands);
    let chat = players[4].heard.iter().find(|frame| frame["type"] == "chat").unwrap();
    let lines: Value =
        chat["lines"].as_array().unwrap().iter().map(|line| json!([line["seat"], line["team"]])).collect();
    assert_eq!(lines, json!([[3, 2], [1, null]]));
    let [mut watcher, mut projector] = [watcher, projector].map(|onlooker| {
        let mut back = server.connect(&onlooker.token);
        back.ok(json!({ "type": "join", "room": code, "spectate": true }));
        back
    });
    solve_together(&server, &mut players[..3]);
    watcher.hear_until(|watcher| watcher.pulse["teams"][0]["solved_ms"].is_u64());
    check_all(&mut players, [&mut watcher, &mut projector]);

    let mut finisher = server.connect(&players[2].token);
    finisher.resume(&players[3].play);
    assert_eq!(finisher.seq(), players[3].seq());
    solve_together(&server, &mut players[3..]);
    let mut table = placings(&mut watcher);
    table.sort_by_key(|row| row[0].as_u64());
    assert_eq!(json!(table), json!([[0, 1, 10], [1, 1, 10], [2, 1, 10], [3, 2, 8], [4, 2, 8]]));

    // In the next round the same number stands for other people.
    divide(&mut players[0], &[2, 1, 1, 1, 2]);
    start(&mut players, &code, &json!({ "mode": "coop", "teams": 2, "size": "3x3" }));
    server.crash_and_restart();
    let mut back = server.rejoin(&players[0]);
    assert!(back.heard.iter().all(|frame| !frame.to_string().contains("secret")));
    back.ok(back.order("end_round", json!({})));
}

#[test]
fn a_lockout_is_the_teams_and_a_latecomer_joins_the_smallest_and_reads_its_chat() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<5>("coop");
    start(&mut players, &code, &json!({ "teams": 2 }));
    let plays: BTreeSet<String> = players.iter().map(|player| player.play["play"].to_string()).collect();
    assert_eq!(plays.len(), 2);
    let team_size =
        |seat: usize| players.iter().filter(|mate| mate.play["play"] == players[seat].play["play"]).count();
    let (small, large): (Vec<usize>, Vec<usize>) = (0..5).partition(|&seat| team_size(seat) == 2);
    assert_eq!((small.len(), large.len()), (2, 3));

    let speaker = &mut players[small[0]];
    speaker.ok(speaker.order("say", json!({ "text": "we need help" })));
    let mut late = server.player("Late");
    late.ok(json!({ "type": "join", "room": code }));
    assert_eq!(late.play["play"], players[small[0]].play["play"]);
    assert!(late.heard.iter().any(|frame| frame["lines"][0]["text"] == "we need help"));

    // Each mistake doubles the lockout, so a slow machine needs only another turn to see one.
    let mate = &mut players[small[1]];
    while {
        late.insist(late.guess(0));
        mate.ask(mate.guess(1))["reason"] != "locked_out"
    } {}
    players[large[0]].tap_forced();
    let host = &mut players[0];
    host.refused(host.order("move_to_team", json!({ "seat": 5, "team": 1 })), "forbidden");
}

#[test]
fn teams_that_cannot_be_made_are_refused_with_the_cause() {
    let server = Server::start();
    let (code, [mut host, ..]) = server.room_of::<3>("coop");
    let in_teams = |mode, teams| json!({ "type": "start", "room": code, "mode": mode, "teams": teams });
    for teams in [-1, 0, 1, 17] {
        let refusal = host.refused(in_teams("coop", teams), "bad_request");
        assert!(refusal["message"].as_str().unwrap().contains("from 2 to 16 teams"), "{refusal}");
    }
    host.refused(in_teams("race", 2), "bad_request");
    assert_eq!(host.refused(in_teams("split", 2), "forbidden")["reason"], "not_two_to_eight");
    let today = server.get(&host.token, "/api/calendar")["today"].clone();
    let daily = json!({ "type": "start", "room": code, "teams": 2, "day": today });
    assert_eq!(host.refused(daily, "forbidden")["reason"], "coop_only");
    assert_eq!(host.refused(in_teams("coop", 4), "forbidden")["reason"], "too_few_for_teams");
}

#[test]
fn on_a_links_board_every_hand_begins_with_a_clue_and_the_link_itself_is_unchanged() {
    let mut server = Server::start();
    let (code, mut players) = server.room_of::<4>("split");
    let board = server.make_board(&players[0], &json!({ "level": 2, "size": "5x5" }));
    let mut alone = server.player("Alone");
    alone.ok(crate::harness::by_link(&board));
    start(&mut players, &code, &json!({ "board": board }));
    assert!(players.iter().all(|player| !clues_in(&player.play).is_empty()));
    let shown = players[0].play["revealed"].clone();

    server.crash_and_restart();
    let mut players = players.map(|player| server.rejoin(&player));
    assert_eq!(players[0].play["revealed"], shown);
    solve_together(&server, &mut players);
    placings(&mut players[0]);
    let initial = replay(&server, &players[0], &players[0].play).1["initial"].clone();
    assert_eq!(initial.as_array().unwrap().len(), shown.as_array().unwrap().len());
    let mut later = server.player("Later");
    later.ok(crate::harness::by_link(&board));
    assert_eq!(later.play["revealed"], alone.play["revealed"]);
}

#[test]
#[ignore = "needs Postgres"]
fn a_teams_chat_and_board_stay_its_own_across_two_nodes() {
    let nodes = Nodes::start(2, &[]);
    let mut players: [Socket; 4] = std::array::from_fn(|seat| nodes.servers[seat % 2].player("Player"));
    let code = nodes.servers[0].open_room(&players[0], "split", 8);
    players.iter_mut().for_each(|player| drop(player.ok(json!({ "type": "join", "room": code }))));
    divide(&mut players[0], &[1, 1, 2, 2]);
    start(&mut players, &code, &json!({ "teams": 2, "level": 1 }));
    for player in &mut players {
        player.ok(player.order("say", json!({ "text": "secret plan" })));
    }
    for (seat, player) in players.iter_mut().enumerate() {
        player.hear_until(|player| player.heard.iter().filter(|frame| frame["type"] == "said").count() == 2);
        check_frames(player, if seat < 2 { &[0, 1] } else { &[2, 3] }, Some(seat));
    }
}
