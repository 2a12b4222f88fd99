//! Short runs of the load tester. They assert what happened, and never how fast.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};
use std::time::Duration;

use clap::Parser;
use hunchless_loadtest::report::Report;
use hunchless_loadtest::scenarios::{self, Scenario, ScenarioOptions};
use hunchless_loadtest::{Error, ProgressBar};

use crate::harness::{Nodes, Server};

fn run(scenario: Scenario, address: &str, flags: &str) -> Result<Report, Error> {
    let plan = ScenarioOptions::parse_from(
        ["loadtest", "--server", address].into_iter().chain(flags.split_whitespace()),
    );
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    runtime.block_on(scenarios::run(scenario, &plan, ProgressBar::hidden()))
}

fn delivered(report: &Report) -> u64 {
    report.stages.iter().map(|stage| stage.moves.count - stage.unsent).sum::<u64>()
        + report.findings.get("untimed_moves").map_or(0, |moves| moves.as_u64().unwrap())
}

/// The moves that the server has stored, whatever became of their answers.
fn stored(server: &Server) -> u64 {
    server.database.count(r#"events WHERE body LIKE '{"type":"revealed"%' OR body LIKE '{"type":"guessed"%'"#)
        as u64
}

#[test]
fn bots_finish_plays_of_every_game_and_count_the_moves_that_were_stored() {
    let server = Server::start();
    let report = run(
        Scenario::Steady,
        &server.address,
        "--players 16 --room-size 2 --size 3x3 --rate 200 --seconds 2",
    )
    .unwrap();
    assert_eq!(delivered(&report), stored(&server));
    assert!(report.findings["games_finished"].as_u64().unwrap() > 0);
    assert_eq!(server.database.count("rooms"), 5);
    assert_eq!(report.json()["stages"][0]["sockets"], 16);
    assert_eq!(report.page().matches("<svg").count(), 3);
}

#[test]
fn bots_race_in_teams_in_both_games() {
    let server = Server::start();
    let flags =
        "--players 27 --room-size 9 --games teams-coop,teams-split,mystery-teams --rate 60 --seconds 1";
    let report = run(Scenario::Steady, &server.address, flags).unwrap();
    assert!(delivered(&report) > 0);
    assert_eq!(delivered(&report), stored(&server));
    let team_races = r#"(SELECT DISTINCT log FROM events WHERE body LIKE '%"mode":"teams"%') AS races"#;
    assert_eq!(server.database.count(team_races), 3);
}

#[test]
fn a_rush_spectators_stalled_readers_and_churn_lose_no_move() {
    let server = Server::start();
    let run =
        |scenario, flags| run(scenario, &server.address, &format!("{flags} --rate 40 --seconds 1")).unwrap();
    let midnight = run(Scenario::Midnight, "--players 30");
    assert_eq!(midnight.stages[0].arrivals.count, 30);
    let watched = run(Scenario::Spectators, "--spectators 40");
    assert_eq!(watched.stages[0].sockets, 48);
    let stalled = run(Scenario::Stalled, "--players 8 --spectators 1");
    assert_eq!([&stalled.findings["stalled"], &stalled.findings["stalled_and_dropped"]], [1, 0]);
    let churn = run(Scenario::Churn, "--players 8 --room-size 4 --games coop");
    assert_eq!(churn.findings["players_replaced"], 4);
    assert_eq!([midnight, watched, stalled, churn].iter().map(delivered).sum::<u64>(), stored(&server));
}

#[test]
fn everyone_reconnects_in_mid_move_on_one_node() {
    reconnect_everyone(&[Server::start()]);
}

#[test]
#[ignore = "needs Postgres"]
fn everyone_reconnects_in_mid_move_across_two_nodes() {
    reconnect_everyone(&Nodes::start(2, &["--rate-limit-exempt", "127.0.0.1"]).servers);
}

fn reconnect_everyone(servers: &[Server]) {
    let addresses = servers.iter().map(|server| server.address.as_str()).collect::<Vec<_>>().join(",");
    let flags =
        "--players 20 --room-size 4 --games coop,split,free,mystery,mystery-coop --rate 200 --seconds 1";
    let report = run(Scenario::Reconnect, &addresses, flags).unwrap();
    assert_eq!(report.stages[1].arrivals.count, 11);
    assert_eq!(delivered(&report), stored(&servers[0]));
}

/// The address of a link to `server` that lets `meddle` change what the server sends.
fn meddling(server: &Server, meddle: fn(&mut [u8])) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = server.address.clone();
    let own = listener.local_addr().unwrap().to_string();
    std::thread::spawn(move || {
        for mut near in listener.incoming().map(Result::unwrap) {
            let mut far = TcpStream::connect(&address).unwrap();
            let mut from_near = near.try_clone().unwrap();
            let mut to_far = far.try_clone().unwrap();
            std::thread::spawn(move || std::io::copy(&mut from_near, &mut to_far));
            std::thread::spawn(move || {
                let mut buffer = [0; 65_536];
                while let Ok(count @ 1..) = far.read(&mut buffer) {
                    meddle(&mut buffer[..count]);
                    drop(near.write_all(&buffer[..count]));
                }
            });
        }
    });
    own
}

fn find(bytes: &[u8], text: &str) -> Option<usize> {
    bytes.windows(text.len()).position(|window| window == text.as_bytes())
}

#[test]
fn a_gap_in_the_events_fails_the_run() {
    let server = Server::start();
    let address = meddling(&server, |bytes| {
        if let Some(at) = find(bytes, "\"seq\":1,") {
            bytes[at + 6] = b'2';
        }
    });
    let failure =
        run(Scenario::Steady, &address, "--players 1 --games free --rate 10 --seconds 1").unwrap_err();
    assert_eq!(failure.to_string(), "the server broke a promise: event 2 came after event 0");
}

#[test]
fn a_stall_shows_in_every_move_that_was_due_during_it() {
    let server = Server::start();
    let address = meddling(&server, |bytes| {
        if find(bytes, "\"seq\":1,").is_some() {
            std::thread::sleep(Duration::from_millis(1500));
        }
    });
    let report = run(Scenario::Steady, &address, "--players 1 --games free --rate 10 --seconds 1").unwrap();
    let moves = report.stages[0].moves;
    assert!(moves.count == 10 && moves.p50_ms >= 500.0, "{moves:?}");
}

#[test]
fn a_server_that_limits_the_bots_is_named_as_the_cause() {
    let server = Server::with(&[]);
    let failure = run(Scenario::Midnight, &server.address, "--players 1000").unwrap_err();
    assert!(failure.to_string().contains("--rate-limit-exempt"), "{failure}");
}
