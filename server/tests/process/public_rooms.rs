//! Matchmaking, and the rooms that start by themselves.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Nodes, Server, Socket, by_link, eventually};
use crate::matches::{country, guess};
use crate::modes::placings;

fn find_room(server: &Server, token: &str, game: &str) -> Value {
    server.request_as(token, "POST", "/api/matchmaking", &json!({ "game": game })).ok()["code"].clone()
}

fn play_now(server: &Server, name: &str, game: &str) -> Socket {
    let mut player = server.player(name);
    player.ok(json!({ "type": "join", "room": find_room(server, &player.token, game) }));
    player
}

fn await_round(player: &mut Socket, number: u32) {
    player.hear_until(|player| {
        let round = &player.room["round"];
        round["number"] == number
            && round["racers"].as_array().unwrap().iter().any(|racer| racer["play"] == player.play["play"])
    });
}

fn playing(server: &Server) -> Value {
    server.request("GET", "/api/matchmaking", &[], "").ok()
}

fn pacers(player: &Socket) -> Value {
    let lanes = player.room["round"]["pacers"].as_array().unwrap().iter();
    lanes.map(|pacer| json!([pacer["kind"], pacer["pace"].as_array().unwrap().last()])).collect()
}

#[test]
fn a_lone_visitor_races_the_pacer_and_the_next_one_races_their_ghost() {
    let mut server = Server::start();
    let mut first = play_now(&server, "First", "deduction");
    let mut flags = play_now(&server, "Flags", "mystery");
    assert_eq!(
        json!([first.room["host"], first.room["owner"], first.room["preset"]]),
        json!([null, null, "public"])
    );
    assert!(first.room["next_round_in_ms"].as_u64().unwrap() <= 9000);
    assert_eq!(playing(&server), json!({ "deduction": 1, "mystery": 1 }));
    let orders = [
        ("say", json!({ "text": "hello" })),
        ("configure", json!({ "chat_off": false })),
        ("end_round", json!({})),
    ];
    orders
        .into_iter()
        .for_each(|(order, fields)| drop(first.refused(first.order(order, fields), "forbidden")));
    first.refused(json!({ "type": "start", "room": first.room["room"] }), "forbidden");
    first.ok(first.order("react", json!({ "reaction": "wow" })));

    [&mut first, &mut flags].into_iter().for_each(|player| await_round(player, 1));
    assert_eq!(pacers(&first), json!([["par", first.hidden().len() * 10_000]]));
    assert_eq!(pacers(&flags), json!([["par", 60_000]]));
    // Nobody is sent to a round that has begun.
    assert_ne!(find_room(&server, &first.token, "deduction"), first.room["room"]);
    let opening = first.play["revealed"].clone();
    first.finish();
    let answer = country(&server, &flags);
    guess(&mut flags, answer);
    assert_eq!([&mut first, &mut flags].map(placings), [[json!([0, 1, 10])], [json!([0, 1, 10])]]);
    let times = [&first, &flags].map(|player| player.play["outcome"]["elapsed_ms"].clone());
    flags.ok(flags.order("leave", json!({})));
    assert_eq!(playing(&server), json!({ "deduction": 1, "mystery": 0 }));
    assert_eq!(server.get(&first.token, "/api/me/rooms")["rooms"], json!([]));

    // One visitor hears the answer in the break, and another plays the board through a link.
    let mut told = server.player("Told");
    told.ok(json!({ "type": "join", "room": flags.room["room"] }));
    assert_eq!(told.room["round"]["answer"], answer);
    let mut linked = server.player("Linked");
    linked.ok(by_link(&server.share(&first)));
    server.database.execute("UPDATE public_rooms SET open_until = 0");
    linked.ok(json!({ "type": "join", "room": find_room(&server, &linked.token, "deduction") }));

    // The next visitors get rooms of their own, and the first one's room goes on after a restart.
    server.database.execute("UPDATE public_rooms SET open_until = 0");
    let [second, more_flags] = ["deduction", "mystery"].map(|game| play_now(&server, "Second", game));
    server.crash_and_restart();
    let [mut first, mut second, mut more_flags, mut told, mut linked] =
        [first, second, more_flags, told, linked].map(|player| server.rejoin(&player));
    [&mut second, &mut more_flags].into_iter().for_each(|player| await_round(player, 1));
    assert_eq!([&second, &more_flags].map(pacers), times.map(|time| json!([["ghost", time]])));
    assert_eq!(second.play["revealed"], opening);
    assert!(second.heard.iter().all(|frame| !frame.to_string().contains("First")));
    // Whoever knows a board is not dealt it.
    for (player, round) in [(&mut first, 2), (&mut told, 2), (&mut linked, 1)] {
        await_round(player, round);
        assert_eq!(pacers(player)[0][0], "par");
    }
}

#[test]
fn the_switch_stops_matchmaking_and_new_rounds_until_it_is_on_again() {
    let server = Server::start();
    let mut player = play_now(&server, "Visitor", "deduction");
    server.switch(&["public_rooms", "off"]);
    let ask = |game| {
        server.request_as(&player.token, "POST", "/api/matchmaking", &json!({ "game": game })).json()["code"]
            .clone()
    };
    assert_eq!([ask("deduction"), ask("chess")], ["switched_off", "bad_request"]);
    server.player("Late").refused(json!({ "type": "join", "room": player.room["room"] }), "switched_off");
    eventually!(|| {
        let room = server.rejoin(&player).room;
        room["next_round_in_ms"] == 0 && room["round"].is_null()
    });
    server.switch(&["public_rooms", "on"]);
    await_round(&mut player, 1);
}

/// Has so many ask at one instant, spread over `servers`, and returns the rooms that they are given.
fn ask_together(servers: &[Server], count: usize) -> Vec<(String, Value)> {
    let tokens: Vec<_> =
        servers.iter().cycle().take(count).map(|server| (server, server.guest("Visitor"))).collect();
    std::thread::scope(|scope| {
        let asked = tokens.iter().map(|(server, token)| {
            scope.spawn(move || (token.clone(), find_room(server, token, "deduction")))
        });
        Vec::from_iter(asked).into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

#[test]
fn those_who_ask_together_fill_one_room_before_another_opens() {
    let found = ask_together(&[Server::start()], 20);
    let rooms: BTreeSet<String> = found.iter().map(|(_, code)| code.to_string()).collect();
    let size = |room: &String| found.iter().filter(|(_, code)| &code.to_string() == room).count();
    assert_eq!(BTreeSet::from_iter(rooms.iter().map(size)), [4, 16].into());
}

#[test]
#[ignore = "needs Postgres"]
fn those_who_ask_together_on_two_nodes_race_each_other() {
    let nodes = Nodes::start(2, &[]);
    let join = |((token, code), server): (&(String, Value), &Server)| {
        let mut player = server.connect(token);
        player.ok(json!({ "type": "join", "room": code }));
        player
    };
    let mut players: Vec<_> =
        ask_together(&nodes.servers, 6).iter().zip(nodes.servers.iter().cycle()).map(join).collect();
    players.iter_mut().for_each(|player| await_round(player, 1));
    assert!(players.iter().all(|player| player.room["room"] == players[0].room["room"]));
    assert!(players[0].room["round"]["pacers"].is_null());
    assert!(nodes.servers.iter().all(|server| playing(server)["deduction"] == 6));
}
