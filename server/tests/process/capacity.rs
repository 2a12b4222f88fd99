//! The caps on sockets, rooms and plays.

use serde_json::json;

use crate::harness::{Server, Socket, eventually};

fn upgrade(server: &Server, token: &str) -> Result<impl Sized + use<>, u16> {
    Socket::upgrade(&server.address, &[("Authorization", &format!("Bearer {token}"))])
}

#[test]
fn a_player_has_at_most_32_sockets_and_another_player_is_not_held_up() {
    let server = Server::with(&[]);
    let token = server.guest("Ann");
    let mut sockets: Vec<_> = (0..32).map(|_| server.connect(&token)).collect();
    assert_eq!(upgrade(&server, &token).err(), Some(429));
    server.player("Bo").catch_up();
    sockets.pop();
    eventually!(|| upgrade(&server, &token).is_ok());
}

#[test]
fn a_full_server_says_so_and_goes_on_with_what_it_has() {
    let flags =
        ["--rate-limit-exempt", "127.0.0.1", "--max-sockets", "3", "--max-rooms", "1", "--max-plays", "1"];
    let server = Server::with(&flags);
    let (code, [mut host, mut friend]) = server.room_of("race");
    let mut solo = server.player("Cy");
    assert_eq!(upgrade(&server, &solo.token).err(), Some(503));

    let second = server.request_as(&solo.token, "POST", "/api/rooms", &json!({}));
    assert_eq!(second.cause(), (503, "server_full".into()));
    assert_eq!(second.json()["code"], "unavailable");
    assert!(second.text.contains("all the rooms") && second.headers.contains_key("retry-after"));

    solo.start_free();
    let refusal = friend.refused(json!({ "type": "start", "mode": "mystery" }), "unavailable");
    assert!(
        refusal["message"].as_str().unwrap().contains("all the plays") && refusal["retry_after_ms"].is_u64()
    );
    assert_eq!((server.database.count("rooms"), server.database.count("plays")), (1, 1));
    assert_eq!(server.gauge("turned_away_total"), 3);

    host.ok(json!({ "type": "start", "room": code, "mode": "coop", "size": "3x3" }));
    host.finish();
    solo.finish();
}
