//! The comparison runs from end to end, with its real peers. The server is that of `cargo test --workspace`.

#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;

#[test]
fn every_server_passes_the_bots_checks_under_a_small_workload() {
    let binary = Path::new(env!("CARGO_BIN_EXE_hunchless-loadtest"));
    let output = Command::new(binary)
        .args("compare --json --rooms 2 --seconds 1 --repeats 1 --rate 20 --binary".split(' '))
        .arg(binary.with_file_name("hunchless"))
        .output()
        .unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let report: serde_json::Map<_, _> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(Vec::from_iter(report.keys()), ["bare_relay", "colyseus", "colyseus_no_store", "hunchless"]);
    for (name, found) in report {
        let stage = &found["stages"][0];
        assert!(found["taps_per_second"].is_f64() && stage["sockets"] == 16, "{name}: {found}");
        assert!(stage["moves"]["count"] == 20 && stage["unsent"] != 20, "{name}: {found}");
    }
}
