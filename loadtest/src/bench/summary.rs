//! Turns the searches of a comparison into its report: each server's medians, and the ratios between them.

use std::time::Duration;

use serde_json::{Value, json};

use super::servers::ServerKind::{
    self, BareRelay, Colyseus, ColyseusFastest, Hunchless, HunchlessDistantPostgres, HunchlessPostgres,
    HunchlessTwoNodes, StockRelay,
};
use crate::bots::Codec;
use crate::report::{Report, Stage};
use crate::scenarios::limit::Limit;

/// The least that Hunchless's rate should be, as a multiple of each peer's.
const LEAD_TARGETS: [(ServerKind, f64); 2] = [(Colyseus, 2.0), (ColyseusFastest, 1.5)];
/// The most that Hunchless's CPU per tap should be, as a multiple of the bare relay's.
const RELAY_CPU_TARGET: f64 = 1.5;
/// The most that two nodes' CPU per tap should be, as a multiple of one's.
const TWO_NODES_CPU_TARGET: f64 = 1.4;
/// The least share of its rate that a node should keep when Postgres is distant.
const DISTANT_RATE_TARGET: f64 = 0.7;
/// The most that our transport should use of the stock one's CPU, or else of its memory.
const TRANSPORT_TARGET: f64 = 0.8;

type Figure = fn(&Stage) -> Option<f64>;

const CPU: Figure = |stage| Some(stage.server?.cpu_us_per_tap);
const MEMORY: Figure = |stage| Some(stage.server?.resident_bytes as f64 / 1e6);
const FIGURES: [(&str, Figure); 5] = [
    ("p99_ms", |stage| Some(stage.moves.p99_ms)),
    ("cpu_us_a_tap", CPU),
    ("resident_mb", MEMORY),
    ("written_bytes_a_tap", |stage| stage.server?.written_bytes_per_tap),
    ("written_pages_a_tap", |stage| stage.server?.written_pages_per_tap),
];

/// One server's searches. The first stage of each was played at the equal rate.
pub(super) struct Searches {
    pub server: ServerKind,
    pub limits: Vec<Limit>,
}

fn median(figures: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut figures = Vec::from_iter(figures);
    figures.sort_by(f64::total_cmp);
    Some((figures.get(figures.len() / 2)? + figures[(figures.len() - 1) / 2]) / 2.0)
}

/// The median of each figure over `stages`.
fn medians<'a>(stages: impl Iterator<Item = &'a Stage> + Clone) -> Value {
    FIGURES.iter().map(|(name, figure)| (*name, median(stages.clone().filter_map(figure)))).collect()
}

/// Whether a target is met. `None` if the run cannot tell, because it reached the target with a ratio that
/// may be better than the truth.
fn verdict(is_reached: bool, may_flatter: bool) -> Option<bool> {
    (!(is_reached && may_flatter)).then_some(is_reached)
}

impl Searches {
    fn rate(&self) -> Option<f64> {
        median(self.limits.iter().map(Limit::taps_per_second))
    }

    fn equal_stages(&self) -> impl Iterator<Item = &Stage> + Clone {
        self.limits.iter().filter_map(|limit| limit.stages.first())
    }

    fn holds_equal_rate(&self) -> bool {
        2 * self.equal_stages().filter(|stage| stage.is_held()).count() > self.limits.len()
    }

    /// This server's `figure` at the equal rate, as a multiple of `other`'s.
    fn ratio_to(&self, other: &Self, figure: Figure) -> Option<f64> {
        let of = |searches: &Self| median(searches.equal_stages().filter_map(figure));
        Some(of(self)? / of(other)?).filter(|ratio| ratio.is_finite())
    }

    /// This server's highest rate as a multiple of `other`'s, which should be at least `target`.
    fn rate_against(&self, other: &Self, target: Option<f64>) -> Value {
        let ratio = self.rate().zip(other.rate()).map(|(ours, theirs)| ours / theirs);
        let ratio = ratio.filter(|ratio| ratio.is_finite());
        // A server that was not saturated may sustain more.
        let is_bound = other.limits.iter().any(|limit| limit.limited_by() != "server");
        let met = ratio.zip(target).and_then(|(ratio, target)| verdict(ratio >= target, is_bound));
        json!({ "ratio": ratio, "is_upper_bound": is_bound, "target": target, "met": met })
    }

    /// This server's `figure` at the equal rate as a multiple of `other`'s, which should be at most `target`.
    fn cost_against(&self, other: &Self, figure: Figure, target: f64) -> Value {
        let ratio = self.ratio_to(other, figure);
        // A server that falls behind is saturated, which caps what it can be seen to use.
        let met = ratio.and_then(|ratio| verdict(ratio <= target, !self.holds_equal_rate()));
        json!({ "ratio": ratio, "target": target, "met": met })
    }

    fn findings(&self, all: &[Self]) -> Value {
        let find = |server| all.iter().find(|other| other.server == server);
        let mut found = medians(self.limits.iter().filter_map(Limit::best));
        found["taps_per_second"] = self.rate().into();
        found["runs"] = self.limits.iter().map(Limit::taps_per_second).collect();
        found["limited_by"] = self.limits.iter().map(Limit::limited_by).collect();

        let mut equal = medians(self.equal_stages());
        equal["offered_per_second"] =
            median(self.equal_stages().filter_map(|at| at.offered_per_second)).into();
        equal["held"] = self.holds_equal_rate().into();
        if let Some(ours) = find(Hunchless).filter(|_| self.server != Hunchless) {
            equal["cpu_to_hunchless"] = self.ratio_to(ours, CPU).into();
            equal["memory_to_hunchless"] = self.ratio_to(ours, MEMORY).into();
            if self.server.codec() != Codec::Hunchless {
                let target = LEAD_TARGETS.iter().find(|(peer, _)| *peer == self.server);
                found["our_lead"] = ours.rate_against(self, target.map(|(_, target)| *target));
            }
        }
        found["at_equal_rate"] = equal;

        match self.server {
            BareRelay if let Some(ours) = find(Hunchless) => {
                found["our_cpu"] = ours.cost_against(self, CPU, RELAY_CPU_TARGET);
            }
            StockRelay if let Some(ours) = find(BareRelay) => {
                found["our_transport_cpu"] = ours.cost_against(self, CPU, TRANSPORT_TARGET);
                found["our_transport_memory"] = ours.cost_against(self, MEMORY, TRANSPORT_TARGET);
            }
            HunchlessTwoNodes if let Some(one) = find(HunchlessPostgres) => {
                found["cpu_to_one_node"] = self.cost_against(one, CPU, TWO_NODES_CPU_TARGET);
            }
            HunchlessDistantPostgres if let Some(near) = find(HunchlessPostgres) => {
                found["rate_to_near_postgres"] = self.rate_against(near, Some(DISTANT_RATE_TARGET));
            }
            _ => {}
        }
        found
    }
}

/// `board_time` is the mean time to make one board of the workload, which no stage includes.
pub(super) fn report(all: Vec<Searches>, board_time: Duration) -> Report {
    let mut report = Report { scenario: "compare".into(), ..Report::default() };
    for searches in &all {
        let mut found = searches.findings(&all);
        if searches.server.codec() != Codec::Relay {
            found["make_board_ms"] = (board_time.as_secs_f64() * 1000.0).into();
        }
        report.record(&searches.server.name(), found);
    }
    report.stages =
        all.into_iter().flat_map(|searches| searches.limits).flat_map(|limit| limit.stages).collect();
    report
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::report::{Percentiles, ServerUse};

    /// One search that held 100 taps per second at `cpu_us_per_tap`, then held `rate`, and then failed twice.
    fn searches(server: ServerKind, cpu_us_per_tap: f64, rate: f64, bots_busy: f64) -> Searches {
        let stage = |(rate, p99_ms)| Stage {
            offered_per_second: Some(rate),
            taps_per_second: rate,
            moves: Percentiles { count: 1, p99_ms, ..Percentiles::default() },
            bots_busy: Some(bots_busy),
            server: Some(ServerUse { cpu_us_per_tap, ..ServerUse::default() }),
            ..Stage::default()
        };
        let tries = [(100.0, 9.0), (rate, 9.0), (rate + 1.0, 90.0), (rate + 1.0, 90.0)];
        Searches { server, limits: vec![Limit { stages: tries.map(stage).into() }] }
    }

    #[test]
    fn the_median_of_an_even_number_of_runs_lies_between_the_middle_two() {
        assert_eq!([vec![3.0, 1.0, 9.0], vec![4.0, 1.0], vec![]].map(median), [Some(3.0), Some(2.5), None]);
    }

    #[test]
    fn a_peer_that_was_not_filled_can_show_a_miss_but_not_a_lead() {
        let met = |rate, bots_busy| {
            let peer = searches(Colyseus, 1.0, 300.0, bots_busy);
            searches(Hunchless, 1.0, rate, 0.5).rate_against(&peer, Some(2.0))["met"].as_bool()
        };
        assert_eq!([met(600.0, 0.5), met(500.0, 0.5)], [Some(true), Some(false)]);
        assert_eq!([met(700.0, 1.0), met(500.0, 1.0)], [None, Some(false)]);
    }

    #[test]
    fn a_peer_that_held_no_rate_gives_no_verdict() {
        let peer = Searches { server: Colyseus, limits: vec![Limit { stages: vec![Stage::default()] }] };
        assert_eq!(searches(Hunchless, 1.0, 600.0, 0.5).rate_against(&peer, Some(2.0))["met"], Value::Null);
    }

    #[test]
    fn each_target_divides_the_right_server_by_the_right_one() {
        let all = vec![
            searches(Hunchless, 80.0, 900.0, 0.5),
            searches(BareRelay, 40.0, 2000.0, 0.5),
            searches(StockRelay, 80.0, 1000.0, 0.5),
            searches(HunchlessPostgres, 100.0, 800.0, 0.5),
            searches(HunchlessTwoNodes, 125.0, 500.0, 0.5),
            searches(HunchlessDistantPostgres, 100.0, 400.0, 0.5),
        ];
        let found = report(all, Duration::ZERO).findings;
        for (server, name, ratio, met) in [
            ("bare_relay", "our_cpu", 2.0, false),
            ("stock_relay", "our_transport_cpu", 0.5, true),
            ("hunchless_two_nodes", "cpu_to_one_node", 1.25, true),
            ("hunchless_distant_postgres", "rate_to_near_postgres", 0.5, false),
        ] {
            let found = &found[server][name];
            assert!(found["ratio"] == ratio && found["met"] == met, "{name}: {found}");
        }
    }
}
