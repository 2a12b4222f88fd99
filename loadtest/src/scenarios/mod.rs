//! What the bots can be set to do on a running server.

pub(crate) mod limit;
mod plan;

use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::BoxFuture;
use hunchless_schema::wire::Refusal;
use indicatif::ProgressBar;
use limit::Search;
pub use plan::Plan;
use tokio::time::{Instant, interval, timeout};

use crate::bots::{Dialect, Lineup, Party, Venue};
use crate::crowd::{Crowd, Ending};
use crate::report::{Report, Stage};
use crate::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scenario {
    Steady,
    Ramp,
    Midnight,
    Spectators,
    Reconnect,
    Stalled,
    Overload,
    Churn,
}

/// In churn, the longest-standing twelfth of the parties is replaced after each five seconds of play.
const SHIFTS: usize = 12;
const SHIFT: Duration = Duration::from_secs(5);

struct Run {
    crowd: Crowd,
    lineups: Vec<Lineup>,
    rate: f64,
    length: Duration,
    report: Report,
}

pub async fn run(scenario: Scenario, plan: &Plan, bar: ProgressBar) -> Result<Report> {
    let mut run = Run {
        crowd: Crowd::new(Venue::new(Dialect::Hunchless, plan.server.clone()), plan.pid.clone(), bar),
        lineups: plan.lineups(scenario)?,
        rate: plan.rate(scenario),
        length: plan.length(scenario),
        report: Report { scenario: format!("{scenario:?}").to_lowercase(), ..Report::default() },
    };
    let stages = if matches!(scenario, Scenario::Ramp | Scenario::Overload) { 26 } else { 2 };
    let limit = plan.time_limit.map_or(run.length * stages + Duration::from_secs(600), Duration::from_secs);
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
        self.crowd.enrol(self.lineups.clone(), true).await?;
        self.crowd.deal().await?;
        self.crowd.stagger().await?;
        self.report.find("untimed_moves", self.crowd.venue.tally.lock().moves.percentiles().count);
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
        self.report.find("games_finished", stage.games_finished);
        self.report.find("p99_ms", stage.moves.p99_ms);
        if let Some((before, used)) = before.zip(stage.server) {
            let growth = used.resident_bytes.saturating_sub(before.resident_bytes);
            self.report.find("kb_a_socket", growth as f64 / 1000.0 / stage.sockets as f64);
            self.report.find("cpu_us_a_tap", used.cpu_us_per_tap);
        }
        Ok(())
    }

    async fn ramp(&mut self) -> Result<f64> {
        self.gather().await?;
        let (first_rate, length) = (self.rate, self.length);
        let search = Search { name: "ramp", first_rate, stride: 1.5, length, deals_beforehand: false };
        let limit = search.run(&mut self.crowd).await?;
        let held = limit.taps_per_second();
        self.report.find("taps_per_second", held);
        self.report.find("limited_by", limit.limited_by());
        self.report.stages.extend(limit.stages);
        Ok(held)
    }

    /// Has all parties connect at one instant and do `then`, and times each until it has.
    async fn rush(&mut self, name: &str, then: fn(&mut Party) -> BoxFuture<'_, Result<()>>) -> Result<()> {
        let rush = async |crowd: &mut Crowd| {
            let arrived = crowd.each("connecting", move |_, party| {
                let arriving = async move {
                    party.connect().await?;
                    then(party).await?;
                    party.note_arrival();
                    Ok(())
                };
                arriving.boxed()
            });
            arrived.await.map(drop)
        };
        let stage = self.crowd.measure(name, None, rush).await?;
        self.report.find("all_playing_in_seconds", stage.arrivals.max_ms / 1000.0);
        self.report.stages.push(stage);
        self.play("afterwards", self.rate, self.length).await.map(drop)
    }

    async fn midnight(&mut self) -> Result<()> {
        self.crowd.enrol(self.lineups.clone(), false).await?;
        self.rush("midnight", |party| party.begin().boxed()).await
    }

    async fn reconnect(&mut self) -> Result<()> {
        self.gather().await?;
        let (rate, length) = (self.rate, self.length);
        let before = self.crowd.measure("before", Some(rate), async |crowd| {
            crowd.make_moves(rate, length, Ending::HangUp).await
        });
        self.report.stages.push(before.await?);
        self.rush("reconnect", |party| party.move_once().boxed()).await
    }

    async fn stalled(&mut self) -> Result<()> {
        self.steady().await?;
        let dropped = self.crowd.each("waking", |_, party| party.count_dropped().map(Ok).boxed()).await?;
        self.report.find("stalled", self.lineups.iter().map(|lineup| lineup.stalled).sum::<usize>());
        self.report.find("stalled_and_dropped", dropped.into_iter().sum::<usize>());
        Ok(())
    }

    /// Plays at `rate` while a newcomer knocks ten times a second, and notes how they fared.
    async fn play_with_newcomers(&mut self, name: &str, rate: f64, length: Duration) -> Result<()> {
        let (venue, mut answers) = (self.crowd.venue.clone(), Vec::<Option<Refusal>>::new());
        let knock = async {
            let mut clock = interval(Duration::from_millis(100));
            clock.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
            loop {
                clock.tick().await;
                match venue.try_newcomer().await {
                    Ok(answer) => answers.push(answer),
                    Err(error) => return error,
                }
            }
        };
        let stage = tokio::select! {
            stage = self.play(name, rate, length) => stage?,
            error = knock => return Err(error),
        };
        let found = serde_json::json!({
            "held": stage.is_held(),
            "taps_per_second": stage.taps_per_second,
            "newcomers": answers.len(),
            "newcomers_refused": answers.iter().flatten().count(),
            "refusal": answers.iter().flatten().next().map_or("none", |refusal| &refusal.message),
            "resident_mb": stage.server.map(|used| used.resident_bytes as f64 / 1e6),
        });
        self.report.find(&name.replace(' ', "_"), found);
        Ok(())
    }

    async fn overload(&mut self) -> Result<()> {
        let limit = self.ramp().await?;
        if limit < 1.0 {
            return Err(Error::Setup("the server held no rate, so there is none to double".into()));
        }

        self.play_with_newcomers("at twice the limit", 2.0 * limit, self.length * 4).await?;

        self.play("easing", limit / 2.0, self.length).await?;
        self.play_with_newcomers("back at half the limit", limit / 2.0, self.length).await
    }

    async fn churn(&mut self) -> Result<()> {
        self.gather().await?;
        let (rate, end, mut replaced) = (self.rate, Instant::now() + self.length, 0);
        let leaving = self.lineups.len().div_ceil(SHIFTS);
        let churn = async |crowd: &mut Crowd| {
            while let Some(left) = end.checked_duration_since(Instant::now()) {
                crowd.make_moves(rate, left.min(SHIFT), Ending::Settle).await?;
                let gone = crowd.dismiss(leaving);
                replaced += gone.iter().map(Lineup::sockets).sum::<usize>();
                crowd.enrol(gone, true).await?;
            }
            Ok(())
        };
        let stage = self.crowd.measure("churn", Some(rate), churn).await?;
        let resident: Vec<_> = stage.timeline.iter().filter_map(|second| second.resident_bytes).collect();
        let peak = |part: &[u64]| part.iter().max().map_or(0.0, |&bytes| bytes as f64 / 1e6);
        if !resident.is_empty() {
            let quarters: Vec<_> = resident.chunks(resident.len().div_ceil(4)).map(peak).collect();
            self.report.find("peak_mb_by_quarter", quarters);
        }
        self.report.find("players_replaced", replaced);
        self.report.find("games_finished", stage.games_finished);
        self.report.stages.push(stage);
        Ok(())
    }
}
