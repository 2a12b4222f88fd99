//! The ground that every other layer stands on: settings, clocks, refusals, metrics and threads.

pub mod clock;
mod config;
mod disk;
mod fair_queue;
mod game_threads;
mod language;
mod metrics;
mod periodic;
mod refusal;
mod secret;
pub mod test_hooks;
mod thread_pool;
mod timeout;

pub use clock::{ClockMark, TrustedClock, Uptime};
pub use config::{BackupSettings, Networks, NodeLimits, Settings, SiteSettings};
pub use disk::free_bytes;
pub use fair_queue::{FairQueue, QueueLimits};
pub use game_threads::{GameThreads, Shard};
pub use language::primary_language;
pub use metrics::{GaugeGuard, Gauges, METRICS, metric_options, register};
pub use periodic::{drop_gradually, repeat};
pub use refusal::Refused;
pub use secret::{Secret, random_hex};
pub use thread_pool::{ThreadPool, ThreadPoolError, cores};
pub use timeout::timeout_while_awake;
