//! An evening: a match across both games, the tables that stay, and the rooms that a player can go back to.

use hunchless_engine::mystery::Country;
use serde_json::{Value, json};

use crate::harness::{Server, Socket};
use crate::modes::{placings, start};
use crate::teams::divide;

/// The country of the Mystery that `player` follows, read from the database.
pub fn country(server: &Server, player: &Socket) -> &'static str {
    let is_it = |code: &&str| {
        let rows = format!(
            r#"plays JOIN boards ON boards.id = board WHERE plays.id = '{}' AND body LIKE '%"target":"{code}"%'"#,
            player.play["play"].as_str().unwrap()
        );
        server.database.count(&rows) == 1
    };
    Country::all().map(Country::code).find(is_it).unwrap()
}

pub fn guess(player: &mut Socket, country: &str) {
    player.ok(json!({ "type": "guess", "play": player.play["play"], "country": country }));
}

/// The rows of a room's CSV, without the header and the last column, which is a time.
pub fn csv_rows(server: &Server, asker: &Socket, code: &str) -> Vec<Vec<String>> {
    let reply =
        server.request_as(&asker.token, "GET", &format!("/api/rooms/{code}/results.csv"), &Value::Null);
    assert_eq!(reply.status, 200, "{}", reply.text);
    let mut reader = csv::Reader::from_reader(reply.text.as_bytes());
    assert_eq!(
        reader.headers().unwrap().iter().take(4).collect::<Vec<_>>(),
        ["name", "shown_as", "round", "match"]
    );
    reader.records().map(|row| row.unwrap().iter().take(15).map(String::from).collect()).collect()
}

#[test]
fn a_match_across_both_games_survives_a_restart_and_leaves_its_tables_in_the_room() {
    let mut server = Server::start();
    let (code, mut players) = server.room_of::<4>("coop");
    players[3].ok(players[3].order("rename", json!({ "seat": 3, "name": "=1+1" })));
    divide(&mut players[0], &[1, 2, 1, 2]);
    let rounds = json!([
        { "mode": "coop", "size": "3x3", "level": 1 },
        { "game": "mystery", "mode": "coop", "in_teams": true, "time_limit": 600 },
        { "mode": "race", "size": "3x4", "level": 1 },
    ]);
    let begin = players[0].order("start_match", json!({ "rounds": rounds }));
    players[1].refused(begin.clone(), "forbidden");
    players[0].ok(begin);

    start(&mut players, &code, &json!({}));
    assert!(players[1].room["members"][1]["team"].is_null());
    players[0].finish();
    start(&mut players, &code, &json!({}));
    assert_eq!([&players[1].room["game"], &players[1].play["game"]], ["mystery"; 2]);
    let answer = country(&server, &players[0]);
    guess(&mut players[1], answer);
    players[0].catch_up();
    assert!(
        players[0].heard.iter().all(|frame| frame["answer"].is_null() && frame["round"]["answer"].is_null())
    );
    guess(&mut players[2], answer);
    placings(&mut players[0]);

    server.crash_and_restart();
    let mut players = players.map(|player| server.rejoin(&player));
    start(&mut players, &code, &json!({}));
    assert_eq!([&players[1].room["game"], &players[1].room["round"]["size"]], ["deduction", "3x4"]);
    players[3].finish();
    players[0].ok(players[0].order("end_round", json!({})));
    let held = &players[0].room["match"];
    let table: Value = held["table"]
        .as_array()
        .unwrap()
        .iter()
        .map(|row| json!([row["seat"], row["place"], row["points"]]))
        .collect();
    assert_eq!(json!([held["over"], table]), json!([true, [[3, 1, 25], [1, 2, 15], [0, 3, 13], [2, 3, 13]]]));
    assert_eq!(json!([held["awards"][0]["kind"], held["awards"][0]["seats"]]), json!(["fastest", [3]]));

    start(&mut players, &code, &json!({ "game": "mystery", "mode": "coop" }));
    assert!(players[0].room["match"].is_null());
    players[0].ok(players[0].order("end_round", json!({})));
    let results = server.get(&players[2].token, &format!("/api/rooms/{code}/results"));
    let rounds: Value = results["rounds"]
        .as_array()
        .unwrap()
        .iter()
        .map(|round| json!([round["match"], round["game"]]))
        .collect();
    assert_eq!(rounds, json!([[1, "deduction"], [1, "mystery"], [1, "deduction"], [null, "mystery"]]));
    let rows = csv_rows(&server, &players[0], &code);
    assert_eq!(rows.len(), 16);
    assert_eq!(rows[5][..10], ["'=1+1", "", "2", "1", "mystery", "coop", "2", "1", "10", "yes"]);
    let status = |token: &str, route| {
        server.request_as(token, "GET", &format!("/api/rooms/{code}/{route}"), &Value::Null).status
    };
    let stranger = server.guest("Stranger");
    assert_eq!(
        [
            status(&players[1].token, "results.csv"),
            status(&stranger, "results.csv"),
            status(&stranger, "results")
        ],
        [403, 404, 404]
    );
}

#[test]
fn a_player_is_listed_the_rooms_that_they_opened_or_are_still_in() {
    let server = Server::start();
    let (code, [mut host, mut leaver, kicked, stayer]) = server.room_of("coop");
    let listed = |player: &Socket| server.get(&player.token, "/api/me/rooms")["rooms"].clone();
    leaver.ok(leaver.order("leave", json!({})));
    host.ok(host.order("kick", json!({ "seat": 2 })));
    host.ok(host.order("leave", json!({})));
    assert_eq!([&leaver, &kicked].map(listed), [json!([]), json!([])]);
    let room = &listed(&stayer)[0];
    assert_eq!(json!([room["code"], room["opened"], room["opened_by"]]), json!([code, false, "Player 0"]));
    assert_eq!(listed(&host)[0]["opened"], true);

    server.rejoin(&leaver);
    assert_eq!(listed(&leaver)[0]["code"], code);
    server.operate("POST", &format!("/api/rooms/{code}/close"), &Value::Null).ok();
    assert_eq!(listed(&host), json!([]));
}

#[test]
fn an_avatar_is_kept_and_a_reaction_reaches_the_room_unless_the_host_stops_it() {
    let mut server = Server::start();
    let (_, [mut host, mut guest]) = server.room_of("coop");
    guest.refused(guest.order("choose_avatar", json!({ "avatar": 256 })), "bad_request");
    guest.ok(guest.order("choose_avatar", json!({ "avatar": 7 })));
    let cheer = guest.order("react", json!({ "reaction": "cheer" }));
    host.ok(host.order("configure", json!({ "chat_off": true })));
    guest.ok(cheer.clone());
    host.hear_until(|host| host.heard.iter().any(|frame| frame["reaction"] == "cheer" && frame["seat"] == 1));
    host.ok(host.order("configure", json!({ "reactions_off": true })));
    assert_eq!(guest.refused(cheer.clone(), "forbidden")["reason"], "reactions_off");
    host.ok(host.order("mute", json!({ "seat": 1, "muted": true })));
    assert_eq!(guest.refused(cheer, "forbidden")["reason"], "muted");
    server.crash_and_restart();
    assert_eq!(server.rejoin(&host).room["members"][1]["avatar"], 7);
}
