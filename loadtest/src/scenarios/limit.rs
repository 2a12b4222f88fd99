//! Searches for the highest rate that a server sustains, by bracketing and then bisection.

use std::time::Duration;

use futures_util::FutureExt;

use crate::Result;
use crate::crowd::Crowd;
use crate::report::Stage;

/// The search ends when a rate that was held and one that was not are within this ratio.
const PRECISION: f64 = 1.06;
const MAX_STAGES: usize = 20;
/// How many times a rate must be missed to count as failed. A single pause of the machine can spoil any
/// stage.
const TRIES: usize = 2;
/// How long a server that has shed load is left alone, so that it does not refuse the next stage's rounds too.
const REST: Duration = Duration::from_secs(3);
/// The most that an estimate may raise the rate by, since CPU time is too coarse to measure a nearly idle server.
const MAX_LEAP: f64 = 5.0;

pub struct Search<'a> {
    pub name: &'a str,
    /// The factor by which the rate changes until the limit is bracketed.
    pub stride: f64,
    pub length: Duration,
    /// Whether all boards are dealt before a stage rather than during it. A stage is then shortened if its
    /// boards would run out.
    pub deals_beforehand: bool,
    /// Whether to give up a stage that can no longer be held, and to leap from one that was held to the rate
    /// that its CPU use suggests.
    pub hurries: bool,
}

pub struct Limit {
    pub stages: Vec<Stage>,
}

impl Limit {
    pub fn best(&self) -> Option<&Stage> {
        self.stages
            .iter()
            .filter(|stage| stage.is_held())
            .max_by(|one, other| rate(one).total_cmp(&rate(other)))
    }

    pub fn taps_per_second(&self) -> f64 {
        self.best().map_or(0.0, |stage| stage.taps_per_second)
    }

    pub fn limited_by(&self) -> &'static str {
        let missed = |at: f64| self.stages.iter().filter(move |stage| rate(stage) == at && !stage.is_held());
        let confirmed = |at: &f64| missed(*at).count() >= TRIES.min(self.stages.len());
        match self.stages.iter().map(rate).filter(confirmed).min_by(f64::total_cmp) {
            Some(at) if missed(at).all(Stage::saturated_the_bots) => "bots",
            Some(_) => "server",
            None => "the number of stages",
        }
    }
}

fn rate(stage: &Stage) -> f64 {
    stage.offered_per_second.unwrap_or_default()
}

/// The rate at which the server or the bots would fill their core, if each tap cost what it did in `stage`.
fn estimate(stage: &Stage) -> f64 {
    let busy = stage.server.map_or(1.0, |used| used.cores).max(stage.bots_busy.unwrap_or_default());
    rate(stage) * busy.recip().min(MAX_LEAP)
}

/// The highest rate that was held, and the lowest that was not.
#[derive(Default)]
struct Bracket {
    held: Option<f64>,
    failed: Option<f64>,
    /// How many rates have failed.
    failures: i32,
}

impl Bracket {
    const fn fail(&mut self, rate: f64) {
        self.failed = Some(rate);
        self.failures += 1;
    }

    fn next_rate(&self, stride: f64) -> Option<f64> {
        // A rate that failed may come from an estimate, so the limit is probably just below it. The steps down
        // grow, in case it is not.
        let below = |failed: f64| failed / stride.powi(self.failures);
        match (self.held, self.failed) {
            (Some(held), Some(failed)) => {
                (failed / held > PRECISION).then(|| (held * failed).sqrt().max(below(failed)))
            }
            (Some(held), None) => Some(held * stride),
            (None, failed) => failed.filter(|failed| *failed > 1.0).map(|failed| below(failed).max(1.0)),
        }
    }
}

impl Search<'_> {
    pub async fn try_rate(&self, crowd: &mut Crowd, rate: f64) -> Result<Stage> {
        let lasts = |crowd: &Crowd| {
            let left = crowd.moves_left().filter(|_| self.deals_beforehand);
            left.map_or(self.length, |moves| Duration::from_secs_f64(moves as f64 / rate).min(self.length))
        };
        if lasts(crowd) < self.length {
            crowd.deal().await?;
        }
        let length = lasts(crowd);
        let stage = if self.hurries {
            crowd.play_while_held(self.name, rate, length).await?
        } else {
            crowd.play(self.name, rate, length).await?
        };
        if stage.put_off > 0 {
            crowd.each("resting", |_, party| party.idle_until(tokio::time::sleep(REST)).boxed()).await?;
        }
        Ok(stage)
    }

    /// Searches on from `first`, a stage that has been played. If that was held, the next is at `guess`.
    pub async fn run(&self, crowd: &mut Crowd, first: Stage, mut guess: Option<f64>) -> Result<Limit> {
        let mut bracket = Bracket::default();
        let mut stages = vec![first];
        while let Some(last) = stages.last().filter(|_| stages.len() < MAX_STAGES) {
            let tried = rate(last);
            let next = if last.is_held() {
                bracket.held = Some(tried);
                let leaps = self.hurries && bracket.failed.is_none();
                let leap = if leaps { guess.take().unwrap_or_else(|| estimate(last)) } else { 0.0 };
                bracket.next_rate(self.stride).map(|next| next.max(leap))
            } else if stages.iter().filter(|stage| rate(stage) == tried).count() < TRIES {
                Some(tried)
            } else {
                bracket.fail(tried);
                bracket.next_rate(self.stride)
            };
            let Some(next) = next else { break };
            stages.push(self.try_rate(crowd, next).await?);
        }
        Ok(Limit { stages })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::Percentiles;

    fn limited_by(tries: &[(f64, f64, f64)]) -> &'static str {
        let stage = |&(rate, p99_ms, bots_busy)| Stage {
            offered_per_second: Some(rate),
            moves: Percentiles { count: 1, p99_ms, ..Percentiles::default() },
            bots_busy: Some(bots_busy),
            ..Stage::default()
        };
        Limit { stages: tries.iter().map(stage).collect() }.limited_by()
    }

    #[test]
    fn the_bots_are_blamed_only_if_they_were_strained_in_every_try_of_the_lowest_failed_rate() {
        let held = (100.0, 9.0, 0.5);
        let missed = (200.0, 90.0, 0.5);
        let strained = (200.0, 90.0, 1.0);
        assert_eq!(limited_by(&[held, strained, strained]), "bots");
        assert_eq!(limited_by(&[held, strained, missed]), "server");
        assert_eq!(limited_by(&[held, missed, strained]), "server");
        assert_eq!(limited_by(&[(100.0, 90.0, 1.0), held, missed, missed]), "server");
        assert_eq!(limited_by(&[held, missed]), "the number of stages");
        assert_eq!(limited_by(&[missed]), "server");
    }

    /// Searches on from `first`, and returns the highest rate held and the number of rates tried.
    fn search(mut bracket: Bracket, first: f64, stride: f64, limit: f64) -> (f64, usize) {
        let mut next = Some(first);
        let mut rates = 0;
        while let Some(rate) = next {
            if rate <= limit {
                bracket.held = Some(rate);
            } else {
                bracket.fail(rate);
            }
            next = bracket.next_rate(stride);
            rates += 1;
        }
        (bracket.held.unwrap(), rates)
    }

    #[test]
    fn the_search_closes_in_on_a_limit_from_either_side() {
        for (first, limit) in [(400.0, 5200.0), (9000.0, 700.0)] {
            let (held, rates) = search(Bracket::default(), first, 1.5, limit);
            assert!((limit / PRECISION..=limit).contains(&held) && rates <= MAX_STAGES, "{held}");
        }
    }

    #[test]
    fn a_good_estimate_takes_three_rates_and_one_that_is_twice_too_high_takes_eight() {
        for (limit, most) in [(6300.0, 3), (5600.0, 3), (3000.0, 8)] {
            let (held, rates) =
                search(Bracket { held: Some(1500.0), ..Bracket::default() }, 6000.0, 1.12, limit);
            assert!((limit / PRECISION..=limit).contains(&held) && rates <= most, "{held} after {rates}");
        }
    }
}
