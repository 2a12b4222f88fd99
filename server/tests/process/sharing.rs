//! A shared clue is an event of the play, whatever becomes of the chat.

use serde_json::{Value, json};

use crate::harness::{Server, Socket};
use crate::modes::{pooled, start};

fn held_by(player: &Socket, seat: u64) -> Option<Value> {
    player.play["revealed"].as_array().unwrap().iter().find(|square| square["holder"] == seat).cloned()
}

#[test]
fn a_muted_holder_shares_with_the_chat_off_and_the_clue_outlasts_a_restart_and_its_hand() {
    let mut server = Server::start();
    let (code, mut players) = server.room_of("split");
    let mut projector = server.player("Wall");
    projector.ok(json!({ "type": "join", "room": code, "spectate": true }));
    start(&mut players, &code, &json!({}));
    while held_by(&players[0], 1).is_none() {
        let tap = pooled(&server, &mut players).forced_tap();
        players[0].ok(tap);
    }
    let [mut host, mut bo] = players;
    host.ok(host.order("mute", json!({ "seat": 1, "muted": true })));
    host.ok(host.order("configure", json!({ "chat_off": true })));
    bo.catch_up();
    let square = held_by(&bo, 1).unwrap();
    let share = |cell: &Value| json!({ "type": "share", "play": bo.play["play"], "cell": cell });
    let shares_hidden: Vec<_> = bo.hidden().into_iter().map(|(cell, _)| share(&cell.into())).collect();
    let share = share(&square["cell"]);

    for nosy in [&mut host, &mut projector] {
        nosy.refused(share.clone(), "forbidden");
        assert_eq!(held_by(nosy, 1).unwrap()["clue"], Value::Null);
    }
    // Some of these clues are in Bo's hand, but are yet to be revealed.
    shares_hidden.into_iter().for_each(|share| drop(bo.refused(share, "forbidden")));

    let seq = bo.seq();
    bo.ok(share.clone());
    bo.ok(share);
    assert_eq!(bo.seq(), seq + 1);
    projector.hear_until(|projector| projector.seq() == seq + 1);
    assert_eq!(held_by(&projector, 1).unwrap()["clue"], square["clue"]);

    host.ok(host.order("pass_hand", json!({ "from": 1 })));
    server.crash_and_restart();
    let mut late = server.player("Late");
    late.ok(json!({ "type": "join", "room": code, "spectate": true }));
    let squares = late.play["revealed"].as_array().unwrap();
    let shown: Vec<_> = squares.iter().filter(|square| square["clue"].is_object()).collect();
    assert_eq!(shown.len(), 1);
    assert_eq!(
        [&shown[0]["clue"], &shown[0]["shared_by"], &shown[0]["holder"]],
        [&square["clue"], &json!(1), &json!(0)]
    );
}
