//! What operators can read at `/metrics`.

use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::registry::Registry;

pub struct Metrics {
    registry: Registry,
    pub room_actors: Gauge,
    pub play_actors: Gauge,
    pub sockets: Gauge,
}

impl Metrics {
    pub fn new() -> Self {
        let mut registry = Registry::with_prefix("hunchless");
        let mut gauge = |name: &str, help: &str| {
            let gauge = Gauge::default();
            registry.register(name, help, gauge.clone());
            gauge
        };
        let room_actors = gauge("room_actors", "Rooms that are loaded");
        let play_actors = gauge("play_actors", "Plays that are loaded");
        let sockets = gauge("sockets", "Open websockets");
        Self { registry, room_actors, play_actors, sockets }
    }

    pub fn text(&self) -> String {
        let mut text = String::new();
        prometheus_client::encoding::text::encode(&mut text, &self.registry)
            .expect("a string takes any write");
        text
    }
}

/// One unit of a gauge, held for as long as this value lives.
pub struct Counted(Gauge);

impl Counted {
    pub fn new(gauge: &Gauge) -> Self {
        gauge.inc();
        Self(gauge.clone())
    }
}

impl Drop for Counted {
    fn drop(&mut self) {
        self.0.dec();
    }
}
