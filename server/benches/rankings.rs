//! How long a ranking takes over HTTP with over a million results stored. With `TEST_POSTGRES_URL` set
//! it runs on Postgres, and otherwise on SQLite.

#![allow(clippy::unwrap_used, reason = "a panic is how a benchmark fails")]

#[allow(dead_code, unused_imports, reason = "the tests use the rest")]
#[path = "../tests/process/harness/mod.rs"]
mod harness;

use std::time::Instant;

use harness::Server;

const REQUESTS: usize = 200;

/// A million players who finished one daily, 50,000 of whom finished from one to seven boards of its week.
/// Scores are spread over their whole range, which makes the tallies as long as they can be.
const FILL: &str = "
    INSERT INTO accounts (id, email, created_at)
        WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000) SELECT i, CAST(i AS TEXT), 0 FROM n;
    INSERT INTO boards WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < 7) SELECT CAST(i AS TEXT), 1, '', i FROM n;
    INSERT INTO plays (id, board, game, origin, terms, account, started_at, ranking)
        SELECT boards.id || '/' || accounts.id, boards.id, '', '', '', accounts.id, boards.created_at,
            CASE WHEN boards.created_at = 0 THEN 'daily/2027-02-10' ELSE 'weekly/2027-02-08' END
        FROM accounts, boards
        WHERE email IS NOT NULL AND boards.created_at <= CASE WHEN accounts.id <= 50000 THEN 1 + accounts.id % 7 ELSE 0 END;
    INSERT INTO results SELECT id, 1, account * 31 % 600000, 0, 0, 2 + (account * 7919 + started_at * (account % 211)) % 2199, 0 FROM plays;
    INSERT INTO standings SELECT ranking, account, 0, -SUM(100000 + score), SUM(elapsed_ms)
        FROM plays JOIN results ON play = id GROUP BY ranking, account;
    INSERT INTO standings SELECT DISTINCT ranking, accounts.id, 0, -100001, 0 FROM accounts, plays WHERE email IS NULL AND account = 1;
    INSERT INTO tallies SELECT ranking, guest, demerit, COUNT(*) FROM standings GROUP BY 1, 2, 3;
    ANALYZE";

fn main() {
    let server = Server::start();
    // The player whose place is asked for comes last, where the sum is longest.
    let last = server.guest("Last");
    server.database.execute(FILL);
    let database = if server.database.url.starts_with("postgres://") { "Postgres" } else { "SQLite" };
    println!(
        "{database}: {} results, {} tallies",
        server.database.count("results"),
        server.database.count("tallies")
    );
    for ranking in ["daily", "weekly"] {
        for (what, token, after) in [
            ("the first page", "", ""),
            ("a late page", "", "&after=-100100_0_0"),
            ("the first page and own place", &last, ""),
        ] {
            let path = format!("/api/rankings/{ranking}?day=2027-02-10{after}");
            let time = |_| {
                let began = Instant::now();
                let page = server.get(token, &path);
                let elapsed = began.elapsed();
                assert!(
                    page["rows"].as_array().unwrap().len() == 50
                        && (token.is_empty() || page["own"]["place"] == page["total"])
                );
                elapsed
            };
            let mut times: Vec<_> = (0..REQUESTS).map(time).collect();
            times.sort();
            println!(
                "  {ranking}, {what}: median {:.1?}, p99 {:.1?}",
                times[REQUESTS / 2],
                times[REQUESTS * 99 / 100 - 1]
            );
        }
    }
}
