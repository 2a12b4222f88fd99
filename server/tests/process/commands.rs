//! The command line.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::process::{Output, Stdio};

use serde_json::{Value, json};

use crate::harness::{Scratch, hunchless};

fn solve(input: impl AsRef<[u8]>) -> Output {
    let mut process = hunchless()
        .args(["solve", "-"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    process.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    process.wait_with_output().unwrap()
}

fn results(output: &Output) -> Vec<Value> {
    assert!(output.status.success(), "{output:?}");
    std::str::from_utf8(&output.stdout)
        .unwrap()
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[track_caller]
fn assert_stops_with_one_line(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(!output.status.success() && output.stdout.is_empty(), "{output:?}");
    assert!(message.lines().count() == 1 && message.contains(cause), "{message}");
}

fn puzzle(changes: &Value) -> String {
    let mut puzzle = json!({
        "width": 3, "height": 1, "solution": [1, 2], "initial": [0], "maker": "ignored",
        "clues": [[{ "kind": "count", "cells": [1, 2], "state": 1, "op": "eq", "n": 2 }], null, null],
    });
    puzzle.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    format!("{puzzle:#}")
}

#[test]
fn solve_prints_waves_whether_or_not_the_puzzle_gets_stuck() {
    assert_eq!(results(&solve(puzzle(&json!({})))), [json!({ "solved": true, "waves": [[1, 2]] })]);
    let opening = [json!({ "kind": "count", "cells": [2], "state": 1, "op": "odd" })];
    let stuck = puzzle(&json!({ "clues": [null, null, null], "opening": opening }));
    assert_eq!(results(&solve(stuck)), [json!({ "solved": false, "waves": [[2]] })]);
}

#[test]
fn solve_takes_an_array_of_puzzles() {
    let [one, stuck] = [json!({}), json!({ "clues": [null, null, null] })].map(|changes| puzzle(&changes));
    assert_eq!(
        results(&solve(format!("[{one}, {stuck}]"))),
        [json!({ "solved": true, "waves": [[1, 2]] }), json!({ "solved": false, "waves": [] })]
    );
    assert_stops_with_one_line(&solve(format!("[[{one}], {one}]")), "puzzle 1: a puzzle is a JSON object");
    assert_stops_with_one_line(&solve("[]"), "empty");
}

#[test]
fn solve_reads_a_file_as_windows_saves_it() {
    let text = format!("\u{feff}{}\r\n", puzzle(&json!({})).replace('\n', "\r\n"));
    let utf16: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf16] {
        assert_eq!(results(&solve(bytes)), [json!({ "solved": true, "waves": [[1, 2]] })]);
    }
}

#[test]
fn solve_names_what_is_wrong_with_a_file() {
    let clue = |constraint: Value| json!({ "clues": [null, [constraint], null] });
    for (changes, cause) in [
        (
            clue(json!({ "kind": "count", "cells": [2], "state": 0, "op": "eq", "n": 1 })),
            "clues[1][0] is a false clue",
        ),
        (
            clue(json!({ "kind": "connected", "cells": [3], "state": 0 })),
            "clues[1][0] names cell 3, which is out of range",
        ),
        (clue(json!({ "kind": "connected", "cells": [64], "state": 0 })), "cell 64 is out of range"),
        (clue(json!({ "kind": "count", "cells": [2], "state": 1, "op": "eq" })), "missing field `n`"),
        (clue(json!({ "kind": "guess" })), "unknown variant `guess`"),
        (json!({ "solution": [1, 2, 3] }), "solution names cell 3"),
        (json!({ "initial": [-1] }), "cell -1 is out of range"),
        (json!({ "height": "1" }), "height: invalid type"),
        (json!({ "clues": [null] }), "clues has 1 entries"),
        (json!({ "width": 9, "height": 9, "solution": [80] }), "the limit is 64 cells"),
    ] {
        assert_stops_with_one_line(&solve(puzzle(&changes)), cause);
    }
    assert_stops_with_one_line(&solve("{"), "not JSON");
    assert_stops_with_one_line(&solve(""), "empty");
    assert_stops_with_one_line(
        &hunchless().args(["solve", "missing.json"]).output().unwrap(),
        "cannot read missing.json",
    );
}

#[test]
fn generate_repeats_for_a_seed_and_solve_finishes_what_it_prints() {
    let flags = hunchless()
        .args(["generate", "--size", "5x4", "--level", "4", "--seed", "1", "--count", "3"])
        .output()
        .unwrap();
    let settings = [
        ("HUNCHLESS_SIZE", "5X4"),
        ("HUNCHLESS_LEVEL", "4"),
        ("HUNCHLESS_SEED", "1"),
        ("HUNCHLESS_COUNT", "3"),
    ];
    let puzzles = results(&flags);
    assert_eq!(puzzles, results(&hunchless().arg("generate").envs(settings).output().unwrap()));
    assert!(puzzles[0] != puzzles[1] && puzzles[0]["width"] == 5 && puzzles[0]["height"] == 4);
    assert_eq!(results(&solve(flags.stdout)).iter().filter(|result| result["solved"] == true).count(), 3);
}

#[test]
fn a_taken_port_or_an_unreachable_database_stops_the_start_with_one_line() {
    let folder = tempfile::tempdir().unwrap();
    let scratch = Scratch::new();
    let holder = TcpListener::bind("127.0.0.1:0").unwrap();
    let taken = holder.local_addr().unwrap().to_string();
    let free = "127.0.0.1:0";
    // Bound but not listening, so that connections to it are refused.
    let deaf = socket2::Socket::new(socket2::Domain::IPV4, socket2::Type::STREAM, None).unwrap();
    deaf.bind(&free.parse::<std::net::SocketAddr>().unwrap().into()).unwrap();
    let away = format!("postgres://ann:s3cret@{}/games", deaf.local_addr().unwrap().as_socket().unwrap());
    let elsewhere = tempfile::tempdir().unwrap();
    let in_use = elsewhere.path().join("games.db");
    let lock = std::fs::File::create(elsewhere.path().join("games.db.lock")).unwrap();
    lock.lock().unwrap();
    for (listen, admin, database, cause) in [
        (&*taken, free, &*scratch.url, "--listen"),
        (free, &*taken, &*scratch.url, "--admin-listen"),
        (free, free, &*away, "cannot open the Postgres database at 127.0.0.1"),
        (free, free, "postgres://ann:s3cret%zz@127.0.0.1/games", "in a user, a password or a parameter"),
        (free, free, "postgres://ann:a@s3cret@127.0.0.1/games", "in a user, a password or a parameter"),
        (free, free, in_use.to_str().unwrap(), "another server is using it"),
        (free, free, "no/such/folder/games.db", "cannot open the SQLite database"),
        (free, free, "mysql://127.0.0.1/games", "not mysql://"),
    ] {
        let flags = ["--listen", listen, "--admin-listen", admin, "--database", database];
        let output = hunchless().args(flags).current_dir(&folder).output().unwrap();
        assert_stops_with_one_line(&output, cause);
        assert!(!String::from_utf8_lossy(&output.stderr).contains("s3cret"));
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn lan_prints_an_address_and_a_qr_code_and_refuses_to_stay_on_loopback() {
    let scratch = Scratch::new();
    let serve = |flags: &[&str]| {
        let mut command = hunchless();
        command
            .args([
                "--lan",
                "--listen",
                "127.0.0.1:0",
                "--admin-listen",
                "127.0.0.1:0",
                "--database",
                &scratch.url,
            ])
            .args(flags);
        command
    };
    assert_stops_with_one_line(&serve(&[]).output().unwrap(), "phones cannot reach 127.0.0.1");

    let url = "http://phones.example:8080";
    let mut process =
        serve(&["--public-url", url]).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let picture = qrcode::QrCode::new(url).unwrap().render::<qrcode::render::unicode::Dense1x2>().build();
    let printed: Vec<_> =
        BufReader::new(process.stdout.take().unwrap()).lines().take(1 + picture.lines().count()).collect();
    process.kill().unwrap();
    process.wait().unwrap();
    assert_eq!(printed.len(), 1 + picture.lines().count());
    assert!(
        [url]
            .into_iter()
            .chain(picture.lines())
            .zip(printed)
            .all(|(expected, line)| line.unwrap().contains(expected))
    );
}
