//! Makes the folder of a new release. See "Stored data" in the contributing page.

use std::collections::HashMap;
use std::fs::File;
use std::io::Write;
use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};

use super::transcript::Step;
use super::{Talk, folder, reopen, schema, transcript_of};
use crate::harness::{Server, Smtp, Socket, clock_at, hunchless, run};
use crate::mystery::{candidates, guess, miss, win};

const ROOMS: [(&str, &str); 5] = [
    ("deduction", "coop"),
    ("deduction", "race"),
    ("deduction", "split"),
    ("mystery", "coop"),
    ("mystery", "race"),
];

struct Stored {
    member: String,
    guest: String,
    plays: Vec<Value>,
    rooms: Vec<Value>,
    /// A command that was carried out, to be sent again.
    earlier: Value,
    /// Where the guest reads what they have made.
    made: Vec<String>,
}

/// A right move for `player`, who is told `partner`'s clues.
fn next_move(player: &mut Socket, partner: Option<&Socket>) -> Value {
    if player.play["game"] == "mystery" {
        return guess(player, candidates(player, true)[0].code());
    }
    let shared = partner.filter(|partner| partner.play["play"] == player.play["play"]);
    for (place, square) in
        shared.iter().flat_map(|partner| partner.play["revealed"].as_array().unwrap()).enumerate()
    {
        if !square["clue"].is_null() {
            player.play["revealed"][place]["clue"] = square["clue"].clone();
        }
    }
    player.forced_tap()
}

/// An account and a guest, with a finished and an unfinished play of each game and a room of each mode.
fn populate(server: &Server, smtp: &Smtp) -> Stored {
    let member = smtp.sign_in(server, &server.guest("Host"), "host@example.org");
    let mut host = server.connect(&member);
    let mut friend = server.player("Zoë <b>");
    server.request_as(&member, "POST", "/api/leagues", &json!({ "name": "League" })).ok();
    let mut plays = Vec::new();
    let mut start = |host: &mut Socket, command| plays.push(host.ok(command)["play"].clone());
    start(&mut host, json!({ "type": "start", "mode": "daily" }));
    host.finish();
    start(&mut host, json!({ "type": "start", "mode": "free", "size": "3x3", "level": 2 }));
    let earlier = host.send(host.forced_tap());
    host.answer_to(&earlier);
    host.refused(host.guess(1), "not_forced");
    host.ok(json!({ "type": "hint", "play": host.play["play"] }));
    start(&mut host, json!({ "type": "start", "mode": "mystery" }));
    win(&mut host);
    start(&mut host, json!({ "type": "start", "mode": "mystery" }));
    miss(&mut host);
    let rooms = ROOMS.map(|(game, mode)| {
        let code = server
            .request_as(&member, "POST", "/api/rooms", &json!({ "game": game, "mode": mode }))
            .ok()["code"]
            .clone();
        for player in [&mut host, &mut friend] {
            player.ok(json!({ "type": "join", "room": code }));
        }
        friend.ok(friend.order("say", json!({ "text": "olá 👋" })));
        host.ok(json!({ "type": "start", "room": code, "size": "3x4", "level": 1 }));
        for player in [&mut host, &mut friend] {
            player.hear_until(|player| player.play["origin"]["code"] == code);
        }
        if game == "mystery" {
            miss(&mut host);
        } else {
            let tap = next_move(&mut host, Some(&friend));
            host.ok(tap);
        }
        code
    });
    let made = populate_for_a_class(server, &mut friend);
    Stored { member, guest: friend.token.clone(), plays, rooms: rooms.into(), earlier, made }
}

/// A board of the teacher's own that a pupil has finished, a class that has had a team race on it, and a report.
/// Returns the paths at which the teacher can read them.
fn populate_for_a_class(server: &Server, teacher: &mut Socket) -> Vec<String> {
    let by_cell = |start: &str| (0..9).map(|cell| format!("{start} {cell}")).collect::<Vec<_>>();
    let design = json!({ "level": 1, "size": "3x3", "title": "Quem foi?", "names": by_cell("Zoë"), "lines": by_cell("Line") });
    let board = server.make_board(teacher, &design);
    let mut pupil = server.finisher("Pupil", &board);
    let class = json!({ "preset": "class" });
    let code = server.request_as(&teacher.token, "POST", "/api/rooms", &class).ok()["code"].clone();
    let mut others = ["Second", "Third"].map(|name| server.player(name));
    for member in [&mut *teacher, &mut pupil].into_iter().chain(&mut others) {
        member.ok(json!({ "type": "join", "room": code }));
    }
    teacher.ok(teacher.order("configure", json!({ "chat_off": false })));
    let line = pupil.say("olá");
    server.report(teacher, &json!({ "room": code, "seat": 1, "line": line })).ok();
    teacher.ok(json!({ "type": "start", "room": code, "mode": "coop", "teams": 2, "board": board }));
    pupil.hear_until(|pupil| pupil.play["origin"]["code"] == code);
    pupil.finish();
    teacher.ok(teacher.order("end_round", json!({})));
    let of_board = ["", "/design", "/ghosts", "/results"].map(|rest| format!("/api/boards/{board}{rest}"));
    let others = ["/api/me/boards".into(), format!("/api/rooms/{}/results", code.as_str().unwrap())];
    of_board.into_iter().chain(others).collect()
}

fn save(server: &Server, release: &Path) {
    let Some(own) = schema(&server.database) else {
        return run(hunchless()
            .arg("backup")
            .arg(release.join("sqlite.db"))
            .args(["--database", &server.database.url]));
    };
    let flags = ["--no-owner", "--no-privileges", "--inserts", "--schema", own, &server.database.url];
    // The lease names this machine, and is timed by its real clock.
    let mut pg_dump = Command::new("pg_dump");
    pg_dump.arg(format!("--exclude-table-data={own}.nodes"));
    let dump = String::from_utf8(pg_dump.args(flags).output().unwrap().stdout).unwrap();
    // Only psql understands the lines that begin with a backslash.
    let statements = dump.lines().filter(|line| !line.is_empty() && !line.starts_with(['\\', '-']));
    let mut file = File::create_new(release.join("postgres.sql")).unwrap();
    statements.for_each(|line| writeln!(file, "{}", line.replace(own, "released")).unwrap());
}

struct Recorder {
    talk: Talk,
    file: File,
    steps: usize,
}

impl Recorder {
    fn note(&mut self, token: &str, mut said: Value, varies: &[&str]) {
        self.steps += 1;
        if said["type"].is_string() && said["id"].is_null() {
            said["id"] = format!("recorded {}", self.steps).into();
        }
        // Pulses come when they like, and so does a room's snapshot, except to someone who joins.
        let is_timely = |heard: &Value| match heard["type"].as_str().unwrap() {
            "pulse" => false,
            "room" => said["type"] == "join" && heard["room"] == said["room"],
            _ => true,
        };
        let heard = self.talk.say(token, &said).into_iter().filter(is_timely).collect();
        let step = Step {
            token: token.into(),
            said,
            heard,
            varies: varies.iter().map(ToString::to_string).collect(),
        };
        writeln!(self.file, "{}", json!(step)).unwrap();
    }

    fn request(&mut self, token: &str, (method, path): (&str, &str), body: Value, varies: &[&str]) {
        self.note(token, json!({ "method": method, "path": path, "body": body }), varies);
    }

    /// Opens a play or a room. Its clock has stopped only if it is over.
    fn open(&mut self, token: &str, command: Value, is_over: bool) {
        self.note(token, command, if is_over { &[] } else { &["elapsed_ms"] });
    }

    fn finish(&mut self, token: &str, partner: Option<&str>) {
        while self.talk.sockets[token].play["outcome"].is_null() {
            partner.into_iter().for_each(|partner| self.note(partner, json!({ "type": "ping" }), &[]));
            let [player, partner] = self.talk.sockets.get_disjoint_mut([token, partner.unwrap_or_default()]);
            let command = next_move(player.unwrap(), partner.as_deref());
            self.note(token, command, &["elapsed_ms", "score"]);
        }
        partner
            .into_iter()
            .for_each(|partner| self.note(partner, json!({ "type": "ping" }), &["elapsed_ms", "score"]));
    }

    fn record(&mut self, Stored { member, guest, plays, rooms, earlier, made }: &Stored) {
        let replay = format!("/api/plays/{}/replay", plays[0].as_str().unwrap());
        for path in
            ["/api/me", "/api/me/history", "/api/me/export", "/api/leagues", "/api/rankings/daily", &replay]
        {
            self.request(member, ("GET", path), Value::Null, &[]);
        }
        for path in made {
            self.request(guest, ("GET", path), Value::Null, &[]);
        }
        self.note(member, earlier.clone(), &[]);
        for (play, is_over) in plays.iter().zip([true, false, true, false]) {
            self.open(member, json!({ "type": "resume", "play": play }), is_over);
            self.finish(member, None);
        }
        for room in rooms {
            for token in [member, guest] {
                self.open(token, json!({ "type": "join", "room": room }), false);
            }
            self.note(guest, json!({ "type": "room", "room": room, "do": "say", "text": "back" }), &[]);
            self.finish(member, Some(guest));
        }
        self.note(guest, json!({ "type": "resume", "play": plays[0] }), &[]);
        self.note(guest, json!({ "type": "join", "room": "KT7MXP" }), &[]);
        self.note(guest, json!({ "type": "tap", "play": plays[0] }), &[]);
        let fresh = ["play", "tags", "theme", "label_seed", "opening", "revealed", "hints", "elapsed_ms"];
        for mode in ["daily", "weekly", "free", "mystery"] {
            self.note(guest, json!({ "type": "start", "mode": mode }), &fresh);
        }

        self.note(member, json!({ "type": "guess", "play": plays[3], "country": "congo" }), &[]);
        self.request("", ("POST", "/api/auth/guest"), json!({ "name": "New" }), &["token", "id"]);
        self.request(
            guest,
            ("POST", "/api/rooms"),
            json!({ "game": "deduction", "mode": "race", "seats": 8 }),
            &["code"],
        );
        self.request(guest, ("PATCH", "/api/me"), json!({ "name": "Renamed" }), &[]);
        self.request("", ("GET", "/api/me/history"), Value::Null, &[]);
    }
}

#[test]
#[ignore = "it writes into the checkout, once for each release"]
fn record_this_release() {
    let release = folder().join(env!("CARGO_PKG_VERSION"));
    std::fs::create_dir_all(&release).unwrap();
    let (smtp, server) =
        Smtp::with_server(&["--rate-limit-exempt", "127.0.0.1", &clock_at("2027-02-10T12:00")]);
    let stored = populate(&server, &smtp);
    save(&server, &release);
    let file = File::create_new(transcript_of(&release, &server.database)).unwrap();
    let talk = Talk { server: reopen(&release, "12:10"), sockets: HashMap::new() };
    Recorder { talk, file, steps: 0 }.record(&stored);
}
