//! How long `hunchless copy` takes with a million results, from SQLite to Postgres and back, and its peak memory.
//! It needs `TEST_POSTGRES_URL`, and Linux for the memory.

#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/process/harness/mod.rs"]
mod harness;

use std::time::{Duration, Instant};

use harness::{Scratch, Server, hunchless, postgres};

const RESULTS: i64 = 1_000_000;
const TARGET: Duration = Duration::from_secs(300);

/// 100,000 accounts each have ten finished plays, on 10,000 boards. Every board, play and result repeats one that
/// was really played, and the keys are random, as real ones are.
const FILL: &str = "
    PRAGMA cache_size = -500000;
    CREATE TEMP TABLE people AS WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 99999)
        SELECT i, abs(random()) AS id FROM n;
    CREATE TEMP TABLE deals (i INTEGER PRIMARY KEY, id TEXT);
    INSERT INTO deals SELECT i, lower(hex(randomblob(12))) FROM people WHERE i < 10000;
    CREATE TEMP TABLE play AS SELECT * FROM plays;
    CREATE TEMP TABLE result AS SELECT * FROM results;
    DELETE FROM events; DELETE FROM results; DELETE FROM plays;
    INSERT INTO accounts (id, name, email, created_at) SELECT id, 'Player ' || i, i || '@example.org', 0 FROM people;
    INSERT INTO boards (id, version, body, created_at)
        SELECT deals.id, version, body, created_at FROM deals, boards WHERE boards.id = (SELECT board FROM play);
    INSERT INTO plays (id, board, game, level, origin, terms, account, command_id, started_at)
        SELECT lower(hex(randomblob(8))), deals.id, game, level, origin, terms, people.id, 'c' || turns.i,
            started_at + turns.i * 100000 + people.i
        FROM play CROSS JOIN deals AS turns CROSS JOIN people CROSS JOIN deals
        WHERE turns.i < 10 AND deals.i = (people.i + turns.i * 1000) % 10000;
    INSERT INTO results (play, solved, elapsed_ms, mistakes, hints_used, score, finished_at)
        SELECT id, solved, elapsed_ms, mistakes, hints_used, score, started_at + elapsed_ms FROM result, plays";

/// The most memory that a process has had, in kilobytes.
fn peak_memory(process: u32) -> Option<u64> {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?.parse().ok()
}

fn measure(direction: &str, from: &Scratch, to: &Scratch) {
    let began = Instant::now();
    let mut process = hunchless().args(["copy", "--from", &from.url, "--to", &to.url]).spawn().unwrap();
    let mut peak = None;
    while process.try_wait().unwrap().is_none() {
        peak = peak.max(peak_memory(process.id()));
        std::thread::sleep(Duration::from_millis(20));
    }
    let elapsed = began.elapsed();
    assert!(process.wait().unwrap().success());
    assert_eq!(to.count("results"), RESULTS);
    let memory = peak.map_or("unknown".into(), |kilobytes| format!("{} MB", kilobytes * 1024 / 1_000_000));
    let verdict = if elapsed < TARGET { "met" } else { "missed" };
    println!("| {direction} | {} s | {memory} | {verdict} |", elapsed.as_secs());
}

fn main() {
    postgres();
    let mut server = Server::on(Scratch::sqlite().into(), &[]);
    let mut player = server.player("Ann");
    player.start_free();
    player.finish();
    server.stop();
    server.database.execute(FILL);
    let megabytes = std::fs::metadata(&server.database.url).unwrap().len() / 1_000_000;
    println!("{RESULTS} results, in a SQLite file of {megabytes} MB\n");
    println!("| Direction | Time | Peak memory | Under five minutes |\n|---|--:|--:|---|");
    let on_postgres = Scratch::new();
    measure("SQLite to Postgres", &server.database, &on_postgres);
    measure("Postgres to SQLite", &on_postgres, &Scratch::sqlite());
}
