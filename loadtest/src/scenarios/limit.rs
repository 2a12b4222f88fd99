//! Searches for the highest rate that a server sustains, by bracketing and then bisection.

use std::time::Duration;

use crate::Result;
use crate::crowd::Crowd;
use crate::report::Stage;

/// The search ends when a rate that was held and one that was not are within this ratio.
const PRECISION: f64 = 1.06;
const MAX_STAGES: usize = 20;
/// How many times a rate must be missed to count as failed. A single pause of the machine can spoil any
/// stage.
const TRIES: usize = 2;

pub struct Search<'a> {
    pub name: &'a str,
    pub first_rate: f64,
    /// The factor by which the rate changes until the limit is bracketed.
    pub stride: f64,
    pub length: Duration,
    /// Whether all boards are dealt before a stage rather than during it. A stage is then shortened if its
    /// boards would run out.
    pub deals_beforehand: bool,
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

/// The next rate to try, between the highest that was held and the lowest that was not.
fn next_rate(held: Option<f64>, failed: Option<f64>, stride: f64) -> Option<f64> {
    match (held, failed) {
        (Some(held), Some(failed)) => (failed / held > PRECISION).then(|| (held * failed).sqrt()),
        (Some(held), None) => Some(held * stride),
        (None, failed) => failed.map(|failed| failed / stride).filter(|rate| *rate >= 1.0),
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
        crowd.play(self.name, rate, lasts(crowd)).await
    }

    pub async fn run(&self, crowd: &mut Crowd) -> Result<Limit> {
        let mut held = None;
        let mut failed = None;
        let mut stages = Vec::new();
        let mut next = Some(self.first_rate);
        while let Some(rate) = next.filter(|_| stages.len() < MAX_STAGES) {
            let stage = self.try_rate(crowd, rate).await?;
            let is_held = stage.is_held();
            stages.push(stage);
            let tries = stages.iter().filter(|stage| stage.offered_per_second == Some(rate)).count();
            if is_held {
                held = Some(rate);
            } else if tries == TRIES {
                failed = Some(rate);
            } else {
                continue;
            }
            next = next_rate(held, failed, self.stride);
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

    #[test]
    fn the_search_closes_in_on_a_limit_from_either_side() {
        for (first, limit) in [(400.0, 5200.0), (9000.0, 700.0)] {
            let mut held = None;
            let mut failed = None;
            let mut next = Some(first);
            let mut stages = 0;
            while let Some(rate) = next {
                if rate <= limit {
                    held = Some(rate);
                } else {
                    failed = Some(rate);
                }
                next = next_rate(held, failed, 1.5);
                stages += 1;
            }
            assert!((limit / PRECISION..=limit).contains(&held.unwrap()) && stages <= MAX_STAGES, "{held:?}");
        }
    }
}
