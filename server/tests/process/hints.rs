//! Hints over the socket.

use serde_json::json;

use crate::harness::Server;

#[test]
fn a_hint_gives_away_one_counted_step_at_a_time_to_the_whole_room() {
    let mut server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code, "level": 6 }));
    let ask = json!({ "type": "hint", "play": host.play["play"] });
    for step in 1..=3 {
        let sent = host.send(ask.clone());
        host.answer_to(&sent);
        host.ok(sent);
        friend.hear_until(|friend| friend.play["seq"] == step);
        let hint = &friend.heard.last().unwrap()["hint"];
        assert!(hint["step"] == step && !hint["clues"].as_array().unwrap().is_empty());
        assert_eq!((hint["cell"].is_number(), hint["state"].is_number()), (step >= 2, step == 3));
    }
    host.ok(ask.clone());

    server.crash_and_restart();
    let mut back = server.connect(&host.token);
    back.resume(&host.play);
    assert_eq!((back.seq(), &back.play["hints_used"]), (3, &json!(3)));
    let hint = back.play["hint"].clone();
    back.ok(
        json!({ "type": "tap", "play": back.play["play"], "cell": hint["cell"], "state": hint["state"] }),
    );
    assert_eq!(back.heard[back.heard.len() - 2]["ends_hint"], true);
    back.finish();
    assert_eq!(back.play["outcome"]["hints_used"], 3);
    back.refused(ask, "forbidden");
}
