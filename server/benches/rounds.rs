//! How long a team race takes to start, as its players grow.
//!
//! A start is timed from the host's command until the last player has been told of the round, and until the last has
//! their board, less the countdown. With `TEST_POSTGRES_URL` it runs on Postgres.

#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/process/harness/mod.rs"]
mod harness;

use std::time::{Duration, Instant};

use harness::{Server, Socket};
use hunchless_engine::room::COUNTDOWN_MS;
use serde_json::json;

const RUNS: usize = 7;
const TEAM_SIZE: usize = 4;

/// Reads on until a frame has `marker`, without parsing any, and returns when that was.
fn await_frame(player: &mut Socket, marker: &str) -> Instant {
    while !player.wire.read().unwrap().to_text().unwrap().contains(marker) {}
    Instant::now()
}

/// The time to tell everyone, and the time for the boards.
fn time_start(players: &mut [Socket], code: &str, mode: &str) -> [Duration; 2] {
    let began = Instant::now();
    players[0]
        .send(json!({ "type": "start", "room": code, "mode": mode, "teams": players.len() / TEAM_SIZE }));
    let told =
        players.iter_mut().map(|player| await_frame(player, r#""over":false,"ending""#)).max().unwrap();
    let dealt = players.iter_mut().map(|player| await_frame(player, r#"{"type":"play""#)).max().unwrap();
    let end = players[0].order("end_round", json!({}));
    players[0].send(end);
    players.iter_mut().for_each(|player| _ = await_frame(player, r#""ending":"host""#));
    [told - began, (dealt - began).saturating_sub(Duration::from_millis(COUNTDOWN_MS))]
}

fn median_and_worst(mut times: Vec<Duration>) -> String {
    times.sort();
    format!("{} ({})", times[times.len() / 2].as_millis(), times[times.len() - 1].as_millis())
}

fn main() {
    let server = Server::with(&["--rate-limit-exempt", "127.0.0.1"]);
    println!("Milliseconds on 4×5 at level 3: the median of {RUNS} rounds, and the worst\n");
    println!("| Players | Teams | Mode | All told | All have boards |\n|--:|--:|---|--:|--:|");
    for count in [8, 16, 32, 64] {
        let mut players: Vec<_> = (0..count).map(|_| server.player("Player")).collect();
        let code = server.open_room(&players[0], "coop", count);
        players.iter_mut().for_each(|player| drop(player.ok(json!({ "type": "join", "room": code }))));
        players.iter_mut().for_each(Socket::catch_up);
        for mode in ["coop", "split"] {
            let runs = [(); RUNS].map(|()| time_start(&mut players, &code, mode));
            let [start, boards] =
                [0, 1].map(|part| median_and_worst(runs.iter().map(|run| run[part]).collect()));
            println!("| {count} | {} | {mode} | {start} | {boards} |", count / TEAM_SIZE);
        }
    }
}
