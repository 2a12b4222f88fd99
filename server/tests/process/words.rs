//! Where the word filter applies, and how an operator changes it. `server/words` tests what it finds.

use serde_json::{Value, json};

use crate::harness::{Server, refused_start};

const RUDE: &str = "Big Sh1t";

fn is_refused_as_a_guest(server: &Server, name: &str) -> bool {
    server.post("/api/auth/guest", &json!({ "name": name })).status != 200
}

#[test]
fn an_obscenity_is_refused_wherever_a_name_or_a_boards_text_is_given() {
    let server = Server::start();
    let (_, [mut player]) = server.room_of("coop");
    let board = server.make_board(&player, &json!({ "title": "Scunthorpe", "size": "3x3" }));
    let design = format!("/api/boards/{board}/design");
    let states =
        json!({ "language": "en", "words": [{ "word": "nice" }, { "word": "rude", "plural": RUDE }] });
    let requests = [
        ("POST", "/api/auth/guest", json!({ "name": RUDE }), Value::Null),
        ("PATCH", "/api/me", json!({ "name": "Caralho" }), Value::Null),
        ("POST", "/api/leagues", json!({ "name": "Hijos de puta" }), Value::Null),
        ("POST", "/api/boards", json!({ "title": RUDE }), Value::Null),
        ("POST", "/api/boards", json!({ "story": RUDE }), Value::Null),
        ("POST", "/api/boards", json!({ "states": states }), Value::Null),
        ("POST", "/api/boards", json!({ "names": [null, RUDE] }), json!([1])),
        ("PUT", &design, json!({ "lines": [null, null, RUDE] }), json!([2])),
    ];
    for (method, path, body, cells) in requests {
        let reply = server.request_as(&player.token, method, path, &body);
        assert_eq!(
            json!([reply.status, reply.json()["reason"], reply.json()["cells"]]),
            json!([400, "offensive", cells]),
            "{body}"
        );
    }
    let rename = player.order("rename", json!({ "seat": 0, "name": RUDE }));
    assert_eq!(player.refused(rename, "bad_request")["reason"], "offensive");
}

#[test]
fn an_operator_adds_and_allows_words_or_switches_the_filter_off() {
    let mut server = Server::with(&["--word-filter", "off"]);
    let token = server.guest(RUDE);

    let folder = tempfile::tempdir().unwrap();
    let [blocked, allowed] =
        ["blocked.txt", "allowed.txt"].map(|name| folder.path().join(name).display().to_string());
    std::fs::write(&blocked, "\u{feff}# ours\r\nBróccoli\r\n").unwrap();
    std::fs::write(&allowed, "caralho\n").unwrap();
    server.flags = ["--blocked-words", &blocked, "--allowed-words", &allowed].map(String::from).into();
    server.crash_and_restart();
    assert_eq!(
        ["BROCCOLI", "Caralho", RUDE].map(|name| is_refused_as_a_guest(&server, name)),
        [true, false, true]
    );

    // A name from before the filter had its word does not reach a room.
    let (code, _players) = server.room_of::<1>("coop");
    let mut rude = server.connect(&token);
    rude.ok(json!({ "type": "join", "room": code }));
    assert_eq!(rude.room["members"][1]["name"], "Guest");

    assert!(refused_start(&["--blocked-words", "no-such-list.txt"]).contains("cannot read no-such-list.txt"));
}
