//! Co-op rooms.

use serde_json::json;

use crate::harness::{Server, eventually};

#[test]
fn three_friends_finish_a_board_in_turns_and_go_on_to_another() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<3>("coop");
    players[0].ok(json!({ "type": "start", "room": code }));
    for seat in (0..3).cycle() {
        players[seat].catch_up();
        if !players[seat].play["outcome"].is_null() {
            break;
        }
        players[seat].tap_forced();
        assert_eq!(players[seat].play["revealed"].as_array().unwrap().last().unwrap()["seat"], seat);
    }
    players.iter_mut().for_each(|player| player.hear_until(|player| player.room["round"]["over"] == true));
    let first = players[0].view();
    assert!(players.iter().all(|player| player.view() == first));

    players[0].ok(json!({ "type": "start", "room": code, "size": "3x3" }));
    players[2].catch_up();
    assert_eq!((&players[2].room["round"]["number"], &players[2].play["width"]), (&json!(2), &json!(3)));
}

#[test]
fn a_late_joiner_gets_the_round_in_progress_and_can_tap() {
    let server = Server::start();
    let (code, [mut host]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    host.tap_forced();
    let mut late = server.player("Late");
    let link = format!("http://{}/r/{} ", server.address, code.to_lowercase());
    assert_eq!(late.ok(json!({ "type": "join", "room": link }))["room"], code);
    assert_eq!(late.view(), host.view());
    late.tap_forced();
    host.catch_up();
    assert_eq!(late.view(), host.view());
    assert_eq!(host.room["members"][1]["name"], "Late");
}

#[test]
fn only_the_host_starts_a_round_and_not_while_one_is_being_played() {
    let server = Server::start();
    let (code, [mut host, mut friend]) = server.room_of("coop");
    let start = json!({ "type": "start", "room": code });
    friend.refused(start.clone(), "forbidden");
    server.player("Stranger").refused(start.clone(), "forbidden");
    host.ok(start.clone());
    host.refused(start, "forbidden");
}

#[test]
fn fifty_joins_at_once_for_seven_free_seats_seat_exactly_seven() {
    let server = Server::start();
    let mut host = server.player("Host");
    let join = json!({ "type": "join", "id": "join", "room": server.open_room(&host, "coop", 8) });
    let mut guests: Vec<_> = (0..50).map(|_| server.player("Guest")).collect();
    guests.iter_mut().for_each(|guest| drop(guest.send(join.clone())));
    let answers: Vec<_> = guests.iter_mut().map(|guest| guest.answer_to(&join)).collect();
    assert_eq!(answers.iter().filter(|answer| answer["type"] == "ok").count(), 7);
    assert_eq!(answers.iter().filter(|answer| answer["code"] == "room_full").count(), 43);
    host.ok(join);
    assert_eq!(host.room["members"].as_array().unwrap().len(), 8);
}

#[test]
fn eight_taps_at_once_on_one_square_give_one_ok_and_no_mistake() {
    let server = Server::start();
    let (code, mut players) = server.room_of::<8>("coop");
    players[0].ok(json!({ "type": "start", "room": code }));
    let mut tap = players[0].forced_tap();
    // Ids are each player's own, so all may use the same one.
    tap["id"] = "same".into();
    players.iter_mut().for_each(|player| drop(player.send(tap.clone())));
    let answers = players.each_mut().map(|player| player.answer_to(&tap));
    assert_eq!(answers.iter().filter(|answer| answer["type"] == "ok").count(), 1);
    assert_eq!(answers.iter().filter(|answer| answer["code"] == "already_revealed").count(), 7);
    assert!(players.iter().all(|player| player.seq() == 1 && player.play["mistakes"] == 0));
}

#[test]
fn between_rounds_joining_or_resuming_brings_the_next_board_and_not_the_last() {
    let server = Server::start();
    let (code, [mut host, friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code, "size": "3x3" }));
    host.finish();
    host.hear_until(|host| host.room["round"]["over"] == true);
    let mut late = server.player("Late");
    let mut back = server.connect(&friend.token);
    late.ok(json!({ "type": "join", "room": code }));
    assert!(late.play.is_null());
    back.resume(&host.play);
    host.ok(json!({ "type": "start", "room": code }));
    for mut player in [late, back] {
        player.catch_up();
        assert_eq!(player.view(), host.view());
    }
}

/// Each room has a thread of its own, so some of these sockets move between threads, with commands close behind.
#[test]
fn commands_that_are_sent_right_behind_a_join_are_all_answered_in_order() {
    let server = Server::with(&["--rate-limit-exempt", "127.0.0.1"]);
    let mut ann = server.player("Ann");
    let codes: Vec<_> = (0..12).map(|_| server.open_room(&ann, "coop", 8)).collect();
    let mut sent = Vec::new();
    for code in &codes {
        sent.push(ann.send(json!({ "type": "join", "room": code })));
        sent.extend((0..18).map(|_| ann.send(json!({ "type": "ping" }))));
    }
    ann.answer_to(sent.last().unwrap());
    let answered = ann.heard.iter().filter(|message| message["type"] == "ok").map(|answer| &answer["id"]);
    assert!(answered.eq(sent.iter().map(|command| &command["id"])));
    assert_eq!(server.gauge("sockets"), 1);
    drop(ann);
    eventually!(|| server.gauge("sockets") == 0);
}
