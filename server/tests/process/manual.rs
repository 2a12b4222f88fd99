//! What the manual promises.

use std::path::Path;
use std::process::Command;

use serde_json::Value;

use crate::harness::{Server, hunchless};

const DOCS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs");

#[test]
fn the_example_bot_finishes_a_board_without_a_mistake() {
    let server = Server::with(&[]);
    let mut bot = Command::new("python3");
    let output =
        bot.arg(Path::new(DOCS).join("bot.py")).arg(&server.address).env("no_proxy", "*").output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let finished: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(finished["solved"] == true && finished["mistakes"] == 0, "{finished}");
    assert_eq!(server.database.count("results WHERE solved = 1"), 1);
}

#[test]
fn the_table_of_flags_has_each_flag_of_the_help_once() {
    let help = String::from_utf8(hunchless().args(["serve", "--help"]).output().unwrap().stdout).unwrap();
    let flags = help.lines().filter(|line| line.starts_with("      --"));
    let mut flags: Vec<_> = flags.filter_map(|line| line.split_whitespace().next()).collect();
    let page = std::fs::read_to_string(Path::new(DOCS).join("operating.md")).unwrap();
    let mut rows: Vec<_> = page
        .lines()
        .filter(|line| line.starts_with("| `--"))
        .filter_map(|line| line.split('`').nth(1))
        .collect();
    flags.sort_unstable();
    rows.sort_unstable();
    assert!(flags.len() > 20);
    assert_eq!(flags, rows);
}
