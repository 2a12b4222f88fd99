//! A clock that is set back. No duration of a play or a room runs backwards.

use serde_json::{Value, json};

use crate::harness::{Server, clock_at};

const NOON: &str = "2027-02-10T12:00";
/// Ten minutes, and more than any clock makes up for by itself.
const EARLIER: [&str; 2] = ["2027-02-10T11:50", "2027-02-10T07:00"];
const MINUTE_MS: u64 = 60_000;

fn milliseconds(value: &Value) -> u64 {
    value.as_u64().unwrap()
}

#[test]
fn a_daily_keeps_the_time_that_it_has_taken_and_goes_on_counting() {
    for earlier in EARLIER {
        let mut server = Server::with(&[&clock_at(NOON)]);
        let mut ann = server.player("Ann");
        ann.ok(json!({ "type": "start", "mode": "daily" }));
        server.restart_at("2027-02-10T12:05");
        server.connect(&ann.token).ok(ann.forced_tap());

        server.restart_at(earlier);
        let mut back = server.connect(&ann.token);
        back.resume(&ann.play);
        let resumed = milliseconds(&back.play["elapsed_ms"]);
        assert!(resumed > 4 * MINUTE_MS, "{resumed}");
        std::thread::sleep(std::time::Duration::from_millis(50));
        back.finish();
        assert!(milliseconds(&back.play["outcome"]["elapsed_ms"]) >= resumed + 49);
    }
}

#[test]
fn a_daily_keeps_the_time_spent_thinking_about_its_first_tap() {
    for earlier in EARLIER {
        let mut server = Server::with(&[&clock_at(NOON)]);
        let mut ann = server.player("Ann");
        ann.ok(json!({ "type": "start", "mode": "daily" }));
        server.restart_at("2027-02-10T12:05");
        server.stop();

        server.restart_at(earlier);
        let mut back = server.connect(&ann.token);
        back.resume(&ann.play);
        assert!(milliseconds(&back.play["elapsed_ms"]) > 4 * MINUTE_MS, "{earlier}");
    }
}

#[test]
fn a_race_goes_on_with_one_clock_for_its_room_and_every_racer() {
    for earlier in EARLIER {
        let mut server = Server::with(&[&clock_at(NOON)]);
        let (code, [mut ann, mut bo, mut cy]) = server.room_of("race");
        ann.ok(json!({ "type": "start", "room": code, "time_limit": 3600 }));
        for racer in [&mut ann, &mut bo, &mut cy] {
            racer.hear_until(|racer| racer.play.is_object());
        }
        // Only these plays' logs have seen the five minutes pass, and not the room's or Bo's.
        server.age_to("2027-02-10T12:05");
        server.rejoin(&ann).tap_forced();
        server.rejoin(&cy).refused(cy.guess(0), "not_forced");

        server.restart_at(earlier);
        let [ann, mut bo, cy] = [ann, bo, cy].map(|racer| server.rejoin(&racer));
        assert_eq!([&ann, &bo, &cy].map(|racer| racer.seq()), [1, 0, 1]);
        assert_eq!([&ann, &bo, &cy].map(|racer| racer.play["mistakes"].clone()), [0, 0, 1]);
        assert!(milliseconds(&cy.play["locked_ms"]) <= 3000);
        assert!(milliseconds(&bo.room["round"]["elapsed_ms"]) > 4 * MINUTE_MS);
        assert!(milliseconds(&bo.room["round"]["ends_in_ms"]) < 56 * MINUTE_MS);
        assert_eq!(ann.pulse["members"][1]["presence"], "away");
        bo.finish();
        assert!(milliseconds(&bo.play["outcome"]["elapsed_ms"]) > 4 * MINUTE_MS);
    }
}

#[test]
fn a_countdown_ends_and_chat_keeps_its_pace() {
    for earlier in EARLIER {
        let mut server = Server::with(&[&clock_at(NOON)]);
        let (code, [mut host]) = server.room_of("race");
        host.ok(host.order("say", json!({ "text": "ready?" })));
        host.ok(json!({ "type": "start", "room": code }));

        server.restart_at(earlier);
        let mut host = server.rejoin(&host);
        host.ok(host.order("say", json!({ "text": "go" })));
        host.hear_until(|host| host.play.is_object());
        host.tap_forced();
    }
}
