//! The `compare` command: runs one workload on several servers in turn, and finds the highest tap rate that
//! each sustains.

use std::time::{Duration, Instant};

use clap::value_parser;
use indicatif::ProgressBar;
use serde_json::json;

use super::boards;
use super::checkout::Checkout;
use super::cores::Cores;
use super::servers::{Artifacts, ServerKind};
use crate::bots::{Codec, Connector, Format, PartySpec};
use crate::crowd::Crowd;
use crate::report::{Report, Stage};
use crate::scenarios::limit::{Limit, Search};
use crate::{Error, Result, unreadable};

/// The rate at which a server's first search starts. Later searches start at the rate that the previous one
/// found.
const FIRST_RATE: f64 = 2000.0;
/// The minimum ratio of Hunchless's rate to each peer's.
const TARGETS: [(ServerKind, f64); 3] =
    [(ServerKind::Colyseus, 2.0), (ServerKind::ColyseusNoStore, 1.0), (ServerKind::BareRelay, 0.6)];

#[derive(clap::Args)]
pub struct Options {
    /// The servers to measure, separated by commas
    #[arg(
        long,
        env = "HUNCHLESS_SERVERS",
        value_name = "NAME",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "hunchless,colyseus,colyseus_no_store,bare_relay"
    )]
    servers: Vec<ServerKind>,
    /// The number of co-op rooms of 8 players, up to 2000
    #[arg(long, env = "HUNCHLESS_ROOMS", value_name = "COUNT", default_value_t = 500, value_parser = value_parser!(u16).range(1..=2000))]
    rooms: u16,
    /// Seconds for which each rate is tried, up to 60. It is less if the boards would run out
    #[arg(long, env = "HUNCHLESS_SECONDS", value_name = "SECONDS", default_value_t = 4, value_parser = value_parser!(u64).range(1..=60))]
    seconds: u64,
    /// The number of searches per server, up to 15. There are fewer if time runs short
    #[arg(long, env = "HUNCHLESS_REPEATS", value_name = "COUNT", default_value_t = 3, value_parser = value_parser!(u8).range(1..=15))]
    repeats: u8,
    /// The time limit of the run in seconds, up to 7200, including builds and installs
    #[arg(long, env = "HUNCHLESS_TIME_LIMIT", value_name = "SECONDS", default_value_t = 960, value_parser = value_parser!(u64).range(1..=7200))]
    pub time_limit: u64,
    /// Try this one rate of taps per second, instead of searching
    #[arg(long, env = "HUNCHLESS_RATE", value_name = "TAPS", value_parser = value_parser!(u32).range(1..=1_000_000))]
    rate: Option<u32>,
}

pub struct Comparison<'a> {
    options: &'a Options,
    checkout: &'a Checkout,
    spec: PartySpec,
    artifacts: Option<Artifacts>,
    _folder: tempfile::TempDir,
}

fn median(mut figures: Vec<f64>) -> Option<f64> {
    figures.sort_by(f64::total_cmp);
    Some((figures.get(figures.len() / 2)? + figures[(figures.len() - 1) / 2]) / 2.0)
}

impl<'a> Comparison<'a> {
    /// Installs the Colyseus peer and generates its boards, if it is to be measured.
    pub fn prepare(options: &'a Options, checkout: &'a Checkout) -> Result<Self> {
        // The largest boards last longest, and the easiest are the quickest to make.
        let size = "8x8".parse().map_err(unreadable)?;
        let level = "1".parse().map_err(unreadable)?;
        let spec = PartySpec { format: Format::Coop, players: 8, spectators: 0, stalled: 0, size, level };
        let folder = tempfile::tempdir()?;
        let mut artifacts = None;
        if options.servers.iter().any(|server| server.codec() == Codec::Colyseus) {
            let node = checkout.install_colyseus()?;
            let boards = folder.path().join("boards");
            boards::write(&boards, size, level)?;
            artifacts = Some(Artifacts { node, boards });
        }
        Ok(Self { options, checkout, spec, artifacts, _folder: folder })
    }

    async fn search(
        &self,
        server: ServerKind,
        last: Option<&Limit>,
        cores: Cores,
        bar: &ProgressBar,
    ) -> Result<Limit> {
        let name = server.name();
        let deployment = server.start(self.checkout, cores, self.artifacts.as_ref()).await?;
        let connector = Connector::new(deployment.codec, deployment.addresses.clone());
        let mut crowd = Crowd::new(connector, deployment.processes(), bar.clone());
        crowd.register(vec![self.spec; self.options.rooms.into()], true).await?;
        crowd.deal().await?;
        let known = last.map(Limit::taps_per_second).filter(|rate| *rate > 0.0);
        let search = Search {
            name: &name,
            first_rate: known.unwrap_or(FIRST_RATE),
            stride: if known.is_some() { 1.12 } else { 1.5 },
            length: Duration::from_secs(self.options.seconds),
            deals_beforehand: true,
        };
        // Warm up: Node's JIT compiles hot code, so every server plays for a while before it is timed.
        let only = self.options.rate.map(f64::from);
        search.try_rate(&mut crowd, only.unwrap_or(search.first_rate) / 2.0).await?;
        match only {
            Some(rate) => Ok(Limit { stages: vec![search.try_rate(&mut crowd, rate).await?] }),
            None => search.run(&mut crowd).await,
        }
    }

    pub async fn run(&self, cores: Cores, deadline: Instant, bar: &ProgressBar) -> Result<Report> {
        let Options { servers, repeats, .. } = self.options;
        let mut rounds: Vec<Vec<Limit>> = Vec::new();
        while rounds.len() < usize::from(*repeats) {
            let round = async {
                let mut limits = Vec::new();
                for (index, &server) in servers.iter().enumerate() {
                    bar.set_prefix(format!("{} of {repeats}: {}", rounds.len() + 1, server.name()));
                    limits
                        .push(self.search(server, rounds.last().map(|last| &last[index]), cores, bar).await?);
                }
                Ok::<_, Error>(limits)
            };
            // Only whole rounds count, so that every server has been measured as often as the others.
            match tokio::time::timeout_at(deadline.into(), round).await {
                Ok(Ok(limits)) => rounds.push(limits),
                Ok(Err(error)) if rounds.is_empty() || matches!(error, Error::Violation(_)) => {
                    return Err(error);
                }
                Err(_) if rounds.is_empty() => return Err(Error::OutOfTime),
                cut_short => {
                    let cause = cut_short.ok().and_then(Result::err).unwrap_or(Error::OutOfTime);
                    bar.suspend(|| {
                        eprintln!("There were only {} of {repeats} repeats: {cause}", rounds.len())
                    });
                    break;
                }
            }
        }
        Ok(report(servers, rounds))
    }
}

/// Whether our rate reaches `needed`. `None` if the run cannot tell: the peer sustained no rate, or it was
/// not saturated and so may sustain more than the rate that we beat.
fn is_met(ours: f64, needed: f64, peer_may_hold_more: bool) -> Option<bool> {
    let is_reached = ours >= needed;
    (needed > 0.0 && !(is_reached && peer_may_hold_more)).then_some(is_reached)
}

fn report(servers: &[ServerKind], rounds: Vec<Vec<Limit>>) -> Report {
    let mut report = Report { scenario: "compare".into(), ..Report::default() };
    let runs = |index: usize| rounds.iter().map(move |round| &round[index]);
    let rates = |index| runs(index).map(Limit::taps_per_second).collect::<Vec<_>>();
    let rate_of = |server| median(rates(servers.iter().position(|other| *other == server)?));
    for (index, &server) in servers.iter().enumerate() {
        let at_best = |figure: fn(&Stage) -> Option<f64>| {
            median(runs(index).filter_map(Limit::best).filter_map(figure).collect())
        };
        let mut found = json!({
            "taps_per_second": rate_of(server),
            "runs": rates(index),
            "limited_by": runs(index).map(Limit::limited_by).collect::<Vec<_>>(),
            "p99_ms": at_best(|stage| Some(stage.moves.p99_ms)),
            "cpu_us_a_tap": at_best(|stage| Some(stage.server?.cpu_us_per_tap)),
            "resident_mb": at_best(|stage| Some(stage.server?.resident_bytes as f64 / 1e6)),
        });
        let target = TARGETS.iter().find(|(peer, _)| *peer == server);
        if let (Some((_, target)), Some(ours), Some(theirs)) =
            (target, rate_of(ServerKind::Hunchless), rate_of(server))
        {
            // A peer that the bots could not saturate may sustain more, so the ratio is then only an upper
            // bound.
            let is_bound = runs(index).any(|limit| limit.limited_by() != "server");
            found["our_lead"] = json!({
                "ratio": ours / theirs,
                "is_upper_bound": is_bound,
                "target": target,
                "met": is_met(ours, target * theirs, is_bound),
            });
        }
        report.record(&server.name(), found);
    }
    report.stages = rounds.into_iter().flatten().flat_map(|limit| limit.stages).collect();
    report
}

#[cfg(test)]
mod tests {
    use super::{is_met, median};

    #[test]
    fn the_median_of_an_even_number_of_runs_lies_between_the_middle_two() {
        assert_eq!([vec![3.0, 1.0, 9.0], vec![4.0, 1.0], vec![]].map(median), [Some(3.0), Some(2.5), None]);
    }

    #[test]
    fn a_peer_that_was_not_filled_can_show_a_miss_but_not_a_lead() {
        assert_eq!([is_met(6.0, 6.0, false), is_met(5.0, 6.0, false)], [Some(true), Some(false)]);
        assert_eq!([is_met(7.0, 6.0, true), is_met(5.0, 6.0, true)], [None, Some(false)]);
        assert_eq!(is_met(7.0, 0.0, false), None);
    }
}
