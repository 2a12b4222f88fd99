//! What operators can read at `/metrics`. No label holds a room, a player or an address.

use std::sync::LazyLock;

use prometheus::core::Collector;
use prometheus::{
    Histogram, HistogramOpts, IntCounter, IntCounterVec, IntGauge, Opts, Registry, exponential_buckets,
};

/// The counters and histograms of the whole process.
pub struct Metrics {
    pub taps: IntCounterVec,
    pub solver: Histogram,
    pub mailbox: Histogram,
    pub commit: Histogram,
    pub tap_to_broadcast: Histogram,
    pub commit_batch: Histogram,
    pub commit_failures: IntCounter,
    pub generation: Histogram,
    pub loads: IntCounterVec,
    pub unloads: IntCounterVec,
    pub panics: IntCounterVec,
    pub evictions: IntCounter,
    pub resumes: IntCounter,
    pub rate_limited: IntCounter,
    pub turned_away: IntCounter,
    pub mails: IntCounterVec,
    pub lease_events: IntCounterVec,
}

pub fn metric_options(name: &str, help: &str) -> Opts {
    Opts::new(name, help).namespace("hunchless")
}

pub fn register<C: Collector + Clone + 'static>(registry: &Registry, made: prometheus::Result<C>) -> C {
    let metric = made.expect("a metric's name is well formed");
    registry.register(Box::new(metric.clone())).expect("no two metrics share a name");
    metric
}

pub static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
    let registry = prometheus::default_registry();
    let counter = |name, help| register(registry, IntCounter::with_opts(metric_options(name, help)));
    // Each value is there from the start, so that its first occurrence shows as a rise.
    let by = |label, values: &[&str], name, help| {
        let counters = register(registry, IntCounterVec::new(metric_options(name, help), &[label]));
        values.iter().for_each(|value| counters.with_label_values(&[value]).reset());
        counters
    };
    let histogram = |name, help, first, count| {
        let buckets = exponential_buckets(first, 2.0, count).expect("the buckets rise");
        register(
            registry,
            Histogram::with_opts(HistogramOpts::from(metric_options(name, help)).buckets(buckets)),
        )
    };
    let kinds = &["room", "play"];
    Metrics {
        taps: by(
            "outcome",
            &["accepted", "mistake", "refused", "unavailable"],
            "taps_total",
            "Taps and guesses",
        ),
        solver: histogram("solver_seconds", "Time to judge a move or find a hint", 2e-6, 18),
        mailbox: histogram("mailbox_seconds", "Time that a message waits for its actor", 25e-6, 18),
        commit: histogram("commit_seconds", "Time to run and commit one batch", 1e-4, 17),
        tap_to_broadcast: histogram(
            "tap_to_broadcast_seconds",
            "Time from a move's arrival at its owner until its event is on its way to every follower",
            1e-4,
            17,
        ),
        commit_batch: histogram("commit_batch_size", "Changes in one commit", 1.0, 10),
        commit_failures: counter("commit_failures_total", "Changes that the database did not confirm"),
        generation: histogram("generation_seconds", "Time to make a board", 1e-3, 15),
        loads: by("kind", kinds, "actor_loads_total", "Actors loaded from their logs"),
        unloads: by("kind", kinds, "actor_unloads_total", "Actors that have stopped, for any reason"),
        panics: by("kind", kinds, "actor_panics_total", "Panics in actors"),
        evictions: counter("evictions_total", "Sockets dropped for falling behind"),
        resumes: counter("resumes_total", "Commands to resume a play"),
        rate_limited: counter("rate_limited_total", "Refusals by a rate limit"),
        turned_away: counter("turned_away_total", "Refusals because the node is full or too busy"),
        mails: by(
            "outcome",
            &["sent", "rejected", "failed", "silent"],
            "mails_total",
            "Mails handed to the mail server",
        ),
        lease_events: by(
            "event",
            &["claimed", "released", "lost"],
            "lease_events_total",
            "Rooms and solo plays that came to this node or left it",
        ),
    }
});

/// The gauges that the server itself also reads.
pub struct Gauges {
    pub room_actors: IntGauge,
    pub play_actors: IntGauge,
    pub sockets: IntGauge,
}

impl Gauges {
    pub fn new() -> Self {
        let gauge = |name, help| {
            IntGauge::with_opts(metric_options(name, help)).expect("a metric's name is well formed")
        };
        Self {
            room_actors: gauge("room_actors", "Rooms that are loaded"),
            play_actors: gauge("play_actors", "Plays that are loaded"),
            sockets: gauge("sockets", "Open websockets"),
        }
    }
}

/// Adds one to a gauge for as long as this value lives.
pub struct GaugeGuard(IntGauge);

impl GaugeGuard {
    pub fn new(gauge: &IntGauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for GaugeGuard {
    fn drop(&mut self) {
        self.0.dec();
    }
}
