//! Each release's databases open whole, and its clients are understood.
//!
//! A folder of `server/tests/releases/` holds a database of each kind as that release left it, and a
//! transcript of talking to that release on it. No file there is ever changed.

mod corrections;
mod recording;
mod transcript;

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use transcript::{Step, differences};

use crate::harness::{Scratch, Server, Socket, clock_at, copy, postgres};

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")
}

/// The schema of a scratch database, if it is on Postgres.
fn schema(database: &Scratch) -> Option<&str> {
    database.url.starts_with("postgres:").then(|| database.url.rsplit("%3D").next().unwrap())
}

fn transcript_of(release: &Path, database: &Scratch) -> PathBuf {
    release.join(if schema(database).is_some() { "postgres.jsonl" } else { "sqlite.jsonl" })
}

/// Fills an empty database with a release's own of that kind.
fn restore(release: &Path, database: Scratch) -> Scratch {
    match schema(&database) {
        Some(own) => {
            let dump = std::fs::read_to_string(release.join("postgres.sql")).unwrap();
            database.execute(&format!("{dump} DROP SCHEMA {own}; ALTER SCHEMA released RENAME TO {own}"));
        }
        None => drop(std::fs::copy(release.join("sqlite.db"), &database.url).unwrap()),
    }
    database
}

/// A server on a copy of a release's database, at a time of the day on which that was made.
fn reopen(release: &Path, time: &str) -> Server {
    serve(restore(release, Scratch::new()), time)
}

fn serve(database: Scratch, time: &str) -> Server {
    let clock = clock_at(&format!("2027-02-10T{time}"));
    Server::on(database.into(), &["--rate-limit-exempt", "127.0.0.1", "--grace", "3600", &clock])
}

/// Carries out steps, with one socket for each token.
struct Talk {
    server: Server,
    sockets: HashMap<String, Socket>,
}

impl Talk {
    /// The status and the reply; or every message up to the answer.
    fn say(&mut self, token: &str, said: &Value) -> Vec<Value> {
        if let (Some(method), Some(path)) = (said["method"].as_str(), said["path"].as_str()) {
            let reply = self.server.request_as(token, method, path, &said["body"]);
            return vec![json!({ "type": "http", "status": reply.status, "body": reply.json() })];
        }
        let socket = self.sockets.entry(token.into()).or_insert_with(|| self.server.connect(token));
        socket.ask(said.clone());
        std::mem::take(&mut socket.heard)
    }
}

fn releases() -> Vec<PathBuf> {
    let releases: Vec<_> = folder().read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    assert!(!releases.is_empty());
    releases
}

fn check_transcript(transcript: &Path, database: Scratch) {
    let mut talk = Talk { server: serve(database, "12:40"), sockets: HashMap::new() };
    let lines = std::fs::read_to_string(transcript).unwrap();
    for (number, line) in lines.lines().enumerate() {
        let mut step: Step = serde_json::from_str(line).unwrap();
        if transcript.starts_with(folder().join("0.1.0")) {
            step.heard.iter_mut().for_each(corrections::correct);
        }
        let found = differences(&step, &talk.say(&step.token, &step.said));
        assert!(found.is_empty(), "{}, line {}: {}\n{found:#?}", transcript.display(), number + 1, step.said);
    }
    assert!(talk.sockets.len() >= 2);
    let first: Step = serde_json::from_str(lines.lines().next().unwrap()).unwrap();
    check_rounds_end(&talk.server, &first.token);
}

#[test]
fn every_releases_database_opens_whole_and_its_transcript_still_holds() {
    for release in releases() {
        let database = restore(&release, Scratch::new());
        check_transcript(&transcript_of(&release, &database), database);
    }
}

#[test]
#[ignore = "needs Postgres"]
fn every_releases_transcript_holds_on_a_copy_in_the_other_kind_of_database() {
    postgres();
    for release in releases() {
        for (source, target) in [(Scratch::sqlite(), Scratch::new()), (Scratch::new(), Scratch::sqlite())] {
            let source = restore(&release, source);
            let migrations = source.count("__diesel_schema_migrations");
            copy(&source, &target);
            assert_eq!(
                [&source, &target].map(|side| side.count("__diesel_schema_migrations")),
                [migrations; 2]
            );
            check_transcript(&transcript_of(&release, &source), target);
        }
    }
}

/// The transcript has had `host` solve the play of each round that was stored half done. Now the rounds end, with
/// their points, and the rooms go on.
fn check_rounds_end(server: &Server, host: &str) {
    let mut tables = Vec::new();
    for room in server.get(host, "/api/me/rooms")["rooms"].as_array().unwrap() {
        let code = room["code"].as_str().unwrap();
        let mut socket = server.connect(host);
        socket.ok(json!({ "type": "join", "room": code }));
        if socket.room["mode"] == "race" {
            socket.ok(socket.order("end_round", json!({})));
        }
        socket.hear_until(|socket| socket.room["round"]["over"] == true);
        let round = &server.get(host, &format!("/api/rooms/{code}/results"))["rounds"][0];
        tables.push(json!([
            round["game"],
            round["mode"],
            round["rows"][0]["name"],
            round["rows"][0]["points"]
        ]));
        socket.ok(json!({ "type": "start", "room": code, "game": "mystery", "mode": "coop", "teams": 2 }));
    }
    tables.sort_by_key(Value::to_string);
    let expected = json!([
        ["deduction", "coop", "Host", 5],
        ["deduction", "race", "Host", 10],
        ["deduction", "split", "Host", 5],
        ["mystery", "coop", "Host", 5],
        ["mystery", "race", "Host", 10],
    ]);
    assert_eq!(json!(tables), expected);
}

#[test]
fn every_releases_finished_boards_have_a_size_and_a_review() {
    for release in releases() {
        let server = reopen(&release, "12:40");
        let lines = std::fs::read_to_string(transcript_of(&release, &server.database)).unwrap();
        let mut steps = lines.lines().map(|line| serde_json::from_str::<Step>(line).unwrap());
        let is_replay =
            |step: &Step| step.said["path"].as_str().is_some_and(|path| path.ends_with("/replay"));
        let Step { token, said, .. } = steps.find(is_replay).unwrap();
        let reviewed = server.get(&token, &said["path"].as_str().unwrap().replace("/replay", "/review"));
        let count = |list: &Value| list.as_array().unwrap().len();
        let replay = &reviewed["replay"];
        assert_eq!(
            count(&reviewed["review"]["steps"]),
            count(&replay["squares"]) - count(&replay["initial"])
        );
        assert_eq!(count(&reviewed["review"]["mistakes"]), replay["outcome"]["mistakes"]);
        let levels = server.get(&token, "/api/me/statistics")["levels"].clone();
        let size = format!("{}x{}", replay["width"], replay["height"]);
        assert!(
            levels
                .as_array()
                .unwrap()
                .iter()
                .any(|row| row["size"] == size && row["level"] == reviewed["level"])
        );
    }
}

#[test]
fn a_ban_of_the_first_release_is_listed_by_name_and_can_be_lifted() {
    let database = restore(&folder().join("0.1.0"), Scratch::new());
    database.execute(
        "INSERT INTO accounts VALUES (171, 'Pest', 'pest@example.org', 1, 0);
         INSERT INTO actions VALUES (1, 'banned player 00000000000000ab', '127.0.0.1', 9000000000000)",
    );
    let server = Server::on(database.into(), &["--operator-token", "sixteen characters"]);
    let bans = server.admin_get("/api/bans");
    let ban = bans["bans"].as_array().unwrap().iter().find(|ban| ban["player"]["name"] == "Pest");
    assert_eq!(ban.unwrap()["banned_at"], Value::Null);
    assert_eq!(server.admin_get("/api/actions")["actions"][0]["player"]["name"], "Pest");
    assert!(server.set_banned("00000000000000ab", false));
}
