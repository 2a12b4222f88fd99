//! The `compare` command: runs one workload on several servers in turn, and finds what a tap costs each
//! at one equal rate, and the highest rate that each sustains.

use std::time::{Duration, Instant};

use clap::value_parser;
use indicatif::ProgressBar;

use super::boards;
use super::checkout::Checkout;
use super::cores::Cores;
use super::servers::{Artifacts, ServerKind};
use super::summary::{self, Searches};
use super::workload::Workload;
use crate::bots::{Codec, Connector};
use crate::crowd::Crowd;
use crate::report::Report;
use crate::scenarios::limit::{Limit, Search};
use crate::{Error, Result};

/// A search starts near the limit, so its steps are small: one bisection then brings it within its precision.
const STRIDE: f64 = 1.12;
const LONGEST_WARM_UP: Duration = Duration::from_secs(5);

#[derive(clap::Args)]
pub struct Options {
    /// What the rooms play
    #[arg(
        long,
        env = "HUNCHLESS_WORKLOAD",
        value_name = "NAME",
        ignore_case = true,
        default_value = "bursts"
    )]
    workload: Workload,
    /// The servers to measure, separated by commas. Rounds leave out the relays
    #[arg(
        long,
        env = "HUNCHLESS_SERVERS",
        value_name = "NAME",
        value_delimiter = ',',
        ignore_case = true,
        default_value = "hunchless,colyseus,colyseus_fastest,colyseus_no_store,bare_relay,stock_relay"
    )]
    servers: Vec<ServerKind>,
    /// The number of co-op rooms of 8 players, up to 2000
    #[arg(long, env = "HUNCHLESS_ROOMS", value_name = "COUNT", default_value_t = 500, value_parser = value_parser!(u16).range(1..=2000))]
    rooms: u16,
    /// Seconds for which each rate is tried, up to 60. A burst is shorter if its boards would run out [default: 4 for bursts, 20 for rounds]
    #[arg(long, env = "HUNCHLESS_SECONDS", value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=60))]
    seconds: Option<u64>,
    /// The number of searches per server, up to 15. There are fewer if time runs short
    #[arg(long, env = "HUNCHLESS_REPEATS", value_name = "COUNT", default_value_t = 3, value_parser = value_parser!(u8).range(1..=15))]
    repeats: u8,
    /// The time limit of the run in seconds, up to 7200, including builds and installs
    #[arg(long, env = "HUNCHLESS_TIME_LIMIT", value_name = "SECONDS", default_value_t = 960, value_parser = value_parser!(u64).range(1..=7200))]
    pub time_limit: u64,
    /// The taps per second at which CPU and memory are compared, before each search [default: 3000 for bursts, 1500 for rounds]
    #[arg(long, env = "HUNCHLESS_EQUAL_RATE", value_name = "TAPS", value_parser = value_parser!(u32).range(1..=1_000_000))]
    equal_rate: Option<u32>,
    /// Try this one rate of taps per second, as the equal rate, and do not search
    #[arg(long, env = "HUNCHLESS_RATE", value_name = "TAPS", value_parser = value_parser!(u32).range(1..=1_000_000))]
    rate: Option<u32>,
}

pub struct Comparison<'a> {
    options: &'a Options,
    checkout: &'a Checkout,
    servers: Vec<ServerKind>,
    artifacts: Artifacts,
    board_time: Duration,
    _folder: tempfile::TempDir,
}

impl<'a> Comparison<'a> {
    /// Generates the boards, and installs the Colyseus peers if one is to be measured.
    pub fn prepare(options: &'a Options, checkout: &'a Checkout) -> Result<Self> {
        let mut servers = options.servers.clone();
        servers.retain(|server| options.workload.runs_on(*server));
        if servers.is_empty() {
            return Err(Error::Setup("a relay cannot play rounds; change --servers or --workload".into()));
        }
        let has_colyseus = servers.iter().any(|server| server.codec() == Codec::Colyseus);
        let node = has_colyseus.then(|| checkout.install_colyseus()).transpose()?;
        let spec = options.workload.spec()?;
        let folder = tempfile::tempdir()?;
        let boards = folder.path().join("boards");
        let board_time = boards::write(&boards, spec.size, spec.level)?;
        Ok(Self {
            options,
            checkout,
            servers,
            artifacts: Artifacts { node, boards },
            board_time,
            _folder: folder,
        })
    }

    /// Measures a new process of a server, first at the equal rate. A search then starts from the rate that
    /// the last one found.
    async fn search(&self, earlier: &Searches, cores: Cores, bar: &ProgressBar) -> Result<Limit> {
        let Options { workload, rooms, seconds, equal_rate, rate, .. } = *self.options;
        let name = earlier.server.name();
        let deployment = earlier.server.start(self.checkout, cores, Some(&self.artifacts)).await?;
        let connector = Connector::new(deployment.codec, deployment.addresses.clone());
        let mut crowd = Crowd::new(connector, deployment.processes(), bar.clone());
        crowd.register(vec![workload.spec()?; rooms.into()], true).await?;
        crowd.deal().await?;
        if workload == Workload::Rounds {
            crowd.stagger().await?;
            crowd.conduct.errs_and_chats = true;
        }
        let whole_stages = Search {
            name: &name,
            stride: STRIDE,
            length: seconds.map_or(workload.stage_length(), Duration::from_secs),
            deals_beforehand: workload == Workload::Bursts,
            hurries: false,
        };
        let equal_rate = rate.or(equal_rate).unwrap_or(workload.equal_rate());
        // Warm up: a JIT compiles hot code, so every server plays for a while before it is timed.
        let warm_up = Search { length: whole_stages.length.min(LONGEST_WARM_UP), ..whole_stages };
        warm_up.try_rate(&mut crowd, equal_rate.min(workload.equal_rate()).into()).await?;
        let first = whole_stages.try_rate(&mut crowd, equal_rate.into()).await?;
        if rate.is_some() {
            return Ok(Limit { stages: vec![first] });
        }
        let known = earlier.limits.last().map(Limit::taps_per_second);
        Search { hurries: true, ..whole_stages }.run(&mut crowd, first, known).await
    }

    pub async fn run(&self, cores: Cores, deadline: Instant, bar: &ProgressBar) -> Result<Report> {
        let repeats = self.options.repeats;
        let mut all: Vec<_> =
            self.servers.iter().map(|&server| Searches { server, limits: Vec::new() }).collect();
        for done in 0..repeats {
            let repeat = async {
                let mut limits = Vec::new();
                for searches in &all {
                    bar.set_prefix(format!("{} of {repeats}: {}", done + 1, searches.server.name()));
                    limits.push(self.search(searches, cores, bar).await?);
                }
                Ok(limits)
            };
            // Only whole repeats count, so that every server has been measured as often as the others.
            match tokio::time::timeout_at(deadline.into(), repeat).await.unwrap_or(Err(Error::OutOfTime)) {
                Ok(limits) => {
                    for (searches, limit) in all.iter_mut().zip(limits) {
                        searches.limits.push(limit);
                    }
                }
                Err(error) if done == 0 || matches!(error, Error::Violation(_)) => return Err(error),
                Err(cause) => {
                    bar.suspend(|| eprintln!("There were only {done} of {repeats} repeats: {cause}"));
                    break;
                }
            }
        }
        Ok(summary::report(all, self.board_time))
    }
}
