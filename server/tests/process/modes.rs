//! Races and split clues, and how rounds end.

use serde_json::{Value, json};

use crate::harness::{Server, Socket, eventually};

pub fn start<const N: usize>(players: &mut [Socket; N], code: &str, extra: &Value) {
    let mut start = json!({ "type": "start", "room": code });
    start.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
    let before = players[0].play["play"].clone();
    players[0].ok(start);
    players.iter_mut().for_each(|player| {
        player.hear_until(|player| !player.play.is_null() && player.play["play"] != before)
    });
}

pub fn placings(player: &mut Socket) -> Vec<Value> {
    player.hear_until(|player| player.room["round"]["over"] == true);
    player.room["round"]["placings"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["seat"], row["place"], row["points"]]))
        .collect()
}

pub fn replay(server: &Server, asker: &Socket, of: &Value) -> (u16, Value) {
    let reply = server.request_as(
        &asker.token,
        "GET",
        &format!("/api/plays/{}/replay", of["play"].as_str().unwrap()),
        &Value::Null,
    );
    (reply.status, reply.json())
}

#[test]
fn racers_get_one_board_and_see_nothing_of_each_others_until_they_have_solved_it() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<3>("race");
    let mut spectator = server.player("Watcher");
    spectator.ok(json!({ "type": "join", "room": code, "spectate": true }));
    start(&mut players, &code, &json!({}));
    let [mut ann, mut bo, mut cy] = players;
    assert!(ann.play["play"] != bo.play["play"] && ann.play["revealed"] == bo.play["revealed"]);
    assert!(ann.heard.iter().any(|message| message["round"]["starts_in_ms"].is_u64()));

    bo.tap_forced();
    let peek = json!({ "type": "resume", "play": bo.play["play"] });
    ann.refused(peek.clone(), "forbidden");
    ann.refused(bo.forced_tap(), "forbidden");
    ann.refused(json!({ "type": "hint", "play": ann.play["play"] }), "forbidden");
    bo.refused(bo.order("focus", json!({ "cell": 1 })), "forbidden");
    bo.refused(bo.order("point", json!({ "cell": 1 })), "forbidden");
    cy.ok(cy.order("give_up", json!({})));
    assert_eq!(cy.play["outcome"]["solved"], false);
    for nosy in [&mut cy, &mut spectator] {
        nosy.refused(peek.clone(), "forbidden");
    }
    assert_eq!(replay(&server, &cy, &cy.play).0, 403);
    ann.finish();
    assert!(ann.heard.iter().all(|message| message["play"].is_null() || message["play"] == ann.play["play"]));
    ann.ok(peek);
    assert_eq!(ann.view(), bo.view());
    spectator.hear_until(|watcher| {
        watcher.pulse["race"][0]["solved_ms"].is_u64() && watcher.pulse["race"][1]["done"] == 1
    });

    bo.finish();
    assert_eq!(placings(&mut spectator), [json!([0, 1, 10]), json!([1, 2, 8]), json!([2, 3, 0])]);
    assert!(spectator.heard.iter().all(|message| message["play"].is_null()));
    let (_, replayed) = replay(&server, &spectator, &bo.play);
    let cells = |list: &Value| -> Vec<Value> {
        list.as_array()
            .unwrap()
            .iter()
            .filter(|row| !row["seat"].is_null())
            .map(|row| row["cell"].clone())
            .collect()
    };
    assert_eq!(cells(&replayed["moments"]), cells(&bo.play["revealed"]));
    assert_eq!(replay(&server, &server.player("Stranger"), &bo.play).0, 403);
}

#[test]
fn a_lockout_holds_on_every_socket_and_through_a_restart() {
    let mut server = Server::start();
    let (code, mut players) = server.room_of::<1>("race");
    start(&mut players, &code, &json!({}));
    let [mut racer] = players;
    racer.refused(racer.guess(0), "not_forced");
    assert!(
        racer
            .heard
            .iter()
            .any(|message| message["type"] == "mistake" && message["locked_ms"].as_u64() > Some(0))
    );
    // Stretch this lockout to a day, so that the test does not depend on how fast a restart is.
    let body = json!({ "type": "mistake", "seat": 0, "cell": 0, "locked_until": jiff::Timestamp::now().as_millisecond() + 86_400_000 });
    server.database.execute(&format!(
        "UPDATE events SET body = '{body}' WHERE log = '{}'",
        racer.play["play"].as_str().unwrap()
    ));
    server.crash_and_restart();
    let refused = server.connect(&racer.token).refused(racer.forced_tap(), "rate_limited");
    assert!(refused["reason"] == "locked_out" && refused["retry_after_ms"].as_u64() > Some(80_000_000));
}

#[test]
fn a_latecomer_enters_a_race_and_the_host_can_end_it() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<1>("race");
    start(&mut players, &code, &json!({}));
    let [mut host] = players;
    let mut late = server.player("Late");
    late.ok(json!({ "type": "join", "room": code }));
    assert_eq!(late.play["revealed"], host.play["revealed"]);
    late.tap_forced();
    late.refused(late.order("end_round", json!({})), "forbidden");
    host.ok(host.order("end_round", json!({})));
    assert_eq!(placings(&mut late), [json!([1, 1, 5]), json!([0, 2, 0])]);
    assert_eq!(late.room["round"]["ending"], "host");
    assert_eq!(late.play["outcome"]["solved"], false);
    late.refused(late.forced_tap(), "forbidden");
}

#[test]
fn a_round_ends_by_its_time_limit_or_when_all_give_up_and_the_score_runs_on() {
    let mut server = Server::start();
    let (code, mut players) = server.room_of::<2>("coop");
    start(&mut players, &code, &json!({ "size": "3x3" }));
    players[0].finish();
    assert_eq!(placings(&mut players[1]), [json!([0, 1, 5]), json!([1, 1, 5])]);
    start(&mut players, &code, &json!({ "time_limit": 3 }));
    assert_eq!(placings(&mut players[1]), [json!([0, 1, 0]), json!([1, 1, 0])]);
    assert_eq!(players[1].room["round"]["ending"], "time_up");
    players[0].catch_up();
    start(&mut players, &code, &json!({}));
    let [mut host, mut friend] = players;
    let tap = friend.send(friend.forced_tap());
    friend.answer_to(&tap);
    friend.ok(friend.order("give_up", json!({})));
    friend.refused(friend.forced_tap(), "forbidden");
    friend.ok(tap);
    host.ok(host.order("give_up", json!({})));
    assert_eq!(host.room["round"]["ending"], "done");

    server.crash_and_restart();
    let mut back = server.connect(&host.token);
    back.ok(json!({ "type": "join", "room": code }));
    assert_eq!((&back.room["round"], &back.room["members"][1]["score"]), (&host.room["round"], &json!(5)));
}

/// What the players could work out by telling each other everything.
pub fn pooled(server: &Server, players: &mut [Socket]) -> Socket {
    players.iter_mut().for_each(Socket::catch_up);
    let mut pooled = server.connect(&players[0].token);
    pooled.play = players[0].play.clone();
    for (index, square) in pooled.play["revealed"].as_array_mut().unwrap().iter_mut().enumerate() {
        let seen =
            players.iter().map(|player| &player.play["revealed"][index]["clue"]).find(|clue| !clue.is_null());
        square["clue"] = seen.cloned().unwrap_or_default();
    }
    pooled
}

/// Checks that every clue that a socket was ever sent was that seat's to see, and returns how many there were.
fn own_clues_only(socket: &Socket, seat: Option<usize>) -> usize {
    let squares = socket
        .heard
        .iter()
        .flat_map(|message| message["revealed"].as_array().map_or(vec![message], |all| all.iter().collect()));
    let clues = squares.inspect(|square| {
        assert_eq!(square["clue"].is_object(), seat.is_some_and(|seat| square["holder"] == seat), "{square}")
    });
    let count = clues.filter(|square| square["clue"].is_object()).count();
    assert_eq!(
        socket
            .heard
            .iter()
            .map(|message| message.to_string().matches("\"constraints\"").count())
            .sum::<usize>(),
        count
    );
    count
}

#[test]
fn split_clues_needs_talk_and_shows_a_hand_to_its_holder_alone() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<3>("split");
    let mut spectator = server.player("Watcher");
    let mut projector = server.connect(&players[0].token);
    for watcher in [&mut spectator, &mut projector] {
        watcher.ok(json!({ "type": "join", "room": code, "spectate": true }));
    }
    start(&mut players, &code, &json!({}));
    let mut talks = 0;
    while players[0].play["outcome"].is_null() {
        let together = pooled(&server, &mut players);
        let alone = players.iter().find(|player| player.hidden().iter().any(|(_, state)| state.is_some()));
        talks += usize::from(alone.is_none());
        let tap = alone.unwrap_or(&together).forced_tap();
        players[1].ok(json!({ "type": "hint", "play": tap["play"] }));
        players[0].ok(tap);
        players[2].catch_up();
        players[2].resume(&together.play);
    }
    assert!(talks > 0);
    for (seat, player) in players.iter_mut().enumerate() {
        player.catch_up();
        let mut again = server.connect(&player.token);
        again.ok(json!({ "type": "resume", "play": player.play["play"], "after": 0 }));
        assert!(own_clues_only(player, Some(seat)) > 0);
        own_clues_only(&again, Some(seat));
    }
    for mut watcher in [spectator, projector] {
        watcher.catch_up();
        assert_eq!((watcher.seq(), own_clues_only(&watcher, None)), (players[0].seq(), 0));
    }
}

#[test]
fn a_hand_passes_on_when_its_holder_is_gone_or_the_host_deals_it_again() {
    let server = Server::with(&["--grace", "1"]);
    let (code, mut players) = server.room_of::<3>("split");
    start(&mut players, &code, &json!({}));
    let holds = |player: &Socket, seat: u64| {
        player.play["revealed"].as_array().unwrap().iter().any(|square| square["holder"] == seat)
    };
    while !(0..3).all(|seat| holds(&players[0], seat)) {
        let tap = pooled(&server, &mut players).forced_tap();
        players[0].ok(tap);
    }
    let [mut host, mut friend, gone] = players;
    drop(gone);
    host.hear_until(|host| !holds(host, 2));

    let mut late = server.player("Late");
    late.ok(json!({ "type": "join", "room": code }));
    friend.refused(friend.order("pass_hand", json!({ "from": 0, "to": 1 })), "forbidden");
    host.ok(host.order("pass_hand", json!({ "from": 1 })));
    let mut players = [host, friend, late];
    eventually!(|| {
        let tap = pooled(&server, &mut players).forced_tap();
        players[2].ok(tap);
        !players[2].play["outcome"].is_null()
    });
    assert!(holds(&players[2], 3) && !holds(&players[1], 1));
    [0, 1, 3]
        .into_iter()
        .zip(&players)
        .for_each(|(seat, player)| assert!(own_clues_only(player, Some(seat)) > 0));
}
