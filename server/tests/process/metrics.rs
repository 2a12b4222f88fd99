//! The metrics, and the dashboard and alert rules that name them.

use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::json;

use crate::harness::{Nodes, Server, run};

const DEPLOY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/deploy");

#[test]
fn play_shows_in_the_metrics_which_promtool_accepts_and_which_name_nobody() {
    let server = Server::start();
    let (code, [mut host, _friend]) = server.room_of("coop");
    host.ok(json!({ "type": "start", "room": code }));
    let first = host.forced_tap();
    host.ok(first.clone());
    host.refused(first, "already_revealed");
    (0..2).for_each(|_| drop(host.refused(host.guess(0), "not_forced")));
    host.resume(&host.play.clone());
    for (name, value) in [
        ("taps_total{outcome=\"accepted\"}", 1),
        ("taps_total{outcome=\"refused\"}", 1),
        ("taps_total{outcome=\"mistake\"}", 2),
        ("tap_to_broadcast_seconds_count", 3),
        ("solver_seconds_count", 4),
        ("resumes_total", 1),
        ("actor_loads_total{kind=\"room\"}", 1),
        ("actor_panics_total{kind=\"play\"}", 0),
        ("sockets", 2),
    ] {
        assert_eq!(server.gauge(name), value, "{name}");
    }
    for name in ["mailbox_seconds", "commit_seconds", "commit_batch_size", "generation_seconds"] {
        assert!(server.gauge(&format!("{name}_count")) > 0, "{name}");
    }
    let text = server.metrics();
    assert!(
        [&code, host.play["play"].as_str().unwrap(), "127.0.0.1", "Player"]
            .iter()
            .all(|name| !text.contains(name))
    );
    let mut promtool =
        Command::new("promtool").args(["check", "metrics"]).stdin(Stdio::piped()).spawn().unwrap();
    promtool.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    assert!(promtool.wait().unwrap().success());
}

#[test]
fn the_alert_rules_are_valid_and_fire_when_they_should() {
    run(Command::new("promtool").args(["check", "rules", "alerts.yml"]).current_dir(DEPLOY));
    run(Command::new("promtool").args(["test", "rules", "alerts.test.yml"]).current_dir(DEPLOY));
}

#[test]
#[ignore = "needs Postgres"]
fn every_metric_that_the_dashboard_and_the_alerts_name_exists() {
    // Only a node among others has them all.
    let nodes = Nodes::start(1, &[]);
    let text = nodes.servers[0].metrics();
    for file in ["grafana-dashboard.json", "alerts.yml"] {
        let source = std::fs::read_to_string(format!("{DEPLOY}/{file}")).unwrap();
        let words = source.split(|c: char| !c.is_ascii_alphanumeric() && c != '_');
        let names: Vec<_> =
            words.filter(|word| word.starts_with("hunchless_") || word.starts_with("process_")).collect();
        assert!(names.len() > 5, "{file}");
        for name in names {
            assert!(
                text.lines().any(|line| line.split(['{', ' ']).next() == Some(name)),
                "{file} names {name}"
            );
        }
    }
}
