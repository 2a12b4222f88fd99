//! The `targets` command: runs the scenarios behind the manual's figures, each on a new server.

use clap::Parser;
use indicatif::ProgressBar;
use serde_json::{Map, Value};

use super::checkout::Checkout;
use super::cores::Cores;
use super::servers::ServerKind;
use crate::report::{Report, Stage};
use crate::scenarios::{self, Scenario, ScenarioOptions};
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Target {
    /// The same rate of taps among 1,500, 4,000 and 15,000 players
    Sockets,
    Reconnect,
    Midnight,
    Spectators,
    Stalled,
    Overload,
    /// 15,000 players whose rounds end together
    Wave,
    /// Twenty minutes
    Churn,
}

/// One scenario with fixed flags. Its name is its key in the report.
struct Run {
    target: Target,
    name: &'static str,
    scenario: Scenario,
    flags: &'static str,
}

impl Run {
    const fn new(target: Target, name: &'static str, scenario: Scenario, flags: &'static str) -> Self {
        Self { target, name, scenario, flags }
    }
}

const RUNS: [Run; 10] = [
    Run::new(Target::Sockets, "1500 players", Scenario::Steady, "--games coop --players 1500 --rate 1500"),
    Run::new(Target::Sockets, "4000 players", Scenario::Steady, "--games coop --players 4000 --rate 1500"),
    Run::new(Target::Sockets, "15000 players", Scenario::Steady, "--games coop --players 15000 --rate 1500"),
    Run::new(Target::Reconnect, "reconnect", Scenario::Reconnect, "--seconds 5"),
    Run::new(Target::Midnight, "midnight", Scenario::Midnight, "--seconds 5"),
    Run::new(Target::Spectators, "spectators", Scenario::Spectators, ""),
    Run::new(Target::Stalled, "stalled", Scenario::Stalled, ""),
    Run::new(Target::Overload, "overload", Scenario::Overload, "--players 8000 --rate 2000"),
    // A room taps every 1.25 s and a board takes at most 20 taps, so every first round ends within 25 s.
    Run::new(
        Target::Wave,
        "wave",
        Scenario::Steady,
        "--games coop --players 15000 --rate 1500 --no-stagger --seconds 35",
    ),
    Run::new(
        Target::Churn,
        "churn",
        Scenario::Churn,
        "--games free,daily,coop,race,split,mystery,mystery-coop,mystery-race --players 2000 --rate 250",
    ),
];

pub async fn run(targets: &[Target], checkout: &Checkout, cores: Cores, bar: &ProgressBar) -> Result<Report> {
    let mut report = Report { scenario: "targets".into(), ..Report::default() };
    for Run { target, name, scenario, flags } in RUNS {
        if !targets.is_empty() && !targets.contains(&target) {
            continue;
        }
        bar.set_prefix(name);
        let deployment = ServerKind::Hunchless.start(checkout, cores, None).await?;
        let options = ScenarioOptions::try_parse_from([name].into_iter().chain(flags.split_whitespace()));
        let options = options.map_err(|cause| Error::Setup(cause.to_string()))?;
        let options =
            ScenarioOptions { server: deployment.addresses.clone(), pid: deployment.processes(), ..options };
        let Report { findings, stages, .. } = scenarios::run(scenario, &options, bar.clone()).await?;
        report.record(&name.replace(' ', "_"), findings);
        report.stages.extend(
            stages.into_iter().map(|stage| Stage { name: format!("{name}: {}", stage.name), ..stage }),
        );
    }
    let verdicts = verdicts(&Value::Object(report.findings.clone()));
    report.record("targets_met", verdicts);
    Ok(report)
}

/// Whether each target was met. Targets that were not measured are left out.
fn verdicts(found: &Value) -> Map<String, Value> {
    let figure = |path| found.pointer(path).and_then(Value::as_f64);
    let under = |path, bound| figure(path).map(|figure| figure <= bound);
    let growth = |from, to, bound| Some(figure(to)? < bound * figure(from)?);
    let refused = figure("/overload/at_twice_the_limit/newcomers_refused").map(|refused| refused > 0.0);
    [
        ("16 KB a player at 1500", under("/1500_players/kb_a_socket", 16.0)),
        ("16 KB a player at 4000", under("/4000_players/kb_a_socket", 16.0)),
        ("16 KB a player at 15000", under("/15000_players/kb_a_socket", 16.0)),
        (
            "CPU a tap grows by less than half",
            growth("/1500_players/cpu_us_a_tap", "/15000_players/cpu_us_a_tap", 1.5),
        ),
        ("all playing again within 5 s", under("/reconnect/all_playing_in_seconds", 5.0)),
        ("overload refuses new work", refused),
        ("overload answers within 1 s", under("/overload/at_twice_the_limit/slowest_answer_ms", 1000.0)),
        (
            "overload keeps the p99 of rounds in progress under 250 ms",
            under("/overload/at_twice_the_limit/p99_ms", 250.0),
        ),
        ("no start is put off in a wave", under("/wave/starts_put_off", 0.0)),
        ("overload passes", found.pointer("/overload/back_at_half_the_limit/held").and_then(Value::as_bool)),
        (
            "memory is flat to 5% in churn",
            growth("/churn/peak_mb_by_quarter/1", "/churn/peak_mb_by_quarter/3", 1.05),
        ),
    ]
    .into_iter()
    .filter_map(|(target, is_met)| Some((target.into(), is_met?.into())))
    .collect()
}
