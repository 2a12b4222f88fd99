//! How long the console takes to find a player among a million accounts. With `TEST_POSTGRES_URL` it runs on Postgres.

#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/process/harness/mod.rs"]
mod harness;

use std::time::Instant;

use harness::Server;

const RUNS: usize = 3;

/// They have addresses, since guests this old would be swept away during the run.
const FILL: &str = "
    INSERT INTO accounts (id, email, name, created_at)
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
        SELECT i, CAST(i AS TEXT), 'Player ' || i, i FROM n;
    ANALYZE";

fn main() {
    let server = Server::start();
    server.database.execute(FILL);
    println!("{} accounts", server.database.count("accounts"));
    for (what, typed, listed) in
        [("all", "player", 2..usize::MAX), ("one", "777777", 1..2), ("none", "zzz", 0..1)]
    {
        let time = |_| {
            let began = Instant::now();
            let found = server.admin_get(&format!("/api/players?name={typed}"));
            assert!(listed.contains(&found["players"].as_array().unwrap().len()));
            began.elapsed()
        };
        let mut times: Vec<_> = (0..RUNS).map(time).collect();
        times.sort();
        println!("  a search that finds {what}: median {:.1?}", times[RUNS / 2]);
    }
}
