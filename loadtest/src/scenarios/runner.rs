//! Runs each scenario, and collects its report.

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hunchless_schema::wire::Refusal;
use indicatif::ProgressBar;
use tokio::time::{Instant, interval, timeout};

use super::limit::Search;
use super::options::{Scenario, ScenarioOptions};
use crate::bots::{Codec, Connector, Party, PartySpec};
use crate::crowd::{AfterPlay, Crowd};
use crate::report::{Report, Stage};
use crate::{Error, Result};

/// In churn, the oldest twelfth of the parties is replaced after every five seconds of play.
const CHURN_BATCHES: usize = 12;
const CHURN_INTERVAL: Duration = Duration::from_secs(5);

struct Run {
    crowd: Crowd,
    specs: Vec<PartySpec>,
    rate: f64,
    length: Duration,
    staggers: bool,
    report: Report,
}

pub async fn run(scenario: Scenario, options: &ScenarioOptions, bar: ProgressBar) -> Result<Report> {
    let mut run = Run {
        crowd: Crowd::new(Connector::new(Codec::Hunchless, options.server.clone()), options.pid.clone(), bar),
        specs: options.specs(scenario)?,
        rate: options.rate(scenario),
        length: options.length(scenario),
        staggers: !options.no_stagger,
        report: Report { scenario: format!("{scenario:?}").to_lowercase(), ..Report::default() },
    };
    let stages = if matches!(scenario, Scenario::Ramp | Scenario::Overload) { 26 } else { 2 };
    let limit =
        options.time_limit.map_or(run.length * stages + Duration::from_secs(600), Duration::from_secs);
    let playing = async {
        match scenario {
            Scenario::Steady | Scenario::Spectators => run.steady().await,
            Scenario::Ramp => run.ramp().await.map(drop),
            Scenario::Midnight => run.midnight().await,
            Scenario::Reconnect => run.reconnect().await,
            Scenario::Stalled => run.stalled().await,
            Scenario::Overload => run.overload().await,
            Scenario::Churn => run.churn().await,
        }
    };
    timeout(limit, playing).await.map_err(|_| Error::OutOfTime)??;
    Ok(run.report)
}

impl Run {
    async fn gather(&mut self) -> Result<()> {
        self.crowd.register(self.specs.clone(), true).await?;
        self.crowd.deal().await?;
        if self.staggers {
            self.crowd.stagger().await?;
        }
        self.report.record("untimed_moves", self.crowd.connector.metrics.lock().moves.percentiles().count);
        Ok(())
    }

    async fn play(&mut self, name: &str, rate: f64, length: Duration) -> Result<Stage> {
        let stage = self.crowd.play(name, rate, length).await?;
        self.report.stages.push(stage.clone());
        Ok(stage)
    }

    async fn steady(&mut self) -> Result<()> {
        let before = self.crowd.server_usage();
        self.gather().await?;
        let stage = self.play("steady", self.rate, self.length).await?;
        self.report.record("games_finished", stage.games_finished);
        self.report.record("p99_ms", stage.moves.p99_ms);
        self.report.record("starts", stage.starts.count);
        self.report.record("starts_put_off", stage.starts_put_off);
        if let Some((before, used)) = before.zip(stage.server) {
            let growth = used.resident_bytes.saturating_sub(before.resident_bytes);
            self.report.record("kb_a_socket", growth as f64 / 1000.0 / stage.sockets as f64);
            self.report.record("cpu_us_a_tap", used.cpu_us_per_tap);
        }
        Ok(())
    }

    async fn ramp(&mut self) -> Result<f64> {
        self.gather().await?;
        let length = self.length;
        let search = Search { name: "ramp", stride: 1.5, length, deals_beforehand: false, hurries: false };
        let first = search.try_rate(&mut self.crowd, self.rate).await?;
        let limit = search.run(&mut self.crowd, first, None).await?;
        let held = limit.taps_per_second();
        self.report.record("taps_per_second", held);
        self.report.record("limited_by", limit.limited_by());
        self.report.stages.extend(limit.stages);
        Ok(held)
    }

    /// A thundering herd: all parties connect at once and run `then`, and each is timed until it is done.
    async fn rush(&mut self, name: &str, then: fn(&mut Party) -> BoxFuture<'_, Result<()>>) -> Result<()> {
        let rush = async |crowd: &mut Crowd| {
            let arrived = crowd.each("connecting", move |_, party| {
                let arriving = async move {
                    party.connect().await?;
                    then(party).await?;
                    party.record_arrival();
                    Ok(())
                };
                arriving.boxed()
            });
            arrived.await.map(drop)
        };
        let stage = self.crowd.measure(name, None, rush).await?;
        self.report.record("all_playing_in_seconds", stage.arrivals.max_ms / 1000.0);
        self.report.stages.push(stage);
        self.play("afterwards", self.rate, self.length).await.map(drop)
    }

    async fn midnight(&mut self) -> Result<()> {
        self.crowd.register(self.specs.clone(), false).await?;
        self.rush("midnight", |party| party.begin().boxed()).await
    }

    async fn reconnect(&mut self) -> Result<()> {
        self.gather().await?;
        let rate = self.rate;
        let length = self.length;
        let before = self.crowd.measure("before", Some(rate), async |crowd| {
            crowd.make_moves(rate, length, AfterPlay::HangUp).await
        });
        self.report.stages.push(before.await?);
        self.rush("reconnect", |party| party.move_once().boxed()).await
    }

    async fn stalled(&mut self) -> Result<()> {
        self.steady().await?;
        let dropped = self.crowd.each("waking", |_, party| party.count_dropped().map(Ok).boxed()).await?;
        self.report.record("stalled", self.specs.iter().map(|spec| spec.stalled).sum::<usize>());
        self.report.record("stalled_and_dropped", dropped.into_iter().sum::<usize>());
        Ok(())
    }

    /// Plays at `rate` while trying to create a new guest ten times per second, and records how many were
    /// refused.
    async fn play_with_newcomers(&mut self, name: &str, rate: f64, length: Duration) -> Result<()> {
        let connector = self.crowd.connector.clone();
        let mut answers = Vec::<Option<Refusal>>::new();
        let probe = async {
            let mut clock = interval(Duration::from_millis(100));
            clock.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
            loop {
                clock.tick().await;
                match connector.try_new_guest().await {
                    Ok(answer) => answers.push(answer),
                    Err(error) => return error,
                }
            }
        };
        let stage = tokio::select! {
            stage = self.play(name, rate, length) => stage?,
            error = probe => return Err(error),
        };
        let found = serde_json::json!({
            "held": stage.is_held(),
            "taps_per_second": stage.taps_per_second,
            "p99_ms": stage.moves.p99_ms,
            "slowest_answer_ms": stage.answers.max_ms,
            "skipped": stage.skipped,
            "starts_put_off": stage.starts_put_off,
            "newcomers": answers.len(),
            "newcomers_refused": answers.iter().flatten().count(),
            "refusal": answers.iter().flatten().next().map_or("none", |refusal| &refusal.message),
            "resident_mb": stage.server.map(|used| used.resident_bytes as f64 / 1e6),
        });
        self.report.record(&name.replace(' ', "_"), found);
        Ok(())
    }

    async fn overload(&mut self) -> Result<()> {
        let limit = self.ramp().await?;
        if limit < 1.0 {
            return Err(Error::Setup(
                "the server sustained no rate in the ramp, so there is no limit to exceed".into(),
            ));
        }

        // New rounds are meant to wait now, so only the moves of rounds in progress are timed.
        self.crowd.conduct.skips_between_rounds = true;
        self.play_with_newcomers("at twice the limit", 2.0 * limit, self.length * 4).await?;
        self.crowd.conduct.skips_between_rounds = false;

        self.play("easing", limit / 2.0, self.length).await?;
        self.play_with_newcomers("back at half the limit", limit / 2.0, self.length).await
    }

    async fn churn(&mut self) -> Result<()> {
        self.gather().await?;
        let rate = self.rate;
        let end = Instant::now() + self.length;
        let mut replaced = 0;
        let leaving = self.specs.len().div_ceil(CHURN_BATCHES);
        let churn = async |crowd: &mut Crowd| {
            while let Some(left) = end.checked_duration_since(Instant::now()) {
                crowd.make_moves(rate, left.min(CHURN_INTERVAL), AfterPlay::Settle).await?;
                let gone = crowd.dismiss(leaving);
                replaced += gone.iter().map(PartySpec::sockets).sum::<usize>();
                crowd.register(gone, true).await?;
            }
            Ok(())
        };
        let stage = self.crowd.measure("churn", Some(rate), churn).await?;
        let resident: Vec<_> = stage.timeline.iter().filter_map(|second| second.resident_bytes).collect();
        let peak = |part: &[u64]| part.iter().max().map_or(0.0, |&bytes| bytes as f64 / 1e6);
        if !resident.is_empty() {
            let quarters: Vec<_> = resident.chunks(resident.len().div_ceil(4)).map(peak).collect();
            self.report.record("peak_mb_by_quarter", quarters);
        }
        self.report.record("players_replaced", replaced);
        self.report.record("games_finished", stage.games_finished);
        self.report.stages.push(stage);
        Ok(())
    }
}
