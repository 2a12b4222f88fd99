//! Links and the accounts behind them: the cap, the rate limit, export, merging, deletion and bans.

use serde_json::{Value, json};

use crate::harness::{Server, Socket, by_link, clock_at, eventually};

const NONE: &Value = &Value::Null;

/// Signs `guest` in to the account of `owner`, and returns the new token.
fn merge(server: &Server, guest: &Socket, owner: &Socket) -> Socket {
    let code = server.request_as(&owner.token, "POST", "/api/auth/link", &json!({})).ok()["code"].clone();
    let claimed = server.request_as(&guest.token, "POST", "/api/auth/claim", &json!({ "code": code })).ok();
    server.connect(claimed["token"].as_str().unwrap())
}

#[test]
fn a_player_has_200_boards_and_a_retry_makes_no_second() {
    let server = Server::start();
    let ann = server.player("Ann");
    let small = |key: usize| json!({ "level": 1, "size": "3x3", "retry_key": key.to_string() });
    let boards: Vec<_> = (0..200).map(|key| server.make_board(&ann, &small(key))).collect();
    assert_eq!(server.make_board(&ann, &small(7)), boards[7]);
    assert_ne!(server.make_board(&server.player("Bo"), &small(7)), boards[7]);
    assert_eq!(server.post_board(&ann, &small(200)).cause(), (403, "too_many_boards".into()));
    server.on_board(&ann, &boards[0], "DELETE", NONE).ok();
    server.make_board(&ann, &small(200));

    server.request_as(&ann.token, "POST", "/api/me/delete", &json!({})).ok();
    eventually!(|| server.database.count("accounts") == 1);
    assert_eq!(["links", "boards WHERE id NOT LIKE '%/%'"].map(|rows| server.database.count(rows)), [1, 1]);
}

#[test]
fn sharing_is_rate_limited_for_each_player() {
    let server = Server::with(&[]);
    let mut ann = server.player("Ann");
    ann.start_free();
    ann.finish();
    let body = json!({ "play": ann.play["play"] });
    let refusal = (0..200).map(|_| server.post_board(&ann, &body)).find(|reply| reply.status != 200).unwrap();
    assert_eq!(refusal.cause(), (429, "rate_limited".into()));
    server.make_board(&server.player("Bo"), &json!({}));
}

#[test]
fn a_merge_keeps_both_players_links_and_the_earlier_attempt() {
    let server = Server::start();
    let teacher = server.player("Teacher");
    let board = server.make_board(&teacher, &json!({ "level": 1 }));
    let mut phone = server.player("Phone");
    phone.ok(by_link(&board));
    phone.refused(phone.guess(0), "not_forced");
    let laptop = server.finisher("Laptop", &board);
    let own = [&phone, &laptop].map(|owner| server.make_board(owner, &json!({ "marked": [1] })));

    let mut merged = merge(&server, &phone, &laptop);
    assert_eq!(server.column(&teacher, &board, "mistakes"), json!([1]));
    assert_eq!(server.column(&teacher, &board, "name"), json!(["Laptop"]));
    assert_eq!(merged.ok(by_link(&board))["play"], phone.play["play"]);
    for board in own {
        assert_eq!(server.on_board(&merged, &board, "GET /design", NONE).ok()["marked"], json!([1]));
        assert_eq!(server.on_board(&merged, &board, "GET", NONE).ok()["seen_before"], true);
    }
}

#[test]
fn after_a_merge_a_row_is_of_the_first_attempt_even_if_that_was_not_in_the_table() {
    let server = Server::with(&[&clock_at("2027-02-10T12:00")]);
    let [mut ann, mut laptop] = ["Ann", "Laptop"].map(|name| server.player(name));
    for player in [&mut ann, &mut laptop] {
        player.ok(json!({ "type": "start", "mode": "daily" }));
        player.finish();
    }
    let board = server.share(&ann);
    let mut phone = server.player("Phone");
    phone.ok(by_link(&board));
    let merged = merge(&server, &phone, &laptop);
    assert!(server.column(&merged, &board, "play").as_array().unwrap().contains(&laptop.play["play"]));
}

#[test]
fn an_export_has_what_was_made_and_a_deletion_leaves_none_of_it() {
    let server = Server::start();
    let ann = server.player("Ann");
    let design =
        json!({ "level": 1, "size": "3x3", "title": "Zebedee's", "names": ["Zebedee"], "marked": [4] });
    let board = server.make_board(&ann, &design);
    let [mut bo, cy] = ["Bo", "Cy"].map(|name| server.finisher(name, &board));
    let export = server.get(&ann.token, "/api/me/export");
    assert_eq!(export["boards"][0]["design"], server.on_board(&ann, &board, "GET /design", NONE).ok());
    assert_eq!(export["boards"][0]["design"]["names"][0], "Zebedee");
    let export = server.get(&bo.token, "/api/me/export");
    assert_eq!(export["entries"], json!([{ "board": board, "play": bo.play["play"], "removed": false }]));
    assert_eq!(server.share(&bo), board);

    server.request_as(&cy.token, "POST", "/api/me/delete", &json!({})).ok();
    assert_eq!(server.column(&ann, &board, "name"), json!(["Bo"]));
    server.request_as(&ann.token, "POST", "/api/me/delete", &json!({})).ok();
    eventually!(|| server.database.count("accounts") == 1);
    assert_eq!(
        ["links", "entries", "board_texts", "sightings"].map(|rows| server.database.count(rows)),
        [0; 4]
    );
    assert_eq!(server.on_board(&bo, &board, "GET", NONE).status, 404);
    bo.resume(&bo.play.clone());
    assert_eq!(bo.play["outcome"]["solved"], true);
    assert!(!bo.play.to_string().contains("Zebedee"));
}

#[test]
fn a_ban_hides_a_players_links_and_rows() {
    let server = Server::start();
    let ann = server.player("Ann");
    let board = server.make_board(&ann, &json!({ "level": 1, "size": "3x3" }));
    let rude = server.finisher("Rude", &board);
    let rudes = server.make_board(&rude, &json!({ "title": "Rude words" }));
    let id = server.get(&rude.token, "/api/me")["player"]["id"].as_str().unwrap().to_owned();
    server.operate("PUT", &format!("/api/players/{id}/ban"), &json!({ "banned": true })).ok();
    assert_eq!(server.on_board(&ann, &rudes, "GET", NONE).status, 404);
    assert_eq!(server.column(&ann, &board, "name"), json!([]));
}
