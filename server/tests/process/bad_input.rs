//! Whatever a client sends, it is told what was wrong, and nothing changes.

use serde_json::json;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::frame::Frame;
use tokio_tungstenite::tungstenite::protocol::frame::coding::{Data, OpCode};

use crate::harness::Server;

fn frame(kind: Data, bytes: &[u8], last: bool) -> Message {
    Message::Frame(Frame::message(bytes.to_vec(), OpCode::Data(kind), last))
}

#[test]
fn a_bad_command_is_refused_with_its_cause_and_changes_nothing() {
    let server = Server::start();
    let mut player = server.player("Ann");
    player.start_free();
    let before = player.view();
    let play = player.play["play"].clone();
    for (command, code, cause) in [
        (json!({ "type": "dance" }), "bad_request", "dance"),
        (json!({ "cell": 1 }), "bad_request", "type"),
        (json!({ "type": "tap", "play": play, "cell": 1 }), "bad_request", "state"),
        (player.tap(20, 0), "bad_request", "cell 20 is off the board"),
        (player.tap(900, 0), "bad_request", "cell 900 is out of range"),
        (json!({ "type": "tap", "play": play, "cell": -1, "state": 0 }), "bad_request", "cell -1"),
        (player.tap(1, 2), "bad_request", "a state is 0 or 1"),
        (json!({ "type": "tap", "play": "0123456789abcdef", "cell": 1, "state": 0 }), "not_found", "play"),
        (json!({ "type": "resume", "play": "no\0such" }), "not_found", "play"),
        (json!({ "type": "join", "room": "KT7MXP" }), "not_found", "room"),
        (json!({ "type": "start" }), "bad_request", "a mode or a room"),
        (json!({ "type": "start", "mode": "free", "level": 8 }), "bad_request", "from 1 to 7"),
        (json!({ "type": "start", "mode": "free", "size": "9x9" }), "bad_request", "from 3 to 8"),
        (json!({ "type": "ping", "id": "x".repeat(65) }), "bad_request", "1 to 64 characters"),
        (json!({ "type": "ping", "id": "a\0b" }), "bad_request", "control character"),
    ] {
        let answer = player.refused(command, code);
        assert!(answer["message"].as_str().unwrap().contains(cause), "{answer}");
    }
    for (text, cause) in [
        ("{\"type\": ", "not valid JSON"),
        ("", "not valid JSON"),
        ("7", "JSON object"),
        ("{\"type\": \"ping\"}", "id"),
    ] {
        player.wire.send(text.into()).unwrap();
        let answer = player.hear();
        assert_eq!((&answer["code"], &answer["id"]), (&json!("bad_request"), &json!(null)));
        assert!(answer["message"].as_str().unwrap().contains(cause), "{answer}");
    }
    player.wire.send(format!("{{\"id\": \"deep\", \"x\": {}", "[".repeat(8000)).into()).unwrap();
    assert_eq!(player.hear()["code"], "bad_request");
    player.resume(&player.play.clone());
    assert_eq!(player.view(), before);
}

#[test]
fn someone_elses_play_can_be_neither_tapped_nor_watched() {
    let server = Server::start();
    let mut alone = server.player("Ann");
    alone.start_free();
    let (code, [mut host]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let mut stranger = server.player("Stranger");
    for owner in [&mut alone, &mut host] {
        stranger.refused(owner.forced_tap(), "forbidden");
        stranger.refused(json!({ "type": "resume", "play": owner.play["play"] }), "forbidden");
        owner.tap_forced();
        assert_eq!(owner.seq(), 1);
    }
    stranger.catch_up();
    assert!(stranger.heard.iter().all(|message| message["id"].is_string()));
}

#[test]
fn a_message_that_cannot_be_a_command_closes_the_socket_with_its_cause() {
    let server = Server::start();
    let endless = |part: &[u8], count| {
        [vec![frame(Data::Text, b"{", false)], vec![frame(Data::Continue, part, false); count]].concat()
    };
    for (messages, code, cause) in [
        (vec![Message::binary(&b"{}"[..])], 1003, "binary"),
        (vec![frame(Data::Binary, b"{", false)], 1003, "binary"),
        (vec![Message::text("x".repeat(8193))], 1009, "8192 bytes"),
        (vec![Message::text("x".repeat(2 << 20))], 1009, "8192 bytes"),
        (endless(&[b' '; 1000], 9), 1009, "8192 bytes"),
        (endless(b"", 9000), 1009, "8192 bytes"),
        (vec![frame(Data::Text, b"\xff", true)], 1007, "UTF-8"),
        (vec![frame(Data::Text, b"\xc3", false), frame(Data::Continue, b"x", true)], 1007, "UTF-8"),
        (vec![frame(Data::Continue, b"x", true)], 1002, "frame"),
    ] {
        let mut player = server.player("Ann");
        player.start_free();
        messages.into_iter().for_each(|message| player.wire.write(message).unwrap());
        player
            .wire
            .write(player.forced_tap().to_string().replacen('{', "{\"id\":\"late\",", 1).into())
            .unwrap();
        player.wire.flush().unwrap();
        let (closed_with, reason) = player.closed();
        assert!(closed_with == code && reason.contains(cause), "{closed_with} {reason}");
        let mut back = server.connect(&player.token);
        back.resume(&player.play);
        assert_eq!(back.seq(), 0);
    }
}

#[test]
fn a_message_split_inside_a_character_with_a_ping_between_is_understood() {
    let server = Server::start();
    let mut player = server.player("Ann");
    let text = r#"{"type": "ping", "id": "é"}"#.as_bytes();
    let (head, tail) = text.split_at(text.len() - 3);
    for message in
        [frame(Data::Text, head, false), Message::Ping("hello".into()), frame(Data::Continue, tail, true)]
    {
        player.wire.send(message).unwrap();
    }
    assert_eq!(player.wire.read().unwrap(), Message::Pong("hello".into()));
    assert_eq!(player.hear(), json!({ "type": "ok", "id": "é" }));
}

#[test]
fn a_bad_request_body_gets_a_status_a_code_and_its_cause() {
    let server = Server::start();
    let bearer = format!("Bearer {}", server.guest("Ann"));
    for (path, body, status, cause) in [
        ("/api/auth/guest", "{".to_owned(), 400, "EOF"),
        ("/api/auth/guest", json!({ "name": " " }).to_string(), 400, "visible character"),
        ("/api/auth/guest", json!({ "name": "x".repeat(31) }).to_string(), 400, "at most 30"),
        ("/api/auth/guest", json!({ "name": "x".repeat(5000) }).to_string(), 400, "4096"),
        ("/api/rooms", json!({ "seats": 65 }).to_string(), 400, "1 to 64 seats"),
        ("/api/rooms", json!({ "mode": "tag" }).to_string(), 400, "tag"),
        ("/api/nothing", "{}".to_owned(), 404, "route"),
    ] {
        let reply = server.request("POST", path, &[("Authorization", &bearer)], &body);
        assert!(reply.status == status && reply.json()["code"].is_string(), "{}", reply.text);
        assert!(reply.json()["message"].as_str().unwrap().contains(cause), "{}", reply.text);
    }
}

#[test]
fn a_refusal_quotes_only_the_start_of_what_it_refuses() {
    let server = Server::start();
    let long = "\u{7f}".repeat(3000);
    let mut player = server.player("Ann");
    let refusals = [
        player.refused(json!({ "type": long }), "bad_request"),
        player.refused(json!({ "type": "tap", "play": "", "cell": long, "state": 1 }), "bad_request"),
        player.refused(json!({ "type": "start", "mode": "free", "theme": long }), "bad_request"),
        server.request_as(&player.token, "POST", "/api/rooms", &json!({ "seats": long })).json(),
    ];
    for refusal in refusals {
        assert!((20..=400).contains(&refusal["message"].as_str().unwrap().len()), "{refusal}");
    }
}
