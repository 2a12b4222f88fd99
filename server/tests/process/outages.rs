//! The time for which the server is away counts against no countdown and no time limit.

use std::sync::Arc;
use std::time::{Duration, Instant};

use serde_json::json;

use crate::harness::{Nodes, Relay, Scratch, Server, Socket, clock_at, postgres};
use crate::modes::{placings, replay, start};

const NOON: &str = "2027-02-10T12:00";
const LIMIT_MS: u64 = 600_000;

fn timed_round<const N: usize>(server: &Server, mode: &str, limit_ms: u64) -> [Socket; N] {
    let (code, mut players) = server.room_of(mode);
    start(&mut players, &code, &json!({ "size": "3x3", "time_limit": limit_ms / 1000 }));
    players
}

fn round_time(player: &Socket, field: &str) -> u64 {
    player.room["round"][field].as_u64().unwrap()
}

#[test]
fn the_last_tap_of_a_race_counts_after_a_restart_beyond_its_limit() {
    let mut server = Server::with(&[&clock_at(NOON)]);
    let [mut ann, mut bo] = timed_round(&server, "race", LIMIT_MS);
    bo.finish();
    while ann.hidden().len() > 1 {
        ann.tap_forced();
    }
    // Nobody comes to the first new server, which has to leave word of the outage for the second.
    server.restart_at("2027-02-10T13:00");
    server.stop();
    server.restart_at("2027-02-10T14:00");

    let mut back = server.connect(&ann.token);
    back.ok(ann.forced_tap());
    let mut back = server.rejoin(&ann);
    assert_eq!(placings(&mut back), [json!([1, 1, 10]), json!([0, 2, 8])]);
    assert_eq!(back.room["round"]["ending"], "done");
    assert!(back.room["round"]["placings"][1]["solved_ms"].as_u64() < Some(LIMIT_MS));
    let (_, replayed) = replay(&server, &back, &ann.play);
    assert!(
        replayed["moments"]
            .as_array()
            .unwrap()
            .iter()
            .all(|moment| moment["at_ms"].as_u64() < Some(LIMIT_MS))
    );
}

#[test]
fn a_countdown_goes_on_from_where_it_was() {
    let mut server = Server::with(&[&clock_at(NOON)]);
    let (code, [mut host]) = server.room_of("race");
    host.ok(json!({ "type": "start", "room": code, "time_limit": LIMIT_MS / 1000 }));
    server.restart_at("2027-02-10T13:00");
    let mut host = server.rejoin(&host);
    host.hear_until(|host| host.play.is_object() || host.room["round"]["over"] == true);
    assert!(host.play["elapsed_ms"].as_u64().is_some_and(|elapsed| elapsed < LIMIT_MS));
    host.tap_forced();

    // A latecomer is on the same clock.
    let mut late = server.player("Late");
    late.ok(json!({ "type": "join", "room": code }));
    late.tap_forced();
}

#[test]
fn the_time_that_the_server_was_running_counts_and_an_outage_is_given_back_once() {
    let mut server = Server::with(&[&clock_at(NOON)]);
    let [ann] = timed_round(&server, "coop", LIMIT_MS);
    server.age_to("2027-02-10T12:04");
    server.stop();
    for time in ["2027-02-10T13:00", "2027-02-10T14:00"] {
        server.restart_at(time);
        let ann = server.rejoin(&ann);
        assert!((180_000..360_000).contains(&round_time(&ann, "elapsed_ms")), "{}", ann.room);
        assert_eq!(round_time(&ann, "elapsed_ms") + round_time(&ann, "ends_in_ms"), LIMIT_MS);
    }
    server.age_to("2027-02-10T14:07");
    assert_eq!(server.rejoin(&ann).room["round"]["ending"], "time_up");
}

#[test]
fn a_server_that_was_frozen_past_the_limit_takes_the_tap_that_was_waiting() {
    let server = Server::start();
    let [mut ann] = timed_round(&server, "coop", 6000);
    server.freeze();
    let tap = ann.send(ann.forced_tap());
    std::thread::sleep(Duration::from_secs(7));
    server.signal("CONT");
    assert_eq!(ann.answer_to(&tap)["type"], "ok");
}

#[test]
#[ignore = "needs Postgres"]
fn a_tap_is_kept_through_a_database_that_goes_away_in_a_rounds_last_seconds() {
    postgres();
    let database = Arc::new(Scratch::new());
    let link = Relay::to(&database.url);
    let server = Server::on(database, &["--database", &link.url]);
    let [mut ann] = timed_round(&server, "coop", 4000);
    link.cut();
    let tap = ann.send(ann.forced_tap());
    assert_eq!(ann.answer_to(&tap)["code"], "unavailable");
    let cut = Instant::now();
    while cut.elapsed() < Duration::from_secs(6) {
        ann.refused(tap.clone(), "unavailable");
        std::thread::sleep(Duration::from_millis(200));
    }
    link.mend();
    assert_eq!(ann.insist(tap)["type"], "ok");
}

#[test]
#[ignore = "needs Postgres"]
fn a_failover_stops_the_clock() {
    let mut nodes = Nodes::start(2, &[]);
    let [ann] = timed_round(&nodes.servers[0], "coop", LIMIT_MS);
    nodes.servers[0].kill();
    let mut back = nodes.servers[1].connect(&ann.token);
    back.insist(json!({ "type": "join", "room": ann.room["room"] }));
    assert_eq!(nodes.database.count("events WHERE body LIKE '%paused%'"), 1);
    back.insists = true;
    back.tap_forced();
}
