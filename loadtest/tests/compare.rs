//! The comparison runs from end to end, with its real peers. The server is that of `cargo test --workspace`.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::{Command, Output};

use serde_json::{Map, Value};

/// Runs one stage with two rooms.
fn compare(flags: &str) -> Output {
    let binary = Path::new(env!("CARGO_BIN_EXE_hunchless-loadtest"));
    Command::new(binary)
        .args("compare --json --rooms 2 --repeats 1".split(' ').chain(flags.split(' ')))
        .arg("--binary")
        .arg(binary.with_file_name("hunchless"))
        .output()
        .expect("the load tester starts")
}

fn report(flags: &str) -> Map<String, Value> {
    let output = compare(flags);
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("the report is a JSON object")
}

/// Both workloads are in one test, because two runs at once would both install the peers.
#[test]
fn every_server_passes_the_bots_checks_under_both_workloads() {
    let bursts = report("--seconds 1 --rate 20");
    assert_eq!(
        Vec::from_iter(bursts.keys()),
        ["bare_relay", "colyseus", "colyseus_fastest", "colyseus_no_store", "hunchless", "stock_relay"]
    );
    for (name, found) in bursts {
        let stage = &found["stages"][0];
        assert!(found["taps_per_second"].is_f64() && stage["sockets"] == 16, "{name}: {found}");
        assert!(stage["moves"]["count"] == 20 && stage["unsent"] != 20, "{name}: {found}");
        assert!(stage["mistakes"] == 0 && stage["starts"]["count"] == 0, "{name}: {found}");
        assert!(found["at_equal_rate"]["offered_per_second"] == 20.0, "{name}: {found}");
    }

    let rounds = report("--workload rounds --seconds 2 --rate 40");
    assert_eq!(
        Vec::from_iter(rounds.keys()),
        ["colyseus", "colyseus_fastest", "colyseus_no_store", "hunchless"]
    );
    for (name, found) in rounds {
        assert!(
            found["make_board_ms"].is_f64() && found["stages"][0]["moves"]["count"] == 80,
            "{name}: {found}"
        );
        for count in ["/mistakes", "/chat/count", "/starts/count", "/games_finished"] {
            let counted = found["stages"][0].pointer(count).and_then(Value::as_u64);
            assert!(counted > Some(0), "{name} has no {count}: {found}");
        }
    }
}

#[test]
fn rounds_on_relays_alone_are_refused() {
    let output = compare("--workload rounds --servers bare_relay,stock_relay");
    assert!(!output.status.success());
    assert!(String::from_utf8_lossy(&output.stderr).contains("a relay cannot play rounds"));
}
