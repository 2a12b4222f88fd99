//! A whole run: start the cluster and the bots, go through the schedule, and audit.

use std::fs::File;
use std::time::Duration;

use clap::ValueEnum;
use futures_util::future::try_join_all;
use tokio::time::{Instant, sleep, timeout_at};

use super::cluster::Cluster;
use super::inject::inject;
use super::ledger::Fact;
use super::log::Log;
use super::play::{Bots, Evidence};
use super::schedule::{self, Episode, Kind};
use super::{Options, Summary, audit};
use crate::bench::Checkout;
use crate::{Error, Result};

/// How many cases of each failed check go to standard error. The log has all.
const CASES_SHOWN: usize = 5;

/// Await this on the main thread, since the processes that it starts end with the thread that polls it.
pub async fn run(options: &Options, checkout: &Checkout) -> Result<Summary> {
    if let Some(path) = &options.log {
        let file = File::create(path)
            .map_err(|cause| Error::Setup(format!("cannot write {}: {cause}", path.display())))?;
        return run_with(options, checkout, &Log::new(file)).await;
    }
    let file = tempfile::Builder::new().prefix("hunchless-chaos-").suffix(".log").tempfile()?;
    let log = Log::new(file.reopen()?);
    let outcome = run_with(options, checkout, &log).await;
    if !outcome.as_ref().is_ok_and(|summary| summary.verdict().is_ok()) {
        let (_, path) = file.keep().map_err(std::io::Error::from)?;
        log.announce(format!("the log is in {}", path.display()));
    }
    outcome
}

async fn run_with(options: &Options, checkout: &Checkout, log: &Log) -> Result<Summary> {
    let seconds = options.time_limit.unwrap_or(120 + 15 * u32::from(options.faults));
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let starting = Cluster::start(checkout, options.defect.as_deref(), log);
    let cluster = timeout_at(deadline, starting).await.map_err(|_| Error::OutOfTime)??;
    audit::install_witness(&cluster.psql).await?;
    let lease = cluster.lease().await?;
    let kinds = if options.only.is_empty() { Kind::value_variants() } else { &options.only };
    let episodes = schedule::draw(options.seed, options.faults.into(), kinds, lease);
    let mut run = Run {
        bots: Bots::start(cluster.ports.clone(), options.seed, log),
        cluster,
        log,
        recovery_limit: Duration::from_secs(options.recovery_limit.into()),
        summary: Summary { seed: options.seed, lease_ms: lease.as_millis(), ..Summary::default() },
    };
    match timeout_at(deadline, run.follow(&episodes)).await {
        Ok(followed) => followed?,
        Err(_) => run.summary.out_of_time = true,
    }
    run.audit().await
}

struct Run<'a> {
    bots: Bots,
    cluster: Cluster,
    log: &'a Log,
    recovery_limit: Duration,
    summary: Summary,
}

impl Run<'_> {
    /// Goes through the schedule, unless something gets stuck: later faults might free it, or be blamed for it.
    async fn follow(&mut self, episodes: &[Episode]) -> Result<()> {
        self.recover(Evidence::Move).await?;
        for episode in episodes {
            if self.summary.stuck > 0 {
                return Ok(());
            }
            let first = self.summary.faults + 1;
            for fault in episode {
                self.summary.faults += 1;
                *self.summary.faults_by_kind.entry(fault.kind).or_default() += 1;
            }
            let faults = episode.iter().zip(first..).map(async |(fault, number)| {
                sleep(fault.offset).await;
                self.log.announce(format!("fault {number}: {fault}"));
                inject(fault, &self.cluster, &self.bots).await
            });
            try_join_all(faults).await?;
            self.log.write("chaos", "the faults have ended");
            let took = self.recover(Evidence::MoveOrCountdown).await?;
            self.summary.longest_recovery_ms = self.summary.longest_recovery_ms.max(took.as_millis());
            self.log.announce(format!("waited {} ms for recovery", took.as_millis()));
        }
        if self.summary.stuck == 0 {
            self.recover(Evidence::RoundEnd).await?;
        }
        Ok(())
    }

    /// Waits until every node is ready and every party is playing, and counts those that do not.
    async fn recover(&mut self, evidence: Evidence) -> Result<Duration> {
        let since = Instant::now();
        let mut parties = self.bots.parties();
        loop {
            let unready = self.cluster.revive().await?;
            self.bots.check()?;
            let last = parties.extract_if(.., |party| party.lock().check_recovery(since, evidence)).last();
            if let Some(last) = last.filter(|_| parties.is_empty()) {
                self.log.write("chaos", format!("the last to play again: {}", last.lock().state));
            }
            if unready.is_empty() && parties.is_empty() {
                return Ok(since.elapsed());
            }
            if since.elapsed() > self.recovery_limit {
                let nodes = unready.into_iter().map(|name| format!("{name} is not ready"));
                let stuck: Vec<_> =
                    nodes.chain(parties.iter().map(|party| party.lock().state.clone())).collect();
                self.summary.stuck = report(self.log, "stuck", &stuck);
                return Ok(since.elapsed());
            }
            sleep(Duration::from_millis(100)).await;
        }
    }

    async fn audit(self) -> Result<Summary> {
        let Self { bots, cluster, log, mut summary, .. } = self;
        summary.longest_stall_ms = bots.longest_stall().as_millis();
        // The bots listen to the last, since whatever they are told must be stored already.
        cluster.halt().await?;
        let ledger = bots.stop().await;
        let found = ledger.compare(&audit::stored(&cluster.psql).await?);
        summary.lost = report(log, "lost", &found.lost);
        summary.doubled = report(log, "doubled", &found.doubled);
        summary.misanswered = report(log, "misanswered", &found.misanswered);
        summary.skipped = report(log, "skipped", &ledger.skipped);
        summary.unfenced = report(log, "unfenced", &audit::unfenced(&cluster.psql).await?);
        summary.bad_exits = report(log, "bad exit", &cluster.bad_exits().await);
        summary.takeovers = audit::takeovers(&cluster.psql).await?;
        for fact in ledger.facts() {
            let kind = match fact {
                Fact::Revealed { .. } | Fact::Guessed { .. } => "moves",
                Fact::Mistake { .. } => "mistakes",
                Fact::Said { .. } => "chat",
                Fact::Started { .. } => "starts",
                Fact::Finished | Fact::RoundEnded { .. } => "results",
            };
            summary.acknowledged += 1;
            *summary.acknowledged_by_kind.entry(kind).or_default() += 1;
        }
        Ok(summary)
    }
}

/// Writes out the cases that failed a check, and returns their number.
fn report(log: &Log, check: &str, cases: &[String]) -> usize {
    for (index, case) in cases.iter().enumerate() {
        if index < CASES_SHOWN {
            log.announce(format!("{check}: {case}"));
        } else {
            log.write("chaos", format!("{check}: {case}"));
        }
    }
    cases.len()
}
