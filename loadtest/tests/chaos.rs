//! A short chaos run passes, and its checks catch a server with a known defect. The server is the debug build
//! of `cargo test --workspace`.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

use serde_json::Value;

struct Run {
    passed: bool,
    summary: Value,
    /// The end of what it printed and logged, for a failing test to show.
    output: String,
}

fn chaos(flags: &str) -> Run {
    let binary = Path::new(env!("CARGO_BIN_EXE_hunchless-loadtest"));
    let log = tempfile::NamedTempFile::new().expect("there is a temporary folder");
    let mut command = Command::new(binary);
    command.args(["chaos", "--json"]).args(flags.split(' '));
    command.arg("--log").arg(log.path()).arg("--binary").arg(binary.with_file_name("hunchless"));
    let run = command.output().expect("the binary is built");
    let log = std::fs::read_to_string(log.path()).expect("the log is text");
    let tail = &log[log.floor_char_boundary(log.len().saturating_sub(20_000))..];
    let output = format!("{tail}\n{}", String::from_utf8_lossy(&[run.stderr, run.stdout.clone()].concat()));
    let summary = serde_json::from_slice(&run.stdout).unwrap_or_else(|_| panic!("no summary: {output}"));
    Run { passed: run.status.success(), summary, output }
}

#[test]
fn nothing_is_lost_doubled_or_stuck_in_a_short_run() {
    let Run { passed, summary, output } = chaos("--seed 1 --faults 6");
    assert!(passed && summary["faults"] == 6, "{output}");
    for check in ["lost", "doubled", "stuck", "unfenced", "misanswered"] {
        assert_eq!(summary[check], 0, "{check}: {output}");
    }
    for kind in ["moves", "mistakes", "chat", "starts", "results"] {
        assert!(summary["acknowledged_by_kind"][kind].as_u64() > Some(0), "no {kind}: {output}");
    }
    assert!(summary["takeovers"].as_u64() > Some(0) && summary["longest_stall_ms"].is_u64(), "{output}");
}

#[test]
fn a_server_that_answers_before_it_commits_loses_moves() {
    // A party whose moves were lost may never play again, so the run does not wait long for it.
    let flags = "--faults 2 --only kill --defect answer_before_commit --recovery-limit 15";
    let Run { passed, summary, output } = chaos(flags);
    assert!(!passed && summary["lost"].as_u64() > Some(0), "{output}");
    assert_eq!(summary["unfenced"], 0, "{output}");
}

#[test]
fn a_server_without_the_epoch_check_writes_unfenced() {
    let Run { passed, summary, output } = chaos("--faults 4 --only expire_lease --defect no_epoch_check");
    assert!(!passed && summary["unfenced"].as_u64() > Some(0), "{output}");
}
